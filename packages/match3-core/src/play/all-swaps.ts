import type { Move } from '../action';
import { COLOR, LOOSE, SPECIAL } from '../board/code';
import { indexAt, type Layout, MAX_SIDE } from '../board/layout';
import { COLORS } from '../piece';
import { isCombination } from './swaps';

// What `canSwap` says of one pair, said of a whole row at once: a row is a number with a bit for each column.

/** Empty rows above and below the board, so that looking past its edge needs no check. */
const MARGIN = 2;
const HEIGHT = MAX_SIDE + 2 * MARGIN;

/** As many colours as fit share each number, side by side, with `MARGIN` empty columns between them. */
interface Packing {
  readonly colorsEach: number;
  /** For each colour, where its board starts in `gems`, and the bit of its first column. The colourless have no bit. */
  readonly starts: Int32Array;
  readonly bits: Int32Array;
}

/** By the number of columns. */
const PACKINGS = Array.from({ length: MAX_SIDE + 1 }, (_, cols): Packing => {
  const colorsEach = Math.min(3, Math.floor(30 / (cols + MARGIN)));
  const indexes = [...COLORS.keys()];
  return {
    colorsEach,
    starts: Int32Array.of(0, ...indexes.map((index) => Math.floor(index / colorsEach) * HEIGHT)),
    bits: Int32Array.of(0, ...indexes.map((index) => 1 << ((index % colorsEach) * (cols + MARGIN)))),
  };
});

/** A board of rows for each group of colours. */
const gems = new Int32Array(COLORS.length * HEIGHT);
const loose = new Int32Array(HEIGHT);
/** The cells that can be swapped with the one to their right, and with the one below. */
const rightwards = new Int32Array(HEIGHT);
const downwards = new Int32Array(HEIGHT);

function markCombinations(codes: readonly number[], stride: number, cell: number, row: number, bit: number): void {
  const code = codes[cell];
  if (isCombination(code, codes[cell + 1])) rightwards[row] |= bit;
  if (isCombination(code, codes[cell - 1])) rightwards[row] |= bit >> 1;
  if (isCombination(code, codes[cell + stride])) downwards[row] |= bit;
  if (isCombination(code, codes[cell - stride])) downwards[row - 1] |= bit;
}

function readRows({ rows, cols, stride }: Layout, codes: readonly number[]): void {
  const { starts, bits } = PACKINGS[cols];
  for (let row = MARGIN; row < rows + MARGIN; row++) {
    const first = indexAt(stride, row - MARGIN, 0);
    let movable = 0;
    rightwards[row] = downwards[row] = 0;
    for (let col = 0; col < cols; col++) {
      const code = codes[first + col];
      gems[starts[code & COLOR] + row] |= bits[code & COLOR] << col;
      if (code & LOOSE) movable |= 1 << col;
      if (code & SPECIAL) markCombinations(codes, stride, first + col, row, 1 << col);
    }
    loose[row] = movable;
  }
  loose[rows + MARGIN] = 0;
}

function markMatches(rows: number, start: number): void {
  for (let row = MARGIN; row < rows + MARGIN; row++) {
    const at = start + row;
    const here = gems[at];
    const up = gems[at - 1];
    const down = gems[at + 1];
    // The cells with two of the colour on that side, and those where it would complete a line that way.
    const left = (here << 1) & (here << 2);
    const right = (here >> 1) & (here >> 2);
    const above = up & gems[at - 2];
    const below = down & gems[at + 2];
    const horizontal = left | right | ((here << 1) & (here >> 1));
    const vertical = above | below | (up & down);
    rightwards[row] |= (here & ((vertical | right) >> 1)) | ((here >> 1) & (vertical | left));
    downwards[row - 1] |= up & (horizontal | below);
    downwards[row] |= down & (horizontal | above);
  }
}

const anyColor = (row: number, width: number): number => row | ((row | (row >> width)) >> width);

/** Every legal swap on a board at rest, in reading order. */
export function allSwaps(layout: Layout, codes: readonly number[], colors: number): Move[] {
  const { rows, cols, stride, places } = layout;
  const { colorsEach, starts } = PACKINGS[cols];
  const width = cols + MARGIN;
  for (let at = starts[colors] + HEIGHT - 1; at >= 0; at--) gems[at] = 0;
  readRows(layout, codes);
  for (let color = 1; color <= colors; color += colorsEach) markMatches(rows, starts[color]);
  const moves: Move[] = [];
  for (let row = MARGIN; row < rows + MARGIN; row++) {
    const right = anyColor(rightwards[row], width) & loose[row] & (loose[row] >> 1);
    const down = anyColor(downwards[row], width) & loose[row] & loose[row + 1];
    for (let rest = right | down; rest; rest &= rest - 1) {
      const bit = rest & -rest;
      const cell = indexAt(stride, row - MARGIN, 31 - Math.clz32(bit));
      if (right & bit) moves.push({ from: places[cell], to: places[cell + 1] });
      if (down & bit) moves.push({ from: places[cell], to: places[cell + stride] });
    }
  }
  return moves;
}
