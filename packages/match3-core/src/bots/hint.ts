import { ok, withoutState } from '@puzzle/engine';
import type { Move, Tap } from '../action';
import { guarded } from '../plug-in/guarded';
import { isState, type OpenState } from '../state';
import { rateMoves } from './rate-moves';

/** The move whose first wave does most for the goals, or none once the game is over. A position always gives the same. */
export function hint(state: OpenState): Move | Tap | undefined {
  if (!isState(state)) return withoutState(state, undefined);
  const best = guarded(() => ok(rateMoves(state)[0]?.move));
  return best.ok ? best.value : undefined;
}
