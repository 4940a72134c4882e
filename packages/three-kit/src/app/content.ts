import type { Result } from '@puzzle/engine';
import { Campaign } from '../play/campaign';
import { dailyId, dateOf } from '../play/daily';
import type { Catalogue } from '../play/first-deal';
import type { Deal } from '../play/game';
import type { Progress } from '../saves/progress';

/** All that a game offers to play. It needs levels or a mode. Whatever is a promise is downloaded when wanted. */
export interface Content<D extends Deal<unknown>> {
  /** The campaign: the permanent ids of its levels in order, and each level by its position. */
  readonly levels?: { readonly ids: readonly string[]; load(index: number): D | Promise<D> };
  /** Games outside the campaign. With no levels, the page opens on the first. */
  readonly modes?: readonly D[];
  /**
   * The first mode is the main game, though there are levels: a newcomer and a link with only a seed open on it.
   * A player with no unfinished game comes back to the mode that they last played, or to the next level.
   */
  readonly opensOnMode?: boolean;
  /** More games outside the campaign, which are made when they are wanted, such as each level without its limit. */
  readonly variants?: {
    has(id: string): boolean;
    load(id: string): Promise<D>;
    /** What Next opens after a win. By default it is the campaign's next level. */
    after?(id: string, progress: Progress): string;
  };
  /** The deal of a date, `YYYY-MM-DD`, with its seed pinned. Its id is replaced. */
  daily?(date: string): D | Promise<D>;
  /** A link that carries a whole deal in a parameter of the game's own. */
  readonly link?: DealLink<D>;
}

export interface DealLink<D> {
  readonly parameter: string;
  /** The message of an error is shown to the player. */
  read(text: string): Promise<Result<D>>;
  /** Left out where a result's Share is to link to the deal by its id. */
  write?(deal: Deal<unknown>): string;
}

/** A catalogue whose levels and dailies hold only their ids, until `load` gives the rest. */
export interface LoadingCatalogue<D extends Deal<unknown>> extends Catalogue<Deal<unknown>> {
  load(id: string): Promise<D | undefined>;
  /** The deal that follows a win outside the campaign, if there is one. */
  after?(id: string): string | undefined;
}

const outline = (id: string): Deal<unknown> => ({ id, config: undefined });

export function catalogueOf<D extends Deal<unknown>>(content: Content<D>, progress: Progress): LoadingCatalogue<D> {
  const { levels, modes, variants, daily, opensOnMode } = content;
  const find = async (id: string): Promise<D | undefined> => {
    const date = dateOf(id);
    if (date) return daily && { ...(await daily(date)), id };
    if (variants?.has(id)) return variants.load(id);
    const index = levels?.ids.indexOf(id) ?? -1;
    return index < 0 ? modes?.find((mode) => mode.id === id) : levels?.load(index);
  };
  return {
    campaign: levels && new Campaign(levels.ids.map(outline), progress),
    modes,
    opensOnMode,
    after: (id) => (variants?.has(id) ? variants.after?.(id, progress) : undefined),
    variant: (id) => (variants?.has(id) ? outline(id) : undefined),
    daily: daily && ((date) => outline(dailyId(date))),
    load: (id) => find(id).catch(() => undefined),
  };
}
