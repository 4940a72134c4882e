import { t } from '@lingui/core/macro';
import { validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { Vault } from '../saves/vault';
import type { Campaign } from './campaign';
import { dailyId, dateOf, daysBefore, today } from './daily';
import type { Deal } from './game';
import { readLink } from './link';
import { bookmarkIn } from './saved-games';

/** All that a game offers to play. It needs a campaign or a mode. */
export interface Catalogue<D extends Deal<unknown>> {
  readonly campaign?: Campaign<D>;
  /** Games outside the campaign. With no campaign, the page opens on the first. */
  readonly modes?: readonly D[];
  /** A newcomer opens on the first mode, though there is a campaign. */
  readonly opensOnMode?: boolean;
  /** A game outside the campaign that is not in `modes`. */
  variant?(id: string): D | undefined;
  /** The deal of a date, `YYYY-MM-DD`, with its seed pinned. Its id is replaced. */
  daily?(date: string): D;
  /** Where the deals above hold only their ids, this downloads one whole. It gives nothing if that fails. */
  load?(id: string): Promise<D | undefined>;
}

export interface FirstDeal<D> {
  readonly deal: D;
  /** Why the link was not followed, to tell the player. */
  readonly complaint?: string;
}

export const dailyIn = <D extends Deal<unknown>>(catalogue: Catalogue<D>, date: string | undefined): D | undefined =>
  date && catalogue.daily ? { ...catalogue.daily(date), id: dailyId(date) } : undefined;

/** Where a game that opens on a mode notes the id of the mode or level that was last open. */
export const LAST_PLAYED = 'last-played';

/** Where a page opens that has no game to resume. */
function freshDeal<D extends Deal<unknown>>({ campaign, modes = [], opensOnMode }: Catalogue<D>, vault: Vault): D {
  if (!campaign) return modes[0];
  if (!opensOnMode) return campaign.levels[campaign.next()];
  const last = vault.read(LAST_PLAYED, (data) => validate(z.string(), data, LAST_PLAYED, 'invalid-save'));
  if (campaign.indexOf(last) >= 0) return campaign.levels[campaign.next()];
  return modes.find(({ id }) => id === last) ?? modes[0];
}

/** Where a page opens: the link's deal, else the unfinished game, else the next level. */
export function firstDeal<D extends Deal<unknown>>(
  catalogue: Catalogue<D>,
  { vault, query }: { readonly vault: Vault; readonly query: URLSearchParams },
  rulesVersion: number,
): FirstDeal<D> {
  const { campaign, modes = [] } = catalogue;
  const levels = campaign?.levels ?? [];
  const bookmark = bookmarkIn(vault);
  const marked = (deals: readonly D[]): D | undefined => deals.find(({ id }) => id === bookmark?.id);
  const level = marked(levels) ?? freshDeal(catalogue, vault);
  const date = bookmark && dateOf(bookmark.id);
  const freshDaily = date && (bookmark.anyDay || date >= daysBefore(today())) ? dailyIn(catalogue, date) : undefined;
  const modeOf = (id: string): D | undefined => modes.find((each) => each.id === id) ?? catalogue.variant?.(id);
  const resumed = marked(levels) ?? (bookmark && modeOf(bookmark.id));
  const usual = freshDaily ?? (resumed ? { ...resumed, seed: bookmark?.seed } : level);

  const link = readLink(query, levels.length, rulesVersion);
  if (!link.ok) return { deal: usual, complaint: link.error.message };
  const { levelIndex, levelId, mode, daily, seed, version, scoreToBeat } = link.value;
  if ([levelIndex, levelId, mode, daily, seed].every((part) => part === undefined)) return { deal: usual };
  const askedLevel = (): D | undefined => {
    if (levelId !== undefined && campaign) return levels.find(({ id }) => id === levelId);
    if (levelIndex !== undefined) return levels[levelIndex];
    return catalogue.opensOnMode ? modes[0] : level;
  };
  const asked = dailyIn(catalogue, daily) ?? (mode === undefined ? askedLevel() : modeOf(mode));
  if (!asked) {
    const complaint =
      mode === undefined
        ? t`That link’s level is not one of this game’s.`
        : t`That link’s mode is not one of this game’s.`;
    return { deal: usual, complaint };
  }
  return { deal: { ...asked, seed: asked.seed ?? seed, version, scoreToBeat, linked: true } };
}
