import { ok, type Result, type Step, withoutState } from '@puzzle/engine';
import type { Action, BoosterAction, Move, Stop, Tap } from './action';
import type { OpenEvent } from './event';
import { actionsOf, swapsOf } from './play/legal-actions';
import { guarded } from './plug-in/guarded';
import { isState, type OpenState, stateError } from './state';
import { checkOtherAction, checkSwap } from './turn/check-action';
import { playMove, playOtherAction } from './turn/play-action';
import { Turn } from './turn/turn';

/** Every legal swap once, with `from` above or left of `to`. Empty once the game is over. */
export const legalMoves = (state: OpenState): readonly Move[] =>
  isState(state) ? swapsOf(state) : withoutState(state, []);

/** The swaps, then the taps, the boosters and the stop. A game lost for want of moves still has its booster of moves. */
export const legalActions = (state: OpenState): readonly Action[] =>
  isState(state) ? actionsOf(state) : withoutState(state, []);

/** An object with `from` and no known `use` is a swap, whatever else its program has put on it. */
function isOtherAction(action: Action): action is Tap | BoosterAction | Stop {
  if (typeof action !== 'object' || !action) return false;
  return 'from' in action
    ? 'use' in action && action.use === 'swap'
    : 'use' in action || 'tap' in action || 'stop' in action;
}

function play(state: OpenState, action: Action): Result<Step<OpenState, OpenEvent>> {
  const isOther = isOtherAction(action);
  const error = isOther ? checkOtherAction(state, action) : checkSwap(state, action, true);
  if (error) return error;
  const turn = new Turn(state);
  if (isOther) playOtherAction(turn, action);
  else playMove(turn, action);
  return ok({ state: turn.toState(), events: turn.events });
}

/** Plays an action and all that follows from it. An illegal one costs nothing. */
export function apply(state: OpenState, action: Action): Result<Step<OpenState, OpenEvent>> {
  if (!isState(state)) return stateError(state);
  return state.inner.level.plugIns.length ? guarded(() => play(state, action)) : play(state, action);
}
