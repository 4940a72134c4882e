import { isClearer, ROW, SPECIAL } from '../board/code';
import type { Reward } from '../config/config';
import type { Level } from '../config/level';
import type { AreaEffect } from '../mechanics/blasts';
import { SPECIALS } from '../piece';

type Rank = 'line' | 'cross' | 'bomb' | 'clearer';

const PAIRS: readonly (readonly [Rank, Rank, AreaEffect])[] = [
  ['line', 'line', 'two-lines'],
  ['line', 'cross', 'star'],
  ['cross', 'cross', 'starburst'],
  ['line', 'bomb', 'wide-cross'],
  ['cross', 'bomb', 'wide-star'],
  ['bomb', 'bomb', 'big-bomb'],
  ['clearer', 'clearer', 'board'],
];

/** What the specials that a level starts with, or gives as rewards, can do. */
export function blastEffects({ codes, specials }: Level, withPairs: boolean): (AreaEffect | 'color')[] {
  const given = codes
    .filter((code) => code & SPECIAL)
    .map((code): Reward => (isClearer(code) ? 'clearer' : SPECIALS[(code & SPECIAL) / ROW - 1]));
  // A reward can be earned twice.
  const stock = [...given, ...Object.values(specials), ...Object.values(specials)];
  const ranks = stock.map((each): Rank => (each === 'row' || each === 'column' ? 'line' : each));
  const lone = stock.map((each) => (each === 'clearer' ? 'color' : each === 'line' ? 'cross' : each));
  // A clearer turns a colour into both kinds of line clearer.
  if (withPairs && ranks.includes('clearer') && ranks.includes('line')) lone.push('cross');
  const paired = PAIRS.filter(
    ([a, b]) => withPairs && ranks.includes(a) && ranks.toSpliced(ranks.indexOf(a), 1).includes(b),
  );
  return [...new Set([...lone, ...paired.map(([, , effect]) => effect)])];
}
