import type { Random } from '@puzzle/engine';
import type { Settings } from './config';

/** The tier of a game's building number `index`, counted from 0, for a city of `population` people. */
export function dealTier({ queue, odds }: Settings, index: number, population: number, random: Random): number {
  if (index < queue.length) return queue[index];
  const { weights } = odds.findLast(({ from }) => from <= population) ?? odds[0];
  let left = random.fraction() * weights.reduce((sum, weight) => sum + weight);
  let tier = 1;
  for (; tier < weights.length && left >= weights[tier - 1]; tier++) left -= weights[tier - 1];
  return tier;
}
