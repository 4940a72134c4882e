import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countPositions, legalMoves, type State, solve, unwrap } from '../src/index';
import { errorOf, MANY_POSITIONS, play, SIXTY_MOVES, slides, start } from './boards';
import { plainCount } from './plain-count';
import { checkSolver } from './solver-properties';

describe('solve', () => {
  it.each([
    [0, '.... ..AA .... ....'],
    [1, '.... AA.. .... ....'],
    [2, '..Q. XXQ. .... AA..'],
    [15, MANY_POSITIONS],
    [60, SIXTY_MOVES],
  ])('wins in %i moves on %s', (moves, board) => {
    const solution = unwrap(solve(start(board)));
    expect(solution).toHaveLength(moves);
    expect(play(start(board), solution)).toMatchObject({ status: 'won', moves });
  });

  it('carries on with the vehicle that slid last, which costs no move', () => {
    const state = play(start('..BC. AABC. ..... ..... .....'), slides('C+1'));
    expect(unwrap(solve(state))[0].piece).toBe('C');
    expect(play(state, unwrap(solve(state))).moves).toBe(3);
  });

  it.each([
    ['.... AA.x .... ....', 'a wall'],
    ['..... AA.BB ..... ..... .....', 'vehicle B'],
    ['..B. AAB. ..B. ....', 'no moves'],
  ])('says why %s cannot be solved', (board, cause) => {
    expect(errorOf(solve(start(board)))).toEqual({ code: 'unsolvable', message: expect.stringContaining(cause) });
  });

  it('stops at its limit', () => {
    expect(errorOf(solve(start(SIXTY_MOVES), { maxStates: 100 })).code).toBe('state-limit');
    expect(errorOf(solve(start(SIXTY_MOVES), { maxStates: 0 })).code).toBe('invalid-options');
  });
});

it('counts positions up to its limit exactly', () => {
  expect(unwrap(countPositions(start(MANY_POSITIONS), { maxStates: 541_934 }))).toBe(541_934);
  expect(errorOf(countPositions(start(MANY_POSITIONS), { maxStates: 541_933 })).code).toBe('state-limit');
});

const piece = fc.record({
  cell: fc.noBias(fc.nat(63 * 63)),
  length: fc.noBias(fc.constantFrom(1, 2, 2, 2, 2, 3, 3, 4, 5)),
  isVertical: fc.noBias(fc.boolean()),
});

/** Crowded boards of every size, a few slides into a game. A piece of length 1 is a wall. */
const games = fc
  .tuple(
    fc.noBias(fc.integer({ min: 4, max: 8 })),
    fc.noBias(fc.nat(999)),
    fc.array(piece, { minLength: 86, maxLength: 86 }),
    fc.array(fc.nat(), { maxLength: 3 }),
  )
  .map(([size, heroSpot, pieces, picks]): State => {
    const [row, col] = [heroSpot % size, Math.floor(heroSpot / size) % (size - 2)];
    const grid = Array<string>(size * size).fill('.');
    grid.fill('A', row * size + col, row * size + col + 2);
    const letters = [...'BCDEFGHIJKLMNPQRSTUVWYZ'];
    for (const { cell, length, isVertical } of pieces.slice(0, size ** 3 / 6)) {
      const first = cell % grid.length;
      const under = Array.from({ length }, (_, along) => first + along * (isVertical ? size : 1));
      const fits = (isVertical || (first % size) + length <= size) && under.every((at) => grid[at] === '.');
      const sealsTheExit = (length === 1 || !isVertical) && Math.floor(first / size) === row && first % size > col;
      if (!fits || sealsTheExit) continue;
      // A long vehicle across the hero's row can seldom leave it, and a test of dead boards proves little.
      if (isVertical && length > 2 && under.some((at) => Math.floor(at / size) === row)) continue;
      const sign = length === 1 ? 'x' : (letters.pop() ?? 'x');
      for (const at of under) grid[at] = sign;
    }
    return picks.reduce(
      (state, pick) => {
        const moves = legalMoves(state);
        return moves.length ? play(state, [moves[pick % moves.length]]) : state;
      },
      start(grid.join('')),
    );
  });

// The plain count is slow, so it gets only boards that are small for the job.
const quickToCount = games.filter((state) => countPositions(state, { maxStates: 1000 }).ok);

describe('on random boards', () => {
  it('solve agrees with a plain search, for every shape and exit', () => {
    const { solved, unsolvable } = checkSolver(300, 300);
    expect(new Set(solved.map(({ exit }) => exit)).size).toBe(4);
    expect(solved.filter(({ size }) => size > 8).length).toBeGreaterThan(5);
    expect(solved.filter(({ size }) => size <= 8).length).toBeGreaterThan(5);
    expect(unsolvable).toBeGreaterThan(5);
  });

  it('countPositions agrees with a plain count', () => {
    const property = fc.property(quickToCount, (state) => {
      expect(unwrap(countPositions(state))).toBe(plainCount(state));
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });
});
