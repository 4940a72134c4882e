import { facingRight } from '../facing-right';
import { heroOf, type Lot } from '../lot';

/** The mirror image that keeps an exit on the right. */
export function upsideDown(lot: Lot): Lot {
  const { rows, cols } = lot;
  const vehicles = lot.vehicles.map((each) => ({
    ...each,
    row: rows - each.row - (each.axis === 'vertical' ? each.length : 1),
  }));
  const walls = lot.walls.map((cell) => (rows - 1 - Math.floor(cell / cols)) * cols + (cell % cols));
  return { ...lot, vehicles, walls };
}

const inReadingOrder = (lot: Lot): Lot => ({
  ...lot,
  vehicles: lot.vehicles.toSorted((a, b) => a.row - b.row || a.col - b.col),
  walls: lot.walls.toSorted((a, b) => a - b),
});

const shapeOf = (lot: Lot): string =>
  [heroOf(lot).row, lot.vehicles.map(({ row, col, length, axis }) => [row, col, length, axis]), lot.walls].join(' ');

/** The one form that a board shares with all its turned, mirrored and renamed copies, but for the names. */
export function standardForm(lot: Lot): Lot {
  const turned = facingRight(lot);
  const [one, other] = [turned, upsideDown(turned)].map(inReadingOrder);
  return shapeOf(one) <= shapeOf(other) ? one : other;
}
