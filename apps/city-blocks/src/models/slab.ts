import type { CellGrid } from '@puzzle/three-kit';
import type { Mason } from './mason';

/** The tiles' tops are at 0, and the desert lies this far below. */
export const SLAB_DEPTH = 0.62;
/** From the outer tiles to the slab's edge. */
export const RIM = 0.1;

/** The board: bevelled tiles on courses of terracotta. */
export function slab(model: Mason, grid: CellGrid): void {
  const side = grid.cols + 2 * RIM;
  model.stack(
    [0, -SLAB_DEPTH - 0.2, 0],
    [
      [side, 0.36, 0xa8512f],
      [side - 0.12, 0.26, 0xc9683f],
      [side, 0.14, 0xdd8655],
    ],
  );
  model.allRound(() => {
    for (let index = 0; index < grid.cols * 2; index++) {
      const x = (index + 0.5) / 2 - grid.cols / 2;
      model.pane([0.2, 0.13], index % 2 ? 0x1aa59a : 0xfff1d0, [x, -0.44, side / 2 - 0.06]);
    }
  });
  for (let row = 0; row < grid.rows; row++) {
    for (let col = 0; col < grid.cols; col++) {
      const { x, z } = grid.toWorld({ row, col });
      const color = (row + col) % 2 ? 0xfbe6bc : 0xfff3d6;
      model.box([0.96, 0.06, 0.96], color, { at: [x, -0.06, z], taper: [0.92, 0.92], flat: true });
    }
  }
}
