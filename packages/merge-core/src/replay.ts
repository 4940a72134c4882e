import { type GameRecord, type Result, replayWith } from '@puzzle/engine';
import type { OpenConfig } from './config/config';
import { create } from './create';
import { apply, type OpenMove } from './move';
import { RULES, VERSION } from './stamp';
import type { OpenState } from './state';

export const replay = (record: GameRecord<OpenConfig, OpenMove>): Result<OpenState> =>
  replayWith({ RULES, VERSION, create, apply }, record);
