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

/** Whether it is in a square of four that reaches toward `step`. `side` is a step at right angles. */
export function inSquareToward(
  codes: readonly number[],
  cell: number,
  step: number,
  side: number,
  color: number,
): boolean {
  const has = (other: number): boolean => (codes[other] & COLOR) === color;
  return (
    has(cell + step) && ((has(cell + side) && has(cell + step + side)) || (has(cell - side) && has(cell + step - side)))
  );
}

/** Whether a gem of this colour on this cell stands, or would stand, in a line of three or, if they count, a square. */
export const inMatch = (
  codes: readonly number[],
  stride: number,
  cell: number,
  color: number,
  squares: boolean,
): boolean =>
  color !== 0 &&
  (inLineAlong(codes, cell, 1, color) ||
    inLineAlong(codes, cell, stride, color) ||
    (squares && (inSquareToward(codes, cell, 1, stride, color) || inSquareToward(codes, cell, -1, stride, color))));
