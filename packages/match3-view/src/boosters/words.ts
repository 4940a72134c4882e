import { plural, t } from '@lingui/core/macro';
import type { Booster } from '../rules-types';

/** What a booster does, in words that follow its name. */
export const effectOf = (booster: Booster): string =>
  ({
    hammer: t`Tap any cell to hit it once, and keep your move.`,
    swap: t`Swap any two neighbours, with no match, and keep your move.`,
    shuffle: t`Mix the whole board, and keep your move.`,
    moves: t`Add five moves.`,
  })[booster];

export const rankWarning = (): string => t`A boosted game earns stars, but is not ranked.`;

export const stockInWords = (name: string, left: number): string =>
  plural(left, { 0: `${name}, none left`, one: `${name}, # left`, other: `${name}, # left` });
