import type { Move } from '../move';
import type { State } from '../state';
import { rateMoves } from './rate-moves';

/** The move whose first wave does most for the goals, or none once the game is over. A position always gives the same. */
export const hint = (state: State): Move | undefined => rateMoves(state)[0]?.move;
