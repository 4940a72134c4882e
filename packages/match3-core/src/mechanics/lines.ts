import { COLOR } from '../board/code';

/** How many gems of a colour follow a cell, going by `step`. */
export function runFrom(codes: readonly number[], cell: number, step: number, color: number): number {
  let length = 0;
  for (let next = cell + step; (codes[next] & COLOR) === color; next += step) length++;
  return length;
}

/** Whether a gem of this colour on this cell has two more in line with it, along `step`. */
export function inLineAlong(codes: readonly number[], cell: number, step: number, color: number): boolean {
  const after = (codes[cell + step] & COLOR) === color;
  if ((codes[cell - step] & COLOR) === color) return after || (codes[cell - 2 * step] & COLOR) === color;
  return after && (codes[cell + 2 * step] & COLOR) === color;
}

/** Whether a gem of this colour on this cell stands, or would stand, in a line of three. */
export const inLine = (codes: readonly number[], stride: number, cell: number, color: number): boolean =>
  color !== 0 && (inLineAlong(codes, cell, 1, color) || inLineAlong(codes, cell, stride, color));
