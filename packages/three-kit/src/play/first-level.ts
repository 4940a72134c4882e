import type { Vault } from '../saves/vault';
import type { Campaign } from './campaign';
import { readLink } from './link';
import { bookmarkIn } from './session';

export interface FirstLevel {
  readonly index: number;
  readonly seed?: number;
  readonly linked: boolean;
  /** Why the link was not followed, to tell the player. */
  readonly complaint?: string;
}

/** Where a page opens: the link's level, else the unfinished one, else the next. */
export function firstLevel(campaign: Campaign<{ id: string }>, vault: Vault, query: URLSearchParams): FirstLevel {
  const bookmark = bookmarkIn(vault);
  const unfinished = campaign.indexOf(bookmark?.id);
  const usual = unfinished >= 0 ? { index: unfinished, seed: bookmark?.seed } : { index: campaign.next() };
  const link = readLink(query, campaign.levels.length);
  if (!link.ok) return { ...usual, linked: false, complaint: link.error.message };
  const { levelIndex, seed } = link.value;
  if (levelIndex === undefined && seed === undefined) return { ...usual, linked: false };
  return { index: levelIndex ?? usual.index, seed, linked: true };
}
