import { COLOR } from '../board/code';
import type { Turn } from '../turn/turn';
import { inLine } from './lines';
import { hasSwap } from './swaps';

/** Bounds the time spent on a board that cannot be dealt. A move that is possible turns up about 1 time in 64 or more. */
const MAX_SWEEPS = 1000;

/** Gives a gem a random colour that puts it in no line. Returns false if every colour does. */
export function colorWithoutMatch({ codes, layout, level, random }: Turn, cell: number): boolean {
  const first = random.below(level.colors);
  for (let tried = 0; tried < level.colors; tried++) {
    const color = ((first + tried) % level.colors) + 1;
    codes[cell] = (codes[cell] & ~COLOR) | color;
    if (!inLine(codes, layout.stride, cell, color)) return true;
  }
  return false;
}

/**
 * Colours the `open` gems to leave no match and, if it can, a move. A gem that is forced into a line
 * makes its neighbours give way in the next sweep. Returns a cell that is still in one at the end, or 0.
 */
export function arrange(turn: Turn, open: readonly number[]): number {
  let stuck = 0;
  for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
    stuck = 0;
    for (const cell of open) if (!colorWithoutMatch(turn, cell)) stuck = cell;
    if (!stuck && (!open.length || hasSwap(turn.layout, turn.codes))) break;
  }
  return stuck;
}
