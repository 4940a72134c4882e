import { COLOR } from '../board/code';
import type { OpenShape } from '../event';
import { Marks } from '../turn/marks';
import type { Turn } from '../turn/turn';
import { inMatch, runFrom } from './lines';

/** Lines and squares of one colour that share cells. */
export interface Match {
  readonly color: number;
  /** The first is one that has just moved or changed. */
  readonly cells: readonly number[];
  readonly shape: OpenShape;
  /** The longest line each way, or 0. */
  readonly across: number;
  readonly down: number;
  /** A cell where two lines meet, or 0. */
  readonly corner: number;
  readonly hasSquare: boolean;
}

const taken = new Marks();

/** Adds the line through a cell, if there is one, and returns its length. */
function addLine(codes: readonly number[], cells: number[], cell: number, step: number, color: number): number {
  const before = runFrom(codes, cell, -step, color);
  const length = before + 1 + runFrom(codes, cell, step, color);
  if (length < 3) return 0;
  for (let along = 0; along < length; along++) {
    const member = cell + (along - before) * step;
    if (taken.add(member)) cells.push(member);
  }
  return length;
}

/** Adds the squares that a cell is in, and returns whether there are any. */
function addSquares(codes: readonly number[], cells: number[], cell: number, stride: number, color: number): boolean {
  let found = false;
  for (const down of [-stride, stride]) {
    for (const across of [-1, 1]) {
      const others = [cell + across, cell + down, cell + down + across];
      if (!others.every((other) => (codes[other] & COLOR) === color)) continue;
      for (const member of others) if (taken.add(member)) cells.push(member);
      found = true;
    }
  }
  return found;
}

function matchAt(codes: readonly number[], stride: number, first: number, color: number, squares: boolean): Match {
  const cells = [first];
  let across = 0;
  let down = 0;
  let corner = 0;
  let hasSquare = false;
  taken.add(first);
  for (let next = 0; next < cells.length; next++) {
    const width = addLine(codes, cells, cells[next], 1, color);
    const height = addLine(codes, cells, cells[next], stride, color);
    across = Math.max(across, width);
    down = Math.max(down, height);
    if (width && height) corner ||= cells[next];
    if (squares && addSquares(codes, cells, cells[next], stride, color)) hasSquare = true;
  }
  const longest = Math.max(across, down);
  const shape = longest >= 5 ? 'five' : corner ? 'corner' : longest === 4 ? 'four' : hasSquare ? 'square' : 'three';
  return { color, cells, shape, across, down, corner, hasSquare };
}

/** Every match on the board. Any new one must pass through a cell that has changed. */
export function findMatches(turn: Turn): Match[] {
  const { codes, changed } = turn;
  const { stride } = turn.layout;
  const { squares } = turn.level;
  const matches: Match[] = [];
  taken.clear();
  for (const cell of changed) {
    const color = codes[cell] & COLOR;
    if (!taken.has(cell) && inMatch(codes, stride, cell, color, squares))
      matches.push(matchAt(codes, stride, cell, color, squares));
  }
  turn.changed = [];
  return matches;
}
