import { plural, t } from '@lingui/core/macro';
import type { Booster } from '../rules-types';

/** What a booster does, in words that follow its name. */
export const effectOf = (booster: Booster): string =>
  ({
    hammer: t`Tap any cell to hit it.`,
    swap: t`Swap any two neighbours.`,
    shuffle: t`Mix the whole board.`,
    moves: t`Add five moves.`,
  })[booster];

export const rankWarning = (): string => t`Boosted games earn stars, but no rank.`;

export const stockInWords = (name: string, left: number): string =>
  plural(left, { 0: `${name}, none left`, one: `${name}, # left`, other: `${name}, # left` });
