import type { Rules } from '@puzzle/engine';
import type { Move } from './action';
import { legalMoves } from './apply';
import type { Cell } from './cell';
import { formatBoard } from './cells';
import type { Config } from './config/config';
import type { Event } from './event';
import { apply, cells, configKey, create, deserialize, replay } from './plain-api';
import { serialize } from './save';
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
