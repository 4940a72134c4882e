import { Random } from '@puzzle/engine';
import { describe, expect, it } from 'vitest';
import { countPositions, create, type State, solve, unwrap } from '../src/index';
import { errorOf, play, SIXTY_MOVES, slides, start } from './boards';
import { plainCount } from './plain-count';
import { randomBoard } from './random-board';

const NINE = '....MDCCT XX..MD..T .SSS.O.F. B...IO.F. BRRRIQ.EP .K.UUQ.EP .K.LL..YY NN.VJJ.GG ...VWWHH.'.split(' ');

const transposed = (rows: string[]): string[] => [...rows[0]].map((_, col) => rows.map((row) => row[col]).join(''));
const mirrored = (rows: string[]): string[] => rows.map((row) => [...row].reverse().join(''));

/** A 6×6 board in the top right corner of a 12×12 one that is otherwise walls. */
const walledIn = (board: string): State =>
  start(Array.from({ length: 12 }, (_, row) => board.slice(6 * row, 6 * row + 6).padStart(12, 'x')).join('/'));

const crowded = (seed: number): State =>
  unwrap(
    create(randomBoard({ rows: 12, cols: 12, exit: 'right', count: 44, lengths: [2, 2, 2, 3, 3] }, new Random(seed))),
  );

describe('the shortest solution', () => {
  it.each([
    ['right', NINE],
    ['left', mirrored(NINE)],
    ['bottom', transposed(NINE)],
    ['top', transposed(mirrored(NINE))],
  ] as const)('of a 9×9 board of 24 vehicles is found with the exit at the %s', (exit, board) => {
    const state = unwrap(create({ board, exit }));
    expect(play(state, unwrap(solve(state)))).toMatchObject({ status: 'won', moves: 15 });
  });

  it('of a 6×6 board is as long inside a 12×12 one', () => {
    const state = walledIn(SIXTY_MOVES);
    expect(play(state, unwrap(solve(state)))).toMatchObject({ status: 'won', moves: 60 });
  });

  it('carries on with the vehicle that slid last', () => {
    const state = play(start('..B.....C/AAB.....C/........./........./.........'), slides('C+1'));
    expect(play(state, unwrap(solve(state))).moves).toBe(3);
  });

  it('of an 8×8 board is found when a breadth-first search would pass the limit', () => {
    const state = start('BB..CC../..DD..EE/AA.F..G./...F..G./.HH..II./JJ..KK../..LL..MM/NN...PP.');
    expect(errorOf(countPositions(state, { maxStates: 200 })).code).toBe('state-limit');
    expect(solve(state, { maxStates: 200 })).toMatchObject({ value: { length: unwrap(solve(state)).length } });
  });
});

it('finds a short solution to a crowded 12×12 board', () => {
  const state = crowded(14);
  const solution = unwrap(solve(state, { optimal: false, maxStates: 5000 }));
  expect(play(state, solution).status).toBe('won');
  expect(solution.length).toBeLessThanOrEqual(unwrap(solve(state)).length + 2);
});

describe.each([true, false])('with optimal: %s', (optimal) => {
  it('stops at its limit', () => {
    expect(errorOf(solve(start(NINE.join('/')), { optimal, maxStates: 10 })).code).toBe('state-limit');
  });

  it('proves a board unsolvable without visiting its positions', () => {
    // P, Q, R and S lock each other in place, and Q stands in the hero's way.
    const state = start('BB.CC...x/EE...xPPQ/AA....S.Q/FF....SRR/GG.HH.xI./JJ.KK..I./MM.NN.TT.');
    expect(errorOf(countPositions(state, { maxStates: 10_000 })).code).toBe('state-limit');
    expect(errorOf(solve(state, { optimal, maxStates: 100 })).code).toBe('unsolvable');
  });
});

it('counts the positions of a large board, up to its limit exactly', () => {
  const state = start('..B...C..D/AAB...C..D/...EEE....');
  const count = plainCount(state);
  expect(unwrap(countPositions(state, { maxStates: count }))).toBe(count);
  expect(errorOf(countPositions(state, { maxStates: count - 1 })).code).toBe('state-limit');
});
