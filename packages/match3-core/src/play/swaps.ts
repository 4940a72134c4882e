import { COLOR, isClearer, isLooseSpecial, LOOSE, SPECIAL } from '../board/code';
import type { Level } from '../config/level';
import { inLineAlong, inSquareToward } from './lines';

/** Two specials, or a colour clearer and a gem: they go off when swapped, with no match. */
export const isCombination = (a: number, b: number): boolean =>
  ((a | b) & SPECIAL) !== 0 &&
  (((a & SPECIAL) !== 0 && (b & SPECIAL) !== 0) ||
    (isClearer(a) && (b & COLOR) !== 0) ||
    (isClearer(b) && (a & COLOR) !== 0));

/** Whether a gem that moves by `step` onto `cell` makes a match there. `side` is a step at right angles. */
function lands(
  codes: readonly number[],
  cell: number,
  step: number,
  side: number,
  color: number,
  squares: boolean,
): boolean {
  if (color === 0) return false;
  if ((codes[cell + step] & COLOR) === color && (codes[cell + 2 * step] & COLOR) === color) return true;
  return inLineAlong(codes, cell, side, color) || (squares && inSquareToward(codes, cell, step, side, color));
}

/** Whether a cell may be swapped with the one `step` on, on a board at rest. `side` is a step at right angles. */
export function canSwap(
  { squares, tapped }: Level,
  codes: readonly number[],
  cell: number,
  step: number,
  side: number,
): boolean {
  const here = codes[cell];
  const there = codes[cell + step];
  if ((here & there & LOOSE) === 0) return false;
  return (
    lands(codes, cell + step, step, side, here & COLOR, squares) ||
    lands(codes, cell, -step, side, there & COLOR, squares) ||
    (tapped ? ((here | there) & SPECIAL) !== 0 : isCombination(here, there))
  );
}

/** Whether there is a swap or a tap to make. */
export function hasMove(level: Level, codes: readonly number[]): boolean {
  const { cells, stride } = level.layout;
  for (const cell of cells)
    if (canSwap(level, codes, cell, 1, stride) || canSwap(level, codes, cell, stride, 1)) return true;
  return level.tapped && codes.some(isLooseSpecial);
}
