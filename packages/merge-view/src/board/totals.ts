import type { OpenState } from '@puzzle/merge-core';
import { MathUtils } from 'three';

/** The HUD's figures. */
export type Totals = Pick<OpenState, 'score' | 'jokers' | 'highestTier' | 'goals' | 'movesLeft'>;

/** The populations at which an endless city's evening begins, and is deepest. */
const [HAMLET, CITY] = [150, 30_000];

export const totalsOf = ({ score, jokers, highestTier, goals, movesLeft }: Totals): Totals => ({
  score,
  jokers,
  highestTier,
  goals,
  movesLeft,
});

/** How far a city has grown, from 0 to 1. A level's city is full grown when its goals are met. */
export function growthOf({ score, goals }: Pick<Totals, 'score' | 'goals'>): number {
  const size = MathUtils.clamp(Math.log(score / HAMLET) / Math.log(CITY / HAMLET), 0, 1);
  if (!goals.length) return size;
  const met = goals.reduce((sum, { left, count }) => sum + 1 - left / count, 0) / goals.length;
  return MathUtils.lerp(0.4 * size, 1, met);
}
