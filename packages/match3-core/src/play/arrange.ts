import { COLOR } from '../board/code';
import type { Turn } from '../turn/turn';
import { inMatch } from './lines';
import { hasMove } from './swaps';

/** Bounds the time spent on a board that cannot be dealt. A move that is possible turns up about 1 time in 64 or more. */
const MAX_SWEEPS = 1000;

/** Gives a gem a random colour that puts it in no match. Returns false if every colour does. */
export function colorWithoutMatch({ codes, layout, level, random }: Turn, cell: number): boolean {
  const { bag, squares } = level;
  const first = random.below(bag.length);
  for (let tried = 0, last = 0; tried < bag.length; tried++) {
    const color = bag[(first + tried) % bag.length];
    if (color === last) continue;
    last = color;
    codes[cell] = (codes[cell] & ~COLOR) | color;
    if (!inMatch(codes, layout.stride, cell, color, squares)) return true;
  }
  return false;
}

/**
 * Colours the `open` gems to leave no match and, if it can, a move. A gem that is forced into a match
 * makes its neighbours give way in the next sweep. Returns a cell that is still in one at the end, or 0.
 */
export function arrange(turn: Turn, open: readonly number[]): number {
  let stuck = 0;
  for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
    stuck = 0;
    for (const cell of open) if (!colorWithoutMatch(turn, cell)) stuck = cell;
    if (!stuck && (!open.length || hasMove(turn.level, turn.codes))) break;
  }
  return stuck;
}
