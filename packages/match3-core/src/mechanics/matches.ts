import { COLOR } from '../board/code';
import type { Shape } from '../event';
import { Marks } from '../turn/marks';
import type { Turn } from '../turn/turn';
import { inLine, runFrom } from './lines';

/** Lines of one colour that share cells. */
export interface Match {
  readonly color: number;
  /** The first is one that has just moved or changed. */
  readonly cells: readonly number[];
  readonly shape: Shape;
  /** The longest line each way, or 0. */
  readonly across: number;
  readonly down: number;
  /** A cell where two lines meet, or 0. */
  readonly corner: number;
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

function matchAt(codes: readonly number[], stride: number, first: number, color: number): Match {
  const cells = [first];
  let across = 0;
  let down = 0;
  let corner = 0;
  taken.add(first);
  for (let next = 0; next < cells.length; next++) {
    const width = addLine(codes, cells, cells[next], 1, color);
    const height = addLine(codes, cells, cells[next], stride, color);
    across = Math.max(across, width);
    down = Math.max(down, height);
    if (width && height) corner ||= cells[next];
  }
  const longest = Math.max(across, down);
  const shape = longest >= 5 ? 'five' : corner ? 'corner' : longest === 4 ? 'four' : 'three';
  return { color, cells, shape, across, down, corner };
}

/** Every match on the board. Any new one must pass through a cell that has changed. */
export function findMatches(turn: Turn): Match[] {
  const { codes, changed } = turn;
  const { stride } = turn.layout;
  const matches: Match[] = [];
  taken.clear();
  for (const cell of changed) {
    const color = codes[cell] & COLOR;
    if (!taken.has(cell) && inLine(codes, stride, cell, color)) matches.push(matchAt(codes, stride, cell, color));
  }
  turn.changed = [];
  return matches;
}
