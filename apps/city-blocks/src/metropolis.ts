import type { OpenConfig } from '@puzzle/merge-core';

/** The second endless mode. */
export const METROPOLIS: OpenConfig = {
  size: 6,
  storage: 1,
  chains: { c: { populations: [20, 80, 300, 1200] } },
  jokerPrices: [1, 2, 4],
  prices: { wildcard: 8, remover: 5 },
  odds: [
    { from: 0, weights: [85, 15] },
    { from: 200, weights: [62, 22, 4], pieces: { wanderer: 8, wildcard: 2, remover: 2 } },
    { from: 3000, weights: [48, 25, 10, 2], pieces: { wanderer: 11, wildcard: 2, remover: 2 } },
  ],
};
