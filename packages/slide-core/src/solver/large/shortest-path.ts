import { Clearing, NO_PLAN } from './clearing';
import { findStops } from './find-stops';
import { PositionTree } from './position-tree';
import type { Outcome, Position, Traffic } from './traffic';

/** A move costs two and a free first slide one, so that the count of slides only breaks ties. */
const MOVE = 2;
const FREE_SLIDE = 1;

/** A position whose plans take longer than this to list is taken to have moves to spare, which is always safe. */
const STEPS = 600;

/**
 * A* search, with `Clearing` as its lower bound. `starts` are the present position and then those that cost no move.
 *
 * It tries each bound on the total cost in turn. A position with no plan within the bound waits for the next one.
 * If its cheapest plans just meet the bound, then every move of a solution within it is in one of those plans, so
 * the other slides wait as well. Most positions that plain A* would store are thus never made.
 */
export function shortestPath(traffic: Traffic, starts: readonly Position[], maxStates: number): Outcome {
  const tree = new PositionTree(traffic);
  const clearing = new Clearing(traffic);
  const stops = findStops(traffic);
  // Pairs of a node and its cost when listed, for this bound and the next two. `~node` has a move to spare by then.
  const due: number[][] = [[], [], []];
  for (const [index, start] of starts.entries()) {
    const cost = index ? FREE_SLIDE : 0;
    due[cost].push(tree.addRoot(start, cost), cost);
  }

  for (let bound = 0; due.some((entries) => entries.length); bound++) {
    const [now, , later] = due;
    while (now.length) {
      if (tree.length > maxStates) return 'over-limit';
      const cost = now.pop() as number;
      const entry = now.pop() as number;
      const node = entry < 0 ? ~entry : entry;
      // A cheaper way to it has been found since, and listed.
      if (tree.cost(node) !== cost) continue;
      tree.show(node);

      let isTight = false;
      if (entry >= 0) {
        const budget = (bound - cost) / MOVE;
        clearing.findAll(budget, STEPS);
        if (clearing.isHopeless) return 'unsolvable';
        isTight = !clearing.gaveUp && clearing.cost >= budget;
        if (isTight) later.push(clearing.cost === NO_PLAN ? node : ~node, cost);
        if (isTight && clearing.cost === NO_PLAN) continue;
      }

      for (let heading = 0; heading < 2 * traffic.count; heading++) {
        if (isTight && !clearing.used[heading]) continue;
        const vehicle = heading >> 1;
        for (let by = traffic.reach(heading); by !== 0; by -= Math.sign(by)) {
          if (!((stops[vehicle] >> (traffic.position[vehicle] + by)) & 1)) continue;
          const child = tree.addChild(node, vehicle, by, cost + MOVE);
          if (child < 0) continue;
          if (traffic.isWin(vehicle, by)) return tree.pathTo(child);
          now.push(child, cost + MOVE);
        }
      }
    }
    due.push(due.shift() as number[]);
  }
  return 'unsolvable';
}
