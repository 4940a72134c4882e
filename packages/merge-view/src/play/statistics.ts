import type { OpenState } from '@puzzle/merge-core';
import type { Progress } from '@puzzle/three-kit';
import { modeOf } from './levels';

/**
 * These names are stored, and so are permanent. The first three are of classic cities alone, and `seen-tier` is of
 * the other games.
 */
type Peak = 'population' | 'tier' | 'chain' | 'metropolis' | 'seen-tier';

export function peaksOf(state: OpenState): Partial<Record<Peak, number>> {
  const { score, highestTier, longestChain } = state;
  const mode = modeOf(state);
  if (mode === 'classic') return { population: score, tier: highestTier, chain: longestChain };
  return { 'seen-tier': highestTier, ...(mode === 'metropolis' && { metropolis: score }) };
}

/** The peak that holds the best population of an endless game like this one. */
export const recordOf = (state: OpenState): Peak => (modeOf(state) === 'metropolis' ? 'metropolis' : 'population');

/** Gives the highest figures of the games that have ended, and of the unfinished ones as they now stand. */
export function statisticsOf(progress: Progress, unfinished: readonly OpenState[]): (name: Peak) => number {
  const peaks = unfinished.map(peaksOf);
  return (name) => Math.max(progress.peak(name), ...peaks.map((game) => game[name] ?? 0));
}
