// Frozen with version 1.
import type { ChainPiece } from '../piece';
import type { Odds, OpenConfig } from './config';

export const SIZE = 5;
export const QUEUE_LENGTH = 3;
export const GROUP_SIZE = 3;
export const JOKERS = 1;
export const POPULATIONS = [10, 30, 100, 350, 1200, 4000, 14_000, 50_000];
export const JOKER_PRICES = [1, 2, 3, 5, 8, 13, 21, 34, 55];
export const ODDS: readonly Odds[] = [
  { from: 0, weights: [1] },
  { from: 60, weights: [85, 15] },
  { from: 500, weights: [70, 25, 5] },
  { from: 3000, weights: [55, 29, 13, 3] },
  { from: 12_000, weights: [47, 30, 17, 6] },
  { from: 60_000, weights: [41, 28, 19, 10, 2] },
];

export function defaultTrapped({ chains = {} }: Pick<OpenConfig, 'chains'>): number | ChainPiece {
  const [first] = Object.keys(chains).sort();
  return first ? `${first}${1}` : 1;
}
