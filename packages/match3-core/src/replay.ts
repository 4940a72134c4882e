import { type GameRecord, type Result, replayWith } from '@puzzle/engine';
import type { Action } from './action';
import { apply } from './apply';
import type { OpenConfig } from './config/config';
import type { Available } from './config/read-level';
import { createWith } from './create';
import { RULES, VERSION } from './stamp';
import type { OpenState } from './state';

export const replayRecord = (available: Available, record: GameRecord<OpenConfig, Action>): Result<OpenState> =>
  replayWith({ RULES, VERSION, create: createWith.bind(undefined, available), apply }, record);
