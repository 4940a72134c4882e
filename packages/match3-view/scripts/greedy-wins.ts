import { type OpenConfig, unwrap } from '@puzzle/match3-core';
import { rules } from './shipped-rules';

/** The proof that a deal can be won. */
export function greedyWins(config: OpenConfig, seed: number): boolean {
  const bot = unwrap(rules.createBot('greedy'));
  let state = unwrap(rules.create(config, seed));
  for (let move = bot(state); move; move = bot(state)) state = unwrap(rules.apply(state, move)).state;
  return state.status === 'won';
}
