import { type BoardText, type GameRecord, type Result, replayWith } from '@puzzle/engine';
import type { Config } from './config';
import { apply, type Move } from './move';
import { RULES, VERSION } from './stamp';
import { create, type State } from './state';

/** The state at the end of a record. */
export const replay = (record: GameRecord<Config<BoardText>, Move>): Result<State> =>
  replayWith({ RULES, VERSION, create, apply }, record);
