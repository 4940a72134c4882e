import { randomBytes } from 'node:crypto';
import { type GameRecord, unwrap } from '@puzzle/engine';
import { apply, configKey, create, createBot, type Move, RULES, VERSION } from '@puzzle/merge-core';
import type { ListKey } from '../src/ids';
import { call, type Task } from './measure';

export interface Game {
  readonly record: GameRecord;
  readonly score: number;
}

/** The all-time list of City Blocks. */
export const CITIES: ListKey = { rules: RULES, version: VERSION, configKey: unwrap(configKey({})) };

export function playCity(seed: number): Game {
  const bot = unwrap(createBot('greedy'));
  const moves: Move[] = [];
  let state = unwrap(create({}, seed));
  for (let move = bot(state); move; move = bot(state)) {
    moves.push(move);
    state = unwrap(apply(state, move)).state;
  }
  return { record: { rules: RULES, version: VERSION, config: {}, seed, moves }, score: state.score };
}

/** Each game comes from a new player, so it adds an entry to both its lists. */
export function sender(url: string, games: readonly Game[]): Task {
  const records = games.map(({ record }) => JSON.stringify(record));
  let sent = 0;
  return () => {
    const record = records[sent++ % records.length];
    const body = `{"player":"${randomBytes(16).toString('hex')}","name":"New","record":${record}}`;
    return call(`${url}/scores`, { method: 'POST' }, body);
  };
}
