import { checkSeed, fail, ok, Random, type Result } from '@puzzle/engine';
import { legalMoves } from '../apply';
import type { Bot, Strategy } from './bot';
import { hint } from './hint';
import { lookAhead } from './look-ahead';

export const BOT_NAMES = ['random', 'greedy', 'lookahead'] as const;
export type BotName = (typeof BOT_NAMES)[number];

const STRATEGIES: Record<BotName, Strategy> = {
  random: (state, random) => random.pick(legalMoves(state)),
  greedy: hint,
  lookahead: lookAhead,
};

/** A bot with random numbers of its own. Two with the same seed play alike. */
export function createBot(name: BotName, seed = 0): Result<Bot> {
  if (!BOT_NAMES.includes(name)) return fail('invalid-options', `bot must be one of ${BOT_NAMES.join(', ')}`);
  const checked = checkSeed(seed);
  if (!checked.ok) return checked;
  const random = new Random(seed);
  return ok((state) => STRATEGIES[name](state, random));
}
