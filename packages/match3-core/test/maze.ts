import { Random } from '@puzzle/engine';

const order = new Random(1).shuffle([...Array(256).keys()]);

/** One lane of teleporters through all 256 cells. In three colours, a move on it takes over 200 waves. */
export const MAZE = {
  colors: 3,
  board: Array.from({ length: 16 }, (_, row) =>
    order
      .slice(16 * row, 16 * row + 16)
      .map((along) => `.${along ? `<${along}` : 'S'}${along < 255 ? `>${along + 1}` : ''}`)
      .join(' '),
  ),
};
