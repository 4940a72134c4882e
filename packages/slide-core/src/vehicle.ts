/** Rows count from the top and columns from the left, both from 0. */
export interface Place {
  readonly row: number;
  readonly col: number;
}

/** A vehicle stands at its top or left cell. */
export interface Vehicle extends Place {
  /** Its name, which it keeps for life. */
  readonly id: string;
  readonly length: number;
  readonly axis: 'horizontal' | 'vertical';
}

/** The column of a horizontal vehicle, or the row of a vertical one. */
export const startOf = (vehicle: Vehicle): number => (vehicle.axis === 'horizontal' ? vehicle.col : vehicle.row);

/** The row of a horizontal vehicle, or the column of a vertical one. */
export const laneOf = (vehicle: Vehicle): number => (vehicle.axis === 'horizontal' ? vehicle.row : vehicle.col);

export const shifted = (vehicle: Vehicle, by: number): Vehicle =>
  vehicle.axis === 'horizontal' ? { ...vehicle, col: vehicle.col + by } : { ...vehicle, row: vehicle.row + by };

/** The cell `along` steps from a vehicle's first, counted row by row through the board. */
export const cellAlong = ({ row, col, axis }: Vehicle, along: number, cols: number): number =>
  row * cols + col + along * (axis === 'horizontal' ? 1 : cols);

export const cellsUnder = (vehicle: Vehicle, cols: number): number[] =>
  Array.from({ length: vehicle.length }, (_, along) => cellAlong(vehicle, along, cols));
