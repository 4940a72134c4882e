import { COLOR } from '../board/code';

/** How many gems of a colour follow a cell, going by `step`. */
export function runFrom(codes: readonly number[], cell: number, step: number, color: number): number {
  let length = 0;
  for (let next = cell + step; (codes[next] & COLOR) === color; next += step) length++;
  return length;
}

/** Whether a gem of this colour on this cell stands, or would stand, in a line of three. */
export const inLine = (codes: readonly number[], stride: number, cell: number, color: number): boolean =>
  color !== 0 &&
  (runFrom(codes, cell, -1, color) + runFrom(codes, cell, 1, color) >= 2 ||
    runFrom(codes, cell, -stride, color) + runFrom(codes, cell, stride, color) >= 2);
