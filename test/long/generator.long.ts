import { expect, test } from 'vitest';
import { create, type GenerateOptions, generate, solve, unwrap } from '../../packages/slide-core/src/index';

function optimumOf(board: string): number | undefined {
  const solution = solve(unwrap(create({ board })));
  return solution.ok ? solution.value.length : undefined;
}

test.each<GenerateOptions>([{ size: 6, walls: true }, { size: 7 }, { size: 8 }])('%j reaches 50 moves', (options) => {
  const { board, moves } = unwrap(generate({ ...options, minMoves: 50 }));
  expect(moves).toBeGreaterThanOrEqual(50);
  expect(optimumOf(board)).toBe(moves);
});

const SIDE = 4;
const LETTERS = 'BCDEFGH';

/** Every way to park more vehicles on a 4×4 board, none of which begins before the cell `from`. */
function* withVehicles(cells: readonly string[], from = 0, parked = 0): Generator<readonly string[]> {
  yield cells;
  for (let first = from; first < cells.length; first++) {
    for (const [stride, room] of [
      [1, SIDE - (first % SIDE)],
      [SIDE, SIDE - Math.floor(first / SIDE)],
    ]) {
      for (let length = 2; length <= room; length++) {
        const under = Array.from({ length }, (_, along) => first + along * stride);
        if (under.some((cell) => cells[cell] !== '.')) break;
        const fuller = cells.map((sign, cell) => (under.includes(cell) ? LETTERS[parked] : sign));
        yield* withVehicles(fuller, first + 1, parked + 1);
      }
    }
  }
}

/** The optimum of every solvable board that has more walls, none of them before the cell `from`. */
function* optimaWithWalls(cells: readonly string[], from = 0): Generator<number> {
  for (let cell = cells.indexOf('.', from); cell !== -1; cell = cells.indexOf('.', cell + 1)) {
    const walled = cells.with(cell, 'x');
    const optimum = optimumOf(walled.join(''));
    if (optimum === undefined) continue;
    yield optimum;
    yield* optimaWithWalls(walled, cell + 1);
  }
}

// The lower rows are mirror images, and a hero further right has already won.
test.each([0, 1, 4, 5])('no wall makes a 4×4 board any longer, as generate says, with the hero at cell %i', (hero) => {
  const empty = [...`${'.'.repeat(hero)}AA`.padEnd(SIDE * SIDE, '.')];
  const solvable = [...withVehicles(empty)].filter((cells) => optimumOf(cells.join('')) !== undefined);
  const lengthened = solvable.filter(
    (cells) => Math.max(...optimaWithWalls(cells)) > Number(optimumOf(cells.join(''))),
  );
  expect(solvable.length).toBeGreaterThan(500);
  expect(lengthened.map((cells) => cells.join(''))).toEqual([]);
});
