import { COLOR, HOLE, isClearer } from '../board/code';
import { indexAt } from '../board/layout';
import { specialOf } from '../board/special';
import type { OpenEffect } from '../event';
import type { OpenSpecial } from '../piece';
import type { Turn } from '../turn/turn';

/** A special going off. */
export interface Blast {
  readonly effect: OpenEffect;
  readonly at: number;
  /** From 1, or 0 for none. */
  readonly color: number;
  readonly cells: readonly number[];
}

export type AreaEffect = Exclude<OpenEffect, 'color' | 'color-specials' | 'landing'>;

/** Whether an effect reaches a cell that is so many rows and columns away. */
const REACHES: Record<AreaEffect, (rows: number, cols: number) => boolean> = {
  row: (rows) => rows === 0,
  column: (_rows, cols) => cols === 0,
  cross: (rows, cols) => rows === 0 || cols === 0,
  bomb: (rows, cols) => rows <= 1 && cols <= 1,
  propeller: (rows, cols) => rows + cols <= 1,
  'two-lines': (rows, cols) => rows === 0 || cols === 0 || (rows === 1 && cols === 1),
  star: (rows, cols) => rows === 0 || cols === 0 || rows === cols,
  starburst: (rows, cols) => rows === 0 || cols === 0 || rows === cols || rows + cols <= 4,
  'wide-cross': (rows, cols) => rows <= 1 || cols <= 1,
  'wide-star': (rows, cols) => rows <= 1 || cols <= 1 || rows === cols,
  'big-bomb': (rows, cols) => rows <= 2 && cols <= 2,
  board: () => true,
};

/** How far the small effects reach in rows and columns, so that they need not search the board. */
const BOUNDS: Partial<Record<AreaEffect, readonly [number, number]>> = {
  row: [0, Number.POSITIVE_INFINITY],
  column: [Number.POSITIVE_INFINITY, 0],
  bomb: [1, 1],
  propeller: [1, 1],
};

/** A blast passes over holes and obstacles alike. */
export function areaBlast({ layout, codes }: Turn, effect: AreaEffect, at: number, color: number): Blast {
  const reaches = REACHES[effect];
  const origin = layout.places[at];
  const [height, width] = BOUNDS[effect] ?? [layout.rows, layout.cols];
  const cells: number[] = [];
  for (let row = Math.max(0, origin.row - height); row < layout.rows && row <= origin.row + height; row++) {
    for (let col = Math.max(0, origin.col - width); col < layout.cols && col <= origin.col + width; col++) {
      const cell = indexAt(layout.stride, row, col);
      if (codes[cell] !== HOLE && reaches(Math.abs(row - origin.row), Math.abs(col - origin.col))) cells.push(cell);
    }
  }
  return { effect, at, color, cells };
}

export const cellsOfColor = ({ layout, codes }: Turn, color: number): number[] =>
  layout.cells.filter((cell) => (codes[cell] & COLOR) === color);

/** The earliest colour wins a tie. 0 on a board with no gems. */
export function commonestColor({ layout, codes }: Turn): number {
  const counts = new Array<number>(COLOR).fill(0);
  for (const cell of layout.cells) counts[codes[cell] & COLOR]++;
  counts[0] = 0;
  return counts.indexOf(Math.max(...counts));
}

/** What a lone special does. A colour clearer that is set off by a blast takes the commonest colour. */
export function blastOf(turn: Turn, at: number, code: number): Blast {
  if (!isClearer(code)) return areaBlast(turn, specialOf(code) as OpenSpecial, at, code & COLOR);
  const color = commonestColor(turn);
  return { effect: 'color', at, color, cells: color ? cellsOfColor(turn, color) : [] };
}
