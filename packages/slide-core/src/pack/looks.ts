import { EMPTY, gridOf, type Lot } from '../lot';

/** Whether a board looks like a car park: vehicles both ways, and no quarter that seems abandoned. */
export function looksFull(lot: Lot): boolean {
  const { rows, cols, vehicles } = lot;
  const quarters = [0, 0, 0, 0];
  for (const [cell, occupant] of gridOf(lot).entries()) {
    if (occupant !== EMPTY) quarters[(Math.floor(cell / cols) < rows / 2 ? 0 : 2) + (cell % cols < cols / 2 ? 0 : 1)]++;
  }
  const upright = vehicles.filter(({ axis }) => axis === 'vertical').length;
  const across = vehicles.length - upright - 1;
  return upright >= 2 && across >= 2 && quarters.every((taken) => taken >= 2);
}
