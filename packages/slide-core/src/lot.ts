import { cellAlong, startOf, type Vehicle } from './vehicle';

export const MIN_SIDE = 3;
export const MAX_SIDE = 12;
/** What `gridOf` has on a cell with no vehicle. No vehicle can have such a name. */
export const EMPTY = '.';
export const WALL = '#';

export const EXITS = ['right', 'left', 'top', 'bottom'] as const;
/** The edge that the hero must reach. */
export type Exit = (typeof EXITS)[number];

/** A valid board: what stands where. */
export interface Lot {
  readonly rows: number;
  readonly cols: number;
  /** The cells along each side of a square board, or along the longer side of any other. */
  readonly size: number;
  /** The name of the vehicle that must reach the exit. */
  readonly hero: string;
  readonly exit: Exit;
  /** Private: read it with `vehicles(state)`. */
  readonly vehicles: readonly Vehicle[];
  /** Private: the cells with a wall, counted row by row. */
  readonly walls: readonly number[];
}

export const heroOf = (lot: Lot): Vehicle => lot.vehicles[lot.vehicles.findIndex(({ id }) => id === lot.hero)];

export const axisToward = (exit: Exit): Vehicle['axis'] =>
  exit === 'right' || exit === 'left' ? 'horizontal' : 'vertical';

/** Whether a slide toward the exit has a positive `by`. */
export const isAhead = (exit: Exit): boolean => exit === 'right' || exit === 'bottom';

/** The cells in the row of a horizontal vehicle, or in the column of a vertical one. */
export const laneLength = ({ rows, cols }: Lot, { axis }: Vehicle): number => (axis === 'horizontal' ? cols : rows);

export function isWon(lot: Lot): boolean {
  const hero = heroOf(lot);
  return startOf(hero) === (isAhead(lot.exit) ? laneLength(lot, hero) - hero.length : 0);
}

/** The name of the vehicle on each cell, or `EMPTY` or `WALL`, counted row by row. */
export function gridOf({ rows, cols, vehicles, walls }: Lot): string[] {
  const grid: string[] = Array(rows * cols).fill(EMPTY);
  for (const cell of walls) grid[cell] = WALL;
  for (const vehicle of vehicles) {
    for (let along = 0; along < vehicle.length; along++) grid[cellAlong(vehicle, along, cols)] = vehicle.id;
  }
  return grid;
}

export function rowsOf(lot: Lot): string[][] {
  const grid = gridOf(lot);
  return Array.from({ length: lot.rows }, (_, row) => grid.slice(row * lot.cols, (row + 1) * lot.cols));
}
