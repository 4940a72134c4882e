import {
  apply,
  type Config,
  cells,
  configKey,
  create,
  deserialize,
  type Event,
  formatBoard,
  legalMoves,
  type Move,
  RULES,
  rankOf,
  replay,
  type State,
  serialize,
  VERSION,
} from '@puzzle/slide-core';
import type { Rules } from '@puzzle/three-kit/rules';

/** Named one by one, which keeps the solver and the generator out of the page's download. */
export const rules: Rules<Config, State, Move, Event> = {
  RULES,
  VERSION,
  create,
  legalMoves,
  apply,
  serialize,
  deserialize,
  replay,
  cells,
  rankOf,
  formatBoard,
  configKey,
};
