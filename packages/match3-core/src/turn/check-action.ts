import { type Failure, fail } from '@puzzle/engine';
import { type Action, BOOSTERS, type BoosterAction, type Move } from '../action';
import { isLooseSpecial, LOOSE } from '../board/code';
import { cellAt, nameOf } from '../board/layout';
import type { Place } from '../piece';
import { hammerCanHit, takesMoreMoves } from '../play/legal-actions';
import { canSwap } from '../play/swaps';
import type { OpenState } from '../state';

/** Checked by hand: a schema would take longer than the move itself. */
function checkPlace(state: OpenState, place: Place | undefined, field: string): Failure | undefined {
  if (!place || !Number.isInteger(place.row) || !Number.isInteger(place.col)) {
    return fail('invalid-move', `move.${field} must be { row, col } in whole numbers`);
  }
  const { row, col } = place;
  if (row >= 0 && row < state.rows && col >= 0 && col < state.cols) return undefined;
  return fail('off-board', `move.${field} is ${nameOf(place)}, which is off the board`);
}

const checkPlaying = ({ status }: OpenState): Failure | undefined =>
  status === 'playing' ? undefined : fail('game-over', `the game is already ${status}`);

export function checkSwap(state: OpenState, move: Move, needsMatch: boolean): Failure | undefined {
  const error = checkPlace(state, move?.from, 'from') ?? checkPlace(state, move.to, 'to') ?? checkPlaying(state);
  if (error) return error;
  if (Math.abs(move.from.row - move.to.row) + Math.abs(move.from.col - move.to.col) !== 1) {
    return fail('not-adjacent', `${nameOf(move.from)} and ${nameOf(move.to)} are not neighbours`);
  }
  const { codes, level } = state.inner;
  const from = cellAt(level.layout, move.from);
  const to = cellAt(level.layout, move.to);
  if (!(codes[from] & codes[to] & LOOSE)) {
    return fail('not-movable', `${nameOf(codes[from] & LOOSE ? move.to : move.from)} holds no piece that can move`);
  }
  if (!needsMatch || canSwap(level, codes, from, to - from, move.from.row === move.to.row ? level.layout.stride : 1))
    return undefined;
  return fail('no-match', `swapping ${nameOf(move.from)} with ${nameOf(move.to)} makes no match`);
}

function checkTap(state: OpenState, at: Place): Failure | undefined {
  const { codes, level } = state.inner;
  if (!level.tapped) return fail('not-allowed', 'a tap needs config.firing to be "tap"');
  const error = checkPlace(state, at, 'tap') ?? checkPlaying(state);
  if (error || isLooseSpecial(codes[cellAt(level.layout, at)])) return error;
  return fail('nothing-to-hit', `${nameOf(at)} holds no special that is free to go off`);
}

function checkBooster(state: OpenState, action: BoosterAction): Failure | undefined {
  const { inner } = state;
  if (!BOOSTERS.includes(action.use)) return fail('invalid-move', `move.use must be one of ${BOOSTERS.join(', ')}`);
  if (!state.boosters[action.use]) return fail('no-booster', `this game has no ${action.use} booster left`);
  if (action.use === 'swap') return checkSwap(state, action, false);
  if (action.use === 'moves' && takesMoreMoves(state)) return undefined;
  if (action.use !== 'hammer') return checkPlaying(state);
  const error = checkPlace(state, action.at, 'at') ?? checkPlaying(state);
  if (error || hammerCanHit(inner, cellAt(inner.level.layout, action.at))) return error;
  return fail('nothing-to-hit', `${nameOf(action.at)} holds nothing that a hammer can hit`);
}

/** Why an action other than a plain swap cannot be played, if it cannot. */
export function checkOtherAction(state: OpenState, action: Exclude<Action, Move> | BoosterAction): Failure | undefined {
  if ('use' in action) return checkBooster(state, action);
  if ('tap' in action) return checkTap(state, action.tap);
  if (action.stop !== true) return fail('invalid-move', 'move.stop must be true');
  return state.inner.level.stoppable ? checkPlaying(state) : fail('not-allowed', 'a stop needs config.stoppable');
}
