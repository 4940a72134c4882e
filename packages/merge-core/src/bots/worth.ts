import { groupAround, neighboursIn } from '../chain';
import type { Settings } from '../config';

/** Tuned by hill-climbing on the look-ahead bot's run length in the default game. */
export const W = { room: 10, ready: 5, ladder: 1.5, edge: 0.3, step: 0.6, trapped: 3, open: 0.5, joker: 4 };

/** How good a board is to go on from. `tiers` runs row by row, with 0 for an empty cell. */
export function worth(tiers: readonly number[], { size, groupSize, tiers: top }: Settings): number {
  const neighbours = neighboursIn(size);
  /** For each tier, the most buildings that one placement could bring together. */
  const gathered: number[] = Array(top + 1).fill(0);
  let total = 0;
  let bestLadder = 0;
  for (let cell = 0; cell < tiers.length; cell++) {
    const tier = tiers[cell];
    const around = neighbours[cell];
    let free = 0;
    let tiersAround = 0;
    for (const other of around) {
      if (tiers[other]) tiersAround |= 1 << tiers[other];
      else free++;
      if (tier && tiers[other]) total -= (W.step * Math.abs(tier - tiers[other])) / 2;
    }
    if (tier) {
      total += W.edge * tier * (4 - around.length);
      if (!free && tier < top) total -= W.trapped;
      continue;
    }
    total += W.room + W.open * free;
    let [ladder, below] = [0, 0];
    for (let near = 1; near < top; near++) {
      const count =
        tiersAround & (1 << near) ? Math.min(groupSize - 1, groupAround(tiers, size, cell, near).length) : 0;
      gathered[near] = Math.max(gathered[near], count);
      ladder += below * count;
      below = count;
    }
    bestLadder = Math.max(bestLadder, ladder);
  }
  return gathered.reduce((sum, count) => sum + W.ready * count, total + W.ladder * bestLadder);
}
