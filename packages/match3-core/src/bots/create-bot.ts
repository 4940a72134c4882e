import { checkSeed, fail, ok, Random, type Result, withoutState } from '@puzzle/engine';
import { movesOf } from '../play/legal-actions';
import { guarded } from '../plug-in/guarded';
import { isState } from '../state';
import type { OpenBot, Strategy } from './bot';
import { lookAhead } from './look-ahead';
import { rateMoves } from './rate-moves';

export const BOT_NAMES = ['random', 'greedy', 'lookahead'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const STRATEGIES: Record<BotName, Strategy> = {
  random: (state, random) => random.pick(movesOf(state)),
  greedy: (state) => rateMoves(state)[0]?.move,
  lookahead: lookAhead,
};

/** A bot with random numbers of its own. Two with the same seed play alike, and none uses a booster. */
export function createBot(name: BotName, seed = 0): Result<OpenBot> {
  if (!BOT_NAMES.includes(name)) return fail('invalid-options', `bot must be one of ${BOT_NAMES.join(', ')}`);
  const checked = checkSeed(seed);
  if (!checked.ok) return checked;
  const random = new Random(seed);
  return ok((state) => {
    if (!isState(state)) return withoutState(state, undefined);
    const chosen = guarded(() => ok(STRATEGIES[name](state, random)));
    return chosen.ok ? chosen.value : undefined;
  });
}
