import { Random } from '@puzzle/engine';
import fc from 'fast-check';
import { expect } from 'vitest';
import { facingRight, turnedBack } from '../src/facing-right';
import { create, legalMoves, type Move, type State, solve, unwrap } from '../src/index';
import { EXITS } from '../src/lot';
import { shortestWin, shortWin } from '../src/solver/large/solve-large';
import type { Verdict } from '../src/solver/verdict';
import { play } from './boards';
import { plainBest } from './plain-best';
import { randomBoard } from './random-board';

const LIMIT = 1_000_000;
const LENGTHS = [1, 2, 2, 2, 2, 2, 2, 3, 3, 4];

const side = fc.noBias(fc.integer({ min: 3, max: 12 }));

/** Crowded boards of every shape, with the exit on any side, a few slides into a game. */
const games = fc.tuple(side, side, fc.noBias(fc.nat())).map(([rows, cols, seed]): State => {
  const random = new Random(seed);
  const count = Math.ceil((rows * cols * (24 + random.below(14))) / 100);
  let state = unwrap(create(randomBoard({ rows, cols, exit: random.pick(EXITS), count, lengths: LENGTHS }, random)));
  for (let left = random.below(3); left > 0; left--) {
    const moves = legalMoves(state);
    const next = moves.length ? play(state, [random.pick(moves)]) : state;
    if (next.status === 'playing') state = next;
  }
  return state;
});

/** What each search says. Those for large boards are also called directly, so that they meet small, deep boards. */
function verdictsOn(state: State): Record<'best' | 'short', (readonly Move[] | string)[]> {
  const solved = (optimal: boolean): readonly Move[] | string => {
    const solution = solve(state, { optimal });
    return solution.ok ? solution.value : solution.error.code;
  };
  const turned = facingRight(state);
  const back = (found: Verdict): Verdict =>
    typeof found === 'string' ? found : found.map((move) => turnedBack(state, move));
  return {
    best: [solved(true), back(shortestWin(turned, state.lastPiece, LIMIT))],
    short: [solved(false), back(shortWin(turned, LIMIT))],
  };
}

/**
 * Compares the searches with a plain one on `runs` boards that it settles within `plainLimit` positions.
 * Gives the boards that took more than two slides, and how many were unsolvable.
 */
export function checkSolver(runs: number, plainLimit: number): { solved: State[]; unsolvable: number } {
  const met = { solved: [] as State[], unsolvable: 0 };
  const property = fc.property(games, (state) => {
    const plain = plainBest(state, plainLimit);
    if (plain === 'too-large') return fc.pre(false);
    const { best, short } = verdictsOn(state);
    if (plain === 'unsolvable') {
      met.unsolvable++;
      return void expect([...best, ...short]).toEqual(Array(4).fill('unsolvable'));
    }
    for (const found of [...best, ...short]) {
      if (typeof found === 'string') return expect.unreachable(found);
      const { status, moves } = play(state, found);
      expect(status).toBe('won');
      if (best.includes(found)) expect({ moves, slides: found.length }).toEqual(plain);
    }
    if (plain.slides > 2) met.solved.push(state);
  });
  fc.assert(property, { seed: runs, numRuns: runs, endOnFailure: true });
  return met;
}
