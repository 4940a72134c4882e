import { readFileSync } from 'node:fs';
import { Random } from '@puzzle/engine';
import { expect, it } from 'vitest';
import { create, solve, unwrap } from '../../packages/slide-core/src/index';
import { shortestWin } from '../../packages/slide-core/src/solver/large/solve-large';
import { solveSmall } from '../../packages/slide-core/src/solver/solve-small';
import { play, start } from '../../packages/slide-core/test/boards';
import { randomBoard } from '../../packages/slide-core/test/random-board';
import { checkSolver } from '../../packages/slide-core/test/solver-properties';

const CARS_AND_TRUCKS = [2, 2, 2, 3, 3];

it('every search agrees with a plain one on 3,000 boards of all shapes', () => {
  const { solved } = checkSolver(3000, 3000);
  expect(new Set(solved.map(({ rows, cols }) => `${rows}×${cols}`)).size).toBeGreaterThan(50);
});

it('the search for large boards finds the stated count of every campaign level', () => {
  const text = readFileSync(new URL('../../apps/parking-block/levels.txt', import.meta.url), 'utf8');
  const levels = [...text.matchAll(/^(\d+) (\S+)/gm)];
  expect(levels).toHaveLength(60);
  for (const [, moves, board] of levels) expect(shortestWin(start(board), null, 1e6), board).toHaveLength(+moves);
});

it('the search for large boards agrees with the breadth-first one at 7×7 and 8×8', () => {
  const random = new Random(1);
  for (let compared = 0; compared < 100; ) {
    const side = 7 + (compared % 2);
    const shape = { rows: side, cols: side, exit: 'right', count: 3 * side - 4, lengths: CARS_AND_TRUCKS } as const;
    const state = unwrap(create(randomBoard(shape, random)));
    const expected = solveSmall(state, 200_000);
    if (typeof expected === 'string' || expected.length < 8) continue;
    expect(shortestWin(state, null, 1e6)).toHaveLength(expected.length);
    compared++;
  }
});

it('crowded 12×12 boards get a short solution, or a proof that they have none', () => {
  const random = new Random(2);
  let longest = 0;
  for (let left = 30; left > 0; left--) {
    const shape = { rows: 12, cols: 12, exit: 'right', count: 44, lengths: CARS_AND_TRUCKS } as const;
    const state = unwrap(create(randomBoard(shape, random)));
    const solution = solve(state, { optimal: false });
    if (solution.ok) {
      expect(play(state, solution.value).status).toBe('won');
      longest = Math.max(longest, solution.value.length);
    } else expect(solution.error.code).toBe('unsolvable');
  }
  expect(longest).toBeGreaterThan(15);
});
