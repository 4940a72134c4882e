import { type Layout, SURFACE } from '@puzzle/merge-view';
import { CylinderGeometry } from 'three';
import type { Mason } from './mason';

/** The tiles' tops are at 0, and the desert lies this far below. */
export const SLAB_DEPTH = 0.62;
/** From the outer tiles to the slab's edge. */
export const RIM = 0.1;

/** Courses of terracotta, with a glazed frieze. */
export function slab(model: Mason, { grid: { rows, cols } }: Layout): void {
  for (const [y, height, inset, color] of [
    [-SLAB_DEPTH - 0.2, 0.36, 0, 0xa8512f],
    [-0.46, 0.26, 0.12, 0xc9683f],
    [-0.2, 0.14, 0, 0xdd8655],
  ])
    model.block([cols + 2 * RIM - inset, height, rows + 2 * RIM - inset], color, [0, y, 0]);
  for (const [side, [length, depth]] of [
    [cols, rows],
    [rows, cols],
  ].entries()) {
    model.group({ turn: [0, (side * Math.PI) / 2, 0] }, () => {
      for (let index = 0; index < length * 2; index++) {
        const x = (index + 0.5 - length) / 2;
        model.pane([0.2, 0.13], index % 2 ? 0x1aa59a : 0xfff1d0, [x, -0.44, depth / 2 + RIM - 0.06]);
      }
    });
  }
}

/** A bevelled tile on each cell of land, chequered in two colours. */
export function tiles(model: Mason, { grid, land }: Layout, colors: readonly number[]): void {
  for (const place of land) {
    const { x, z } = grid.toWorld(place);
    const color = colors[(place.row + place.col) % 2];
    const bevelled = new CylinderGeometry(0.64, 0.68, 0.06, 4, 1, false, Math.PI / 4);
    model.surface(SURFACE.tile, bevelled, color, { at: [x, -0.03, z], flat: true });
  }
}
