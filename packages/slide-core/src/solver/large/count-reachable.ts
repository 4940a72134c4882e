import { PositionTree } from './position-tree';
import type { Traffic } from './traffic';

/** Counts the positions that slides reach, but stops once it has more than `maxStates`. */
export function countReachable(traffic: Traffic, maxStates: number): number {
  const tree = new PositionTree(traffic);
  for (let node = tree.addRoot(traffic.position); node < tree.length && tree.length <= maxStates; node++) {
    tree.show(node);
    for (let heading = 0; heading < 2 * traffic.count; heading++) {
      // Steps of one cell reach all that longer slides do.
      const by = Math.sign(traffic.reach(heading));
      if (by !== 0) tree.addChild(node, heading >> 1, by, 0);
    }
  }
  return tree.length;
}
