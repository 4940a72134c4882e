import type { BoardText, Rules } from '@puzzle/engine';
import { type Cell, cells, formatBoard } from './cells';
import { type Config, configKey } from './config';
import { create } from './create';
import type { Event } from './event';
import { apply, legalMoves, type Move } from './move';
import { replay } from './replay';
import { deserialize, serialize } from './save';
import { RULES, VERSION } from './stamp';
import { rankOf, type State } from './state';

/** The API that all cores share, as one value. Unlike `import *`, it keeps the tools out of a bundle. */
// The last type is the one that generic code infers, so a board that such code hands back stays text.
export const rules: Rules<Config<BoardText>, State, Move, Event, Cell> & Rules<Config, State, Move, Event, Cell> = {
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
