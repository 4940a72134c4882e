import { legalMoves, type Move } from '../move';
import type { State } from '../state';

/** A good move, or none once the game is over. The same board always gives the same one. */
export const hint = (state: State): Move | undefined => legalMoves(state)[0];
