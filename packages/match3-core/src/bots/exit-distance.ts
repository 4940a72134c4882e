import type { Layout } from '../board/layout';
import type { Flow } from '../play/flow';

/** An item is swapped only where that makes a match, which is rarer than a match somewhere below it. */
const SWAP_COST = 3;
const FAR = 60;

const known = new WeakMap<Flow, readonly number[]>();

/** For each cell, the work of bringing an item from there to an exit, where a fall of one cell is 1. */
export function exitDistances(layout: Layout, flow: Flow): readonly number[] {
  const cached = known.get(flow);
  if (cached) return cached;
  const distances = layout.places.map((_, cell): number => (flow.exits.includes(cell) ? 0 : FAR));
  for (let changed = true; changed; ) {
    changed = false;
    for (const { cells } of flow.lanes) {
      for (const [along, cell] of cells.entries()) {
        const beside = [-1, 1, -layout.stride, layout.stride].map((step) => distances[cell + step] + SWAP_COST);
        const best = Math.min((distances[cells[along + 1]] ?? FAR) + 1, ...beside);
        changed ||= best < distances[cell];
        distances[cell] = Math.min(best, distances[cell]);
      }
    }
  }
  known.set(flow, distances);
  return distances;
}
