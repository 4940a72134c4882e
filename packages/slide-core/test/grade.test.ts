import { describe, expect, it } from 'vitest';
import { create, formatBoard, generate, grade, hardestPosition, type State, solve, unwrap } from '../src/index';
import { errorOf, MANY_POSITIONS, play, SIXTY_MOVES, slides, start } from './boards';

const HARD = 'BCDEEFBCDGHFBAAGHI..JK.I..JK.ILL.MMM';

const rowsOf = (board: string): string[][] => (board.match(/.{6}/g) ?? []).map((row) => [...row]);
const textOf = (rows: string[][]): string => rows.map((row) => row.join('')).join('/');
const transposed = (rows: string[][]): string[][] => rows.map((_, col) => rows.map((row) => row[col]));

const copiesOf = (board: string): State[] => [
  start(textOf(rowsOf(board).reverse())),
  unwrap(create({ board: textOf(rowsOf(board).map((row) => row.reverse())), hero: 'A', exit: 'left' })),
  unwrap(create({ board: textOf(transposed(rowsOf(board))), hero: 'A', exit: 'bottom' })),
  unwrap(create({ board: textOf(transposed(rowsOf(board)).reverse()), hero: 'A', exit: 'top' })),
];

describe('grade', () => {
  it('measures a board that can be worked out by eye', () => {
    // One of B's two slides helps, and then one of the hero's two.
    expect(unwrap(grade(start('..B. AAB. .... ....')))).toEqual({
      grade: 'Beginner',
      difficulty: 2,
      moves: 2,
      awayMoves: 0,
      blockingDepth: 1,
      helpfulShare: 0.5,
    });
  });

  it.each([
    ['a clear way', '...... ...... AA.... ...... ...... ......', 0],
    ['a truck that is free to leave', '..B... ..B... AAB... ...... ...... ......', 1],
    ['a truck that waits for a car', '..B... ..B... AAB... ..CC.. ...... ......', 2],
    ['a car that waits for another', '..B... ..B... AAB... DCC.E. D...E. ......', 3],
  ])('finds the depth of blocking behind %s', (_what, board, blockingDepth) => {
    expect(unwrap(grade(start(board)))).toMatchObject({ blockingDepth });
  });

  it('counts a move that backs the hero off', () => {
    // The hero must back off so that C can go up, and D can make room for B.
    const board = '....B. ....B. .AA.B. ..CDDx ..C... ..x...';
    expect(unwrap(grade(start(board)))).toMatchObject({ moves: 5, awayMoves: 1 });
  });

  it('ranks the longest board Grand Master', () => {
    expect(unwrap(grade(start(SIXTY_MOVES)))).toMatchObject({ grade: 'Grand Master', moves: 60 });
  });

  it('is the same for turned, mirrored and renamed copies', () => {
    const renamed = start(HARD.replaceAll('B', 'Z').replaceAll('M', 'B'));
    for (const copy of [...copiesOf(HARD), renamed]) expect(grade(copy)).toEqual(grade(start(HARD)));
  });

  it('is the same for a board that is too large to measure in full', () => {
    const walledIn = textOf(rowsOf(HARD).map((row) => [...'xxx', ...row]));
    expect(grade(start(walledIn))).toEqual(grade(start(HARD)));
  });

  it('takes a game in progress as a new one, and a won game as no work', () => {
    const state = play(start('..B. AAB. .... ....'), slides('B+1'));
    expect(unwrap(grade(state)).moves).toBe(2);
    expect(unwrap(grade(play(state, slides('B+1 A+2'))))).toMatchObject({ moves: 0, difficulty: 0 });
  });
});

describe('hardestPosition', () => {
  it('finds the start of the longest board from near its end, and keeps the names', () => {
    const state = start(SIXTY_MOVES);
    const hardest = unwrap(hardestPosition(play(state, unwrap(solve(state)).slice(0, 50))));
    expect(hardest).toMatchObject({ moves: 60, state: { moves: 0 } });
    expect(formatBoard(hardest.state)).toBe(formatBoard(state));
  });

  it('agrees with the solver at every size and exit', () => {
    const boards = [4, 5, 6, 7, 8].flatMap((size) =>
      [1, 2, 3].map((seed) => unwrap(generate({ size, seed, minMoves: 4, keepSpare: true })).board),
    );
    for (const state of [...boards.map(start), ...copiesOf(HARD)]) {
      const hardest = unwrap(hardestPosition(state));
      expect(unwrap(solve(hardest.state))).toHaveLength(hardest.moves);
      expect(hardest.moves).toBeGreaterThanOrEqual(unwrap(solve(state)).length);
    }
  });

  it('refuses a board above 8×8', () => {
    expect(errorOf(hardestPosition(start('AA'.padEnd(81, '.')))).code).toBe('state-limit');
  });
});

describe.each(Object.entries({ grade, hardestPosition }))('%s', (_name, measure) => {
  it.each([
    ['unsolvable', start('AA.x............'), {}],
    ['unsolvable', start('AABB............'), {}],
    ['state-limit', start(MANY_POSITIONS), { maxStates: 5 }],
    ['invalid-options', start(HARD), { maxStates: 0 }],
    ['invalid-state', {} as State, {}],
  ])('fails with %s', (code, state, options) => {
    expect(errorOf(measure(state, options)).code).toBe(code);
  });
});
