import type { Layout } from '../board/layout';
import type { Flow } from '../play/flow';

/** By cell, where a piece can fall or slide to, and from. */
export interface Ways {
  readonly to: readonly number[][];
  readonly from: readonly number[][];
}

/** The steps between `open` cells under any of the `flows`. */
export function waysOf(layout: Layout, flows: readonly Flow[], open: ReadonlySet<number>): Ways {
  const to = layout.places.map((): number[] => []);
  const from = layout.places.map((): number[] => []);
  for (const { lanes, slidesFrom } of new Set(flows)) {
    for (const { cells } of lanes) {
      for (const [along, cell] of cells.entries()) {
        for (const source of [cells[along - 1], ...slidesFrom[cell]]) {
          if (!open.has(source) || !open.has(cell)) continue;
          to[source].push(cell);
          from[cell].push(source);
        }
      }
    }
  }
  return { to, from };
}

export const neighboursOf = ({ stride }: Layout, cell: number): number[] => [
  cell - stride,
  cell - 1,
  cell + 1,
  cell + stride,
];
