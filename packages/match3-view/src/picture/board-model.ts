import { type CellGrid, ModelBuilder } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import type { BufferGeometry } from 'three';
import type { Cell } from '../rules-types';
import type { BoardStyle } from '../theme';

/** The board's face, behind the plane of the pieces. */
export const FACE_Z = -0.42;

/** The slots of a board of any shape, with a rim round it and round each hole. */
export function buildBoard(cells: readonly (readonly Cell[])[], grid: CellGrid, style: BoardStyle): BufferGeometry {
  const model = new ModelBuilder();
  const random = new Random(1);
  const middle = (grid.cols - 1) / 2;
  const isSlot = (row: number, col: number): boolean => cells[row]?.[col]?.hole === false;
  const place = (row: number, col: number, quarters: number, build: () => void): void => {
    const { x, y } = grid.toWorld({ row, col });
    model.group({ at: [x, y, FACE_Z], turn: [0, 0, (quarters * Math.PI) / 2] }, build);
  };
  const rim = (): void => style.rim(model, random);

  for (let row = 0; row <= grid.rows; row++) {
    for (let col = 0; col <= grid.cols; col++) {
      const [here, above, left, diagonal] = [
        isSlot(row, col),
        isSlot(row - 1, col),
        isSlot(row, col - 1),
        isSlot(row - 1, col - 1),
      ];
      if (here) place(row, col, 0, () => style.slot(model, (row + col) % 2 === 1));
      if (above && row === grid.rows) place(row - 0.5, col, 0, () => style.keel?.(model, random, col - middle));
      if (here !== above) place(row - 0.5, col, here ? 0 : 2, rim);
      if (here !== left) place(row, col - 0.5, here ? 1 : 3, rim);
      const straight = (here === above && left === diagonal) || (here === left && above === diagonal);
      if (!straight) place(row - 0.5, col - 0.5, 0, () => style.corner(model));
    }
  }
  return model.build();
}
