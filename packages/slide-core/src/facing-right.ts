import { axisToward, isAhead, type Lot } from './lot';
import type { Move } from './move';
import type { Vehicle } from './vehicle';

function transposed(lot: Lot): Lot {
  const { rows, cols } = lot;
  const vehicles = lot.vehicles.map(
    ({ id, row, col, length, axis }): Vehicle => ({
      id,
      row: col,
      col: row,
      length,
      axis: axis === 'vertical' ? 'horizontal' : 'vertical',
    }),
  );
  return {
    ...lot,
    rows: cols,
    cols: rows,
    vehicles,
    walls: lot.walls.map((cell) => (cell % cols) * rows + Math.floor(cell / cols)),
  };
}

function mirrored(lot: Lot): Lot {
  const { cols } = lot;
  const vehicles = lot.vehicles.map((each) => ({
    ...each,
    col: cols - each.col - (each.axis === 'horizontal' ? each.length : 1),
  }));
  return { ...lot, vehicles, walls: lot.walls.map((cell) => cell + cols - 1 - 2 * (cell % cols)) };
}

/** The same puzzle with its exit on the right, which is the only kind that a search knows. */
export function facingRight<L extends Lot>(lot: L): L {
  if (lot.exit === 'right') return lot;
  const lying = axisToward(lot.exit) === 'vertical' ? transposed(lot) : lot;
  return { ...lot, ...(isAhead(lot.exit) ? lying : mirrored(lying)), exit: 'right' };
}

/** Turns a move on `facingRight(lot)` into the same move on `lot`. */
export function turnedBack(lot: Lot, { piece, by }: Move): Move {
  const isReversed =
    !isAhead(lot.exit) && lot.vehicles.some(({ id, axis }) => id === piece && axis === axisToward(lot.exit));
  return { piece, by: isReversed ? -by : by };
}
