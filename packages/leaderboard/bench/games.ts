import { type GameRecord, unwrap } from '@puzzle/engine';
import { apply, configKey, create, createBot, type Move, RULES, VERSION } from '@puzzle/merge-core';
import type { ListKey } from '../src/ids';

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
