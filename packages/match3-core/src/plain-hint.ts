// Apart from `plain-api.ts`, so that a page can download the bot later than the rules.
import type { Move, Tap } from './action';
import { hint as bestMove } from './bots/hint';
import type { OpenState, State } from './state';

/** The move whose first wave does most for the goals, or none once the game is over. A position always gives the same. */
export const hint = bestMove as {
  (state: State): Move | undefined;
  (state: OpenState): Move | Tap | undefined;
  (state: State): Move | undefined;
};
