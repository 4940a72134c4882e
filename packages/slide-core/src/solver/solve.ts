import { fail, notAState, ok, type Result, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { facingRight, turnedBack } from '../facing-right';
import type { Move } from '../move';
import { isState, type State } from '../state';
import { MAX_SIZE } from './lane-table';
import { limitFor } from './large/position-tree';
import { shortestWin, shortWin } from './large/solve-large';
import { limitOf, limitShape, overLimit, type SearchOptions } from './limit';
import { solveSmall } from './solve-small';
import type { Verdict } from './verdict';
import { findFixedBlocker } from './way-out';

export interface SolveOptions extends SearchOptions {
  /** With `false`, a short solution will do, which a large board gives far sooner than the shortest. */
  readonly optimal?: boolean;
}

const optionsSchema = z.strictObject({ ...limitShape, optimal: z.optional(z.boolean()) });

/** A breadth-first search of this many positions is as quick as looking for a short solution and shortening it. */
const QUICK_STATES = 600_000;

function findWin(state: State, maxStates: number, optimal: boolean): Verdict {
  if (state.size <= MAX_SIZE) {
    const verdict = solveSmall(state, optimal ? maxStates : Math.min(maxStates, QUICK_STATES));
    if (verdict !== 'over-limit') return verdict;
  }
  const limit = limitFor(state, maxStates);
  return optimal ? shortestWin(state, state.lastPiece, limit) : shortWin(state, limit);
}

const unsolvable = (cause: string): Result<never> => fail('unsolvable', `the board cannot be solved: ${cause}`);

/**
 * The slides that win with the lowest final `state.moves`, and among those the fewest slides. With
 * `optimal: false` they may be a few more.
 * Fails with `unsolvable`, or with `state-limit` when it cannot tell within `maxStates` positions.
 */
export function solve(state: State, options: SolveOptions = {}): Result<readonly Move[]> {
  if (!isState(state)) return notAState(state);
  const checked = validate(optionsSchema, options, 'options', 'invalid-options');
  if (!checked.ok) return checked;
  if (state.status === 'won') return ok([]);
  const turned = facingRight(state);
  const blocker = findFixedBlocker(turned);
  if (blocker) return unsolvable(`${blocker} stands between the hero and the exit`);
  const maxStates = limitOf(checked.value);
  const verdict = findWin(turned, maxStates, checked.value.optimal ?? true);
  if (verdict === 'unsolvable') return unsolvable("no moves clear the hero's way");
  if (verdict === 'over-limit') return overLimit(state.size > MAX_SIZE ? limitFor(state, maxStates) : maxStates);
  return ok(turned === state ? verdict : verdict.map((move) => turnedBack(state, move)));
}
