import { type GameRecord, type Result, replayWith } from '@puzzle/engine';
import { apply } from './apply';
import type { Config } from './config/config';
import { create } from './create';
import type { Move } from './move';
import { RULES, VERSION } from './stamp';
import type { State } from './state';

/** The state at the end of a record. */
export const replay = (record: GameRecord<Config, Move>): Result<State> =>
  replayWith({ RULES, VERSION, create, apply }, record);
