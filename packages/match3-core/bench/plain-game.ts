// The baseline: match-3 as it is usually first written. It changes one grid in place, scans all of it
// for every question, and has no events, ids, specials or obstacles.

type Grid = (number | null)[][];
type Cell = readonly [row: number, col: number];
type Swap = readonly [Cell, Cell];

const SIDE = 8;
const COLORS = 6;

function matchedCells(grid: Grid): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < SIDE; row++) {
    for (let col = 0; col < SIDE; col++) {
      const color = grid[row][col];
      if (col + 2 < SIDE && grid[row][col + 1] === color && grid[row][col + 2] === color) {
        cells.push([row, col], [row, col + 1], [row, col + 2]);
      }
      if (row + 2 < SIDE && grid[row + 1][col] === color && grid[row + 2][col] === color) {
        cells.push([row, col], [row + 1, col], [row + 2, col]);
      }
    }
  }
  return cells;
}

function exchange(grid: Grid, [[row, col], [toRow, toCol]]: Swap): void {
  [grid[row][col], grid[toRow][toCol]] = [grid[toRow][toCol], grid[row][col]];
}

function legalSwaps(grid: Grid): Swap[] {
  const swaps: Swap[] = [];
  const tryOut = (...swap: Swap): void => {
    exchange(grid, swap);
    if (matchedCells(grid).length) swaps.push(swap);
    exchange(grid, swap);
  };
  for (let row = 0; row < SIDE; row++) {
    for (let col = 0; col < SIDE; col++) {
      if (col + 1 < SIDE) tryOut([row, col], [row, col + 1]);
      if (row + 1 < SIDE) tryOut([row, col], [row + 1, col]);
    }
  }
  return swaps;
}

function cascade(grid: Grid, below: (limit: number) => number): void {
  for (let cells = matchedCells(grid); cells.length; cells = matchedCells(grid)) {
    for (const [row, col] of cells) grid[row][col] = null;
    for (let col = 0; col < SIDE; col++) {
      const kept = grid.map((line) => line[col]).filter((color) => color !== null);
      for (let row = SIDE - 1; row >= 0; row--) grid[row][col] = kept.pop() ?? below(COLORS);
    }
  }
}

/** Plays random legal moves on 8×8 in six colours, and deals afresh when there is none. */
export function playPlainly(moves: number, below: (limit: number) => number): void {
  let grid: Grid = [];
  for (let played = 0; played < moves; ) {
    const swaps = grid.length ? legalSwaps(grid) : [];
    if (swaps.length) {
      exchange(grid, swaps[below(swaps.length)]);
      played++;
    } else grid = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => below(COLORS)));
    cascade(grid, below);
  }
}
