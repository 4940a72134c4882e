import { groupAround, neighboursIn } from '../chain';
import type { Settings } from '../config';

/** Tuned by hill-climbing on the look-ahead bot's run length in the default game. */
const WORTH = {
  emptyCell: 10,
  emptyNeighbour: 0.5,
  /** For each building that one placement could gather. */
  gathered: 6,
  /** For groups of consecutive tiers round one empty cell, which make a chain. */
  ladder: 5,
  /** For each tier of a building, and each side of it on the board's edge. */
  edge: 0.35,
  /** For each tier between two neighbours. */
  step: -0.3,
  trapped: -2.45,
};

export const JOKER_WORTH = 18;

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
      if (tier && tiers[other]) total += (WORTH.step * Math.abs(tier - tiers[other])) / 2;
    }
    if (tier) {
      total += WORTH.edge * tier * (4 - around.length);
      if (!free && tier < top) total += WORTH.trapped;
      continue;
    }
    total += WORTH.emptyCell + WORTH.emptyNeighbour * free;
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
  return gathered.reduce((sum, count) => sum + WORTH.gathered * count, total + WORTH.ladder * bestLadder);
}
