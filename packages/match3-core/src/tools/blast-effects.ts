import { SPECIAL } from '../board/code';
import { specialOf } from '../board/special';
import type { OpenReward } from '../config/config';
import type { Level } from '../config/level';
import type { AreaEffect } from '../play/blasts';

type Rank = 'line' | 'cross' | 'bomb' | 'clearer' | 'propeller';

const PAIRS: readonly (readonly [Rank, Rank, AreaEffect])[] = [
  ['line', 'line', 'two-lines'],
  ['line', 'cross', 'star'],
  ['cross', 'cross', 'starburst'],
  ['line', 'bomb', 'wide-cross'],
  ['cross', 'bomb', 'wide-star'],
  ['bomb', 'bomb', 'big-bomb'],
  ['clearer', 'clearer', 'board'],
];

/** The specials that a level starts with, and each reward twice, since it can be earned twice. */
export const stockOf = ({ codes, specials, startSpecials }: Level): OpenReward[] => [
  ...codes.filter((code) => code & SPECIAL).map(specialOf),
  ...startSpecials,
  ...Object.values(specials),
  ...Object.values(specials),
];

/** What those specials can do. */
export function blastEffects(level: Level, withPairs: boolean): (AreaEffect | 'color')[] {
  const stock = stockOf(level);
  const ranks = stock.map((each): Rank => (each === 'row' || each === 'column' ? 'line' : each));
  const lone = stock.map((each) => (each === 'clearer' ? 'color' : each === 'line' ? 'cross' : each));
  // A clearer turns a colour into both kinds of line clearer.
  if (withPairs && ranks.includes('clearer') && ranks.includes('line')) lone.push('cross');
  const paired = PAIRS.filter(
    ([a, b]) => withPairs && ranks.includes(a) && ranks.toSpliced(ranks.indexOf(a), 1).includes(b),
  );
  return [...new Set([...lone, ...paired.map(([, , effect]) => effect)])];
}
