import { checkSeed, fail, ok, Random, type Result } from '@puzzle/engine';
import { legalMoves, type Move } from '../move';
import type { State } from '../state';
import { search } from './search';

export const BOT_NAMES = ['random', 'greedy', 'lookahead'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Chooses a move, or none once the game is over. */
export type Bot = (state: State) => Move | undefined;

/** A good move, always the same for a position: the look-ahead bot's. */
export const hint: Bot = (state) => search(state, 3, 8);

/** Two bots with the same seed play alike. */
export function createBot(name: BotName, seed = 0): Result<Bot> {
  if (!BOT_NAMES.includes(name)) return fail('invalid-options', `bot must be one of ${BOT_NAMES.join(', ')}`);
  const checked = checkSeed(seed);
  if (!checked.ok) return checked;
  const random = new Random(seed);
  const bots: Record<BotName, Bot> = {
    random: (state) => random.pick(legalMoves(state)),
    greedy: (state) => search(state, 1, 1),
    lookahead: hint,
  };
  return ok(bots[name]);
}
