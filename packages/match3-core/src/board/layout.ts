import type { Place } from '../piece';

export const MIN_SIDE = 4;
export const MAX_SIDE = 16;
/** The length of the largest board's arrays. */
export const MAX_LENGTH = (MAX_SIDE + 2) * (MAX_SIDE + 1) + 1;

/**
 * What never changes on a board. A cell is an index into flat arrays, where a border of holes
 * surrounds the rows: a step from any cell needs no bounds check and cannot wrap round an edge.
 */
export interface Layout {
  readonly rows: number;
  readonly cols: number;
  /** The step from one row to the next. */
  readonly stride: number;
  /** Every cell that is no hole, in reading order. */
  readonly cells: readonly number[];
  /** By index, shared by every event. */
  readonly places: readonly Place[];
  /** The marked cells. With none, each lane has its own. */
  readonly spawns: readonly number[];
  readonly exits: readonly number[];
  readonly teleporters: readonly (readonly [entrance: number, outlet: number])[];
  /** The cells of each. */
  readonly treasures: readonly (readonly number[])[];
}

export const indexAt = (stride: number, row: number, col: number): number => (row + 1) * stride + col + 1;

export const cellAt = ({ stride }: Layout, { row, col }: Place): number => indexAt(stride, row, col);

export const placesFor = (rows: number, stride: number): Place[] =>
  Array.from({ length: (rows + 2) * stride + 1 }, (_, index) => ({
    row: Math.floor((index - 1) / stride) - 1,
    col: (index - 1) % stride,
  }));

export const nameOf = ({ row, col }: Place): string => `row ${row}, column ${col}`;

/** Something for each position of the board, holes included, by row and column. */
export const byRow = <T>({ rows, cols, stride }: Layout, read: (cell: number) => T): T[][] =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => read(indexAt(stride, row, col))));

/** The number of the treasure at a cell while any tile still covers it, or -1. */
export const buriedAt = ({ treasures }: Layout, tiles: readonly number[], cell: number): number =>
  treasures.findIndex((cells) => cells.includes(cell) && cells.some((each) => tiles[each]));
