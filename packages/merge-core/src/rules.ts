import type { BoardText, Rules } from '@puzzle/engine';
import type { Cell, OpenCell } from './cell';
import { cells, formatBoard } from './cells';
import type { Config, OpenConfig } from './config/config';
import { configKey } from './config/config-key';
import { create } from './create';
import type { Event, OpenEvent } from './event';
import { apply, legalMoves, type Move, type OpenMove } from './move';
import { replay } from './replay';
import { deserialize, serialize } from './save';
import { RULES, VERSION } from './stamp';
import { type OpenState, rankOf, type State } from './state';

/** The API that all cores share, as one value. Unlike `import *`, it keeps the tools out of a bundle. */
export const openRules: Rules<OpenConfig, OpenState, OpenMove, OpenEvent, OpenCell> = {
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

/** The same, typed for the games of a `Config`. */
// The last type is the one that generic code infers, so a board that such code hands back stays text.
export const rules = openRules as Rules<Config<BoardText>, State, Move, Event, Cell> &
  Rules<Config, State, Move, Event, Cell>;
