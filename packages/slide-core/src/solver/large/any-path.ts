import { Clearing, NO_PLAN } from './clearing';
import { findStops } from './find-stops';
import { Novelty } from './novelty';
import { PositionTree } from './position-tree';
import { RankQueue } from './rank-queue';
import type { Outcome, Position, Traffic } from './traffic';

/** Enough to find a fair plan. The cheapest is not worth the wait. */
const STEPS = 200;

export interface Greed {
  /** How much more a move still to make counts than one already made. */
  readonly weight: number;
  /** Only a path with fewer slides than this will do. With none, the outcome is `'unsolvable'`. */
  readonly below: number;
}

const FIRST_TRY: Greed = { weight: 4, below: NO_PLAN };

/**
 * Best-first search for any path, guided by `Clearing`.
 *
 * Most slides on a large board only shuffle vehicles that do not matter, and their combinations have no end. So a
 * position waits unless it has two vehicles placed as in no other with the same estimate. It is only put off, never
 * dropped, so a search that runs out of positions has proved that there is no path.
 */
export function anyPath(traffic: Traffic, from: Position, maxStates: number, { weight, below } = FIRST_TRY): Outcome {
  const { count, position } = traffic;
  const tree = new PositionTree(traffic);
  const clearing = new Clearing(traffic);
  const stops = findStops(traffic);
  const noveltyByEstimate: Novelty[] = [];
  const fresh = new RankQueue();
  const putOff = new RankQueue();
  fresh.push(tree.addRoot(from), 0);

  while (tree.length <= maxStates) {
    const freshNode = fresh.pop();
    const node = freshNode ?? putOff.pop();
    if (node === undefined) return 'unsolvable';
    const cost = tree.cost(node);
    tree.show(node);
    clearing.findBest(below - 1 - cost, STEPS);
    if (clearing.isHopeless) return 'unsolvable';
    if (clearing.cost === NO_PLAN && !clearing.gaveUp) continue;

    const estimate = Math.min(clearing.cost, 2 * count);
    const rank = cost + weight * estimate;
    noveltyByEstimate[estimate] ??= new Novelty(count);
    const novelty = noveltyByEstimate[estimate];
    const isChoosy = freshNode !== undefined;
    if (isChoosy) putOff.push(node, rank);
    if (isChoosy && !novelty.note(position)) continue;

    for (let heading = 0; heading < 2 * count; heading++) {
      const vehicle = heading >> 1;
      const helps = clearing.used[heading] === 1;
      for (let by = traffic.reach(heading); by !== 0; by -= Math.sign(by)) {
        if (!((stops[vehicle] >> (position[vehicle] + by)) & 1)) continue;
        if (isChoosy && !helps && !novelty.isNew(position, vehicle, position[vehicle] + by)) continue;
        const known = tree.length;
        const child = tree.addChild(node, vehicle, by, cost + 1);
        if (child < known) continue;
        if (traffic.isWin(vehicle, by)) return tree.pathTo(child);
        fresh.push(child, helps ? rank : rank + weight);
      }
    }
  }
  return 'over-limit';
}
