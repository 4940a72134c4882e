import type { Rules } from '@puzzle/engine';
import { apply, legalMoves } from './apply';
import { type Cell, cells, formatBoard } from './cells';
import type { Config } from './config/config';
import { configKey } from './config/config-key';
import { create } from './create';
import type { Event } from './event';
import type { Move } from './move';
import { replay } from './replay';
import { deserialize, serialize } from './save';
import { RULES, VERSION } from './stamp';
import { rankOf, type State } from './state';

/** The API that all cores share, as one value. Unlike `import *`, it keeps the tools out of a bundle. */
export const rules: Rules<Config, State, Move, Event, Cell> = {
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
