import type { Tables } from '../config/tables';
import { BLOCKED, type Kind, MAX_TIERS, RUBBLE, tierOf, WANDERER } from '../piece';
import { groupAround } from '../turn/groups';

/** Tuned by hill-climbing on the look-ahead bot's run length in the default game, but for the last two. */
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
  rubble: -8,
  /** For each empty cell beside a wanderer. */
  wandererExit: -1.5,
};

/** How well a building of a further chain stands: beside its like, which makes up for the cell that it takes. */
function besideItsLike(kinds: readonly Kind[], { neighbours }: Tables, cell: number): number {
  return neighbours[cell].some((other) => kinds[other] === kinds[cell]) ? WORTH.gathered / 2 : 0;
}

/** How many of `kind` one on `cell` would join, up to `most`. Two or fewer are counted without listing the group. */
function countAround(kinds: readonly Kind[], tables: Tables, cell: number, kind: Kind, most: number): number {
  if (most > 2) return Math.min(most, groupAround(kinds, tables, cell, kind).length);
  let count = 0;
  for (const other of tables.neighbours[cell]) {
    if (kinds[other] !== kind) continue;
    if (++count === most) return most;
    for (const further of tables.neighbours[other]) if (kinds[further] === kind) return most;
  }
  return count;
}

/** How good a board is to go on from. `top` is the top tier of the main chain. */
export function worth(kinds: readonly Kind[], tables: Tables, top: number): number {
  const mostGathered = tables.groupSizes[1] - 1;
  /** For each tier, the most buildings that one placement could bring together. */
  const gathered: number[] = Array(top + 1).fill(0);
  let total = 0;
  let bestLadder = 0;
  for (let cell = 0; cell < kinds.length; cell++) {
    const kind = kinds[cell];
    if (kind === BLOCKED) continue;
    const isMain = kind > 0 && kind <= MAX_TIERS;
    let free = 0;
    let edges = 4;
    let tiersAround = 0;
    for (const other of tables.neighbours[cell]) {
      const beside = kinds[other];
      if (beside !== BLOCKED) edges--;
      if (!beside) free++;
      if (beside <= 0 || beside > MAX_TIERS) continue;
      tiersAround |= 1 << beside;
      if (isMain) total += (WORTH.step * Math.abs(kind - beside)) / 2;
    }
    if (kind === RUBBLE) total += WORTH.rubble;
    else if (kind === WANDERER) total += WORTH.wandererExit * free;
    else if (kind) {
      total += WORTH.edge * tierOf(kind) * edges;
      if (!isMain) total += besideItsLike(kinds, tables, cell);
      if (!free && tables.groupSizes[kind]) total += WORTH.trapped;
    }
    if (kind) continue;
    total += WORTH.emptyCell + WORTH.emptyNeighbour * free;
    let ladder = 0;
    let below = 0;
    for (let near = 1; near < top && tiersAround >> near; near++) {
      const count = tiersAround & (1 << near) ? countAround(kinds, tables, cell, near, mostGathered) : 0;
      gathered[near] = Math.max(gathered[near], count);
      ladder += below * count;
      below = count;
    }
    bestLadder = Math.max(bestLadder, ladder);
  }
  return gathered.reduce((sum, count) => sum + WORTH.gathered * count, total + WORTH.ladder * bestLadder);
}
