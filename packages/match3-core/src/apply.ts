import { type Failure, fail, ok, type Result, type Step } from '@puzzle/engine';
import { LOOSE } from './board/code';
import { indexAt, nameOf } from './board/layout';
import type { Event } from './event';
import { allSwaps } from './mechanics/all-swaps';
import { canSwap } from './mechanics/swaps';
import type { Move } from './move';
import type { Place } from './piece';
import { isState, notAState, type State } from './state';
import { playTurn } from './turn/play-turn';
import { Turn } from './turn/turn';

/** Every legal swap once, with `from` above or left of `to`. Empty once the game is over. */
export function legalMoves(state: State): readonly Move[] {
  if (!isState(state) || state.status !== 'playing') return [];
  const { codes, level } = state.inner;
  return allSwaps(level.layout, codes, level.colors);
}

/** Checked by hand: a schema would take longer than the move itself. */
function checkPlace(state: State, place: Place | undefined, field: string): Failure | undefined {
  if (!place || !Number.isInteger(place.row) || !Number.isInteger(place.col)) {
    return fail('invalid-move', `move.${field} must be { row, col } in whole numbers`);
  }
  const { row, col } = place;
  if (row >= 0 && row < state.rows && col >= 0 && col < state.cols) return undefined;
  return fail('off-board', `move.${field} is ${nameOf(place)}, which is off the board`);
}

/** Plays a swap and all that follows from it. An illegal one costs nothing. */
export function apply(state: State, move: Move): Result<Step<State, Event>> {
  if (!isState(state)) return notAState();
  const error = checkPlace(state, move?.from, 'from') ?? checkPlace(state, move.to, 'to');
  if (error) return error;
  if (state.status !== 'playing') return fail('game-over', `the game is already ${state.status}`);
  if (Math.abs(move.from.row - move.to.row) + Math.abs(move.from.col - move.to.col) !== 1) {
    return fail('not-adjacent', `${nameOf(move.from)} and ${nameOf(move.to)} are not neighbours`);
  }
  const { codes, level } = state.inner;
  const { stride } = level.layout;
  const from = indexAt(stride, move.from.row, move.from.col);
  const to = indexAt(stride, move.to.row, move.to.col);
  if (!(codes[from] & codes[to] & LOOSE)) {
    return fail('not-movable', `${nameOf(codes[from] & LOOSE ? move.to : move.from)} holds no piece that can move`);
  }
  if (!canSwap(codes, from, to - from, move.from.row === move.to.row ? stride : 1)) {
    return fail('no-match', `swapping ${nameOf(move.from)} with ${nameOf(move.to)} makes no match`);
  }
  const turn = new Turn(state);
  playTurn(turn, from, to);
  return ok({ state: turn.toState(), events: turn.events });
}
