import { cellAlong, type Vehicle } from './vehicle';

export const MIN_SIZE = 4;
export const MAX_SIZE = 8;
export const EMPTY = '.';
export const WALL = 'x';

/** A valid board: what stands where. */
export interface Lot {
  /** The cells along each side. */
  readonly size: number;
  /** The letter of the vehicle that must reach the right edge. */
  readonly hero: string;
  /** Private: read it with `vehicles(state)`. */
  readonly vehicles: readonly Vehicle[];
  /** Private: the cells with a wall, counted row by row. */
  readonly walls: readonly number[];
}

export const heroOf = (lot: Lot): Vehicle => lot.vehicles[lot.vehicles.findIndex(({ id }) => id === lot.hero)];

export function isWon(lot: Lot): boolean {
  const { col, length } = heroOf(lot);
  return col + length === lot.size;
}

/** The board in its one-line form, a character a cell. */
export function gridOf({ size, vehicles, walls }: Lot): string {
  const grid: string[] = Array(size * size).fill(EMPTY);
  for (const cell of walls) grid[cell] = WALL;
  for (const vehicle of vehicles) {
    for (let along = 0; along < vehicle.length; along++) grid[cellAlong(vehicle, along, size)] = vehicle.id;
  }
  return grid.join('');
}

export function rowsOf(lot: Lot): string[] {
  const grid = gridOf(lot);
  return Array.from({ length: lot.size }, (_, row) => grid.slice(row * lot.size, (row + 1) * lot.size));
}
