import { COLOR, isClearer, LOOSE, SPECIAL } from '../board/code';
import type { Layout } from '../board/layout';
import { inLineAlong } from './lines';

/** Two specials, or a colour clearer and a gem: they go off when swapped, with no match. */
export const isCombination = (a: number, b: number): boolean =>
  ((a | b) & SPECIAL) !== 0 &&
  (((a & SPECIAL) !== 0 && (b & SPECIAL) !== 0) ||
    (isClearer(a) && (b & COLOR) !== 0) ||
    (isClearer(b) && (a & COLOR) !== 0));

/** Whether a gem that moves by `step` onto `cell` makes a line there. `side` is a step at right angles. */
function lands(codes: readonly number[], cell: number, step: number, side: number, color: number): boolean {
  if (color === 0) return false;
  if ((codes[cell + step] & COLOR) === color && (codes[cell + 2 * step] & COLOR) === color) return true;
  return inLineAlong(codes, cell, side, color);
}

/** Whether a cell may be swapped with the one `step` on, on a board at rest. `side` is a step at right angles. */
export function canSwap(codes: readonly number[], cell: number, step: number, side: number): boolean {
  const here = codes[cell];
  const there = codes[cell + step];
  if ((here & there & LOOSE) === 0) return false;
  return (
    lands(codes, cell + step, step, side, here & COLOR) ||
    lands(codes, cell, -step, side, there & COLOR) ||
    isCombination(here, there)
  );
}

export function hasSwap({ cells, stride }: Layout, codes: readonly number[]): boolean {
  for (const cell of cells) if (canSwap(codes, cell, 1, stride) || canSwap(codes, cell, stride, 1)) return true;
  return false;
}
