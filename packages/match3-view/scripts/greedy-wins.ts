import { apply, type Config, create, createBot, unwrap } from '@puzzle/match3-core';

/** The proof that a deal can be won. */
export function greedyWins(config: Config, seed: number): boolean {
  const bot = unwrap(createBot('greedy'));
  let state = unwrap(create(config, seed));
  for (let move = bot(state); move; move = bot(state)) state = unwrap(apply(state, move)).state;
  return state.status === 'won';
}
