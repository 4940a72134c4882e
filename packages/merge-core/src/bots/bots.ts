import { checkSeed, fail, ok, Random, type Result } from '@puzzle/engine';
import { legalMoves, type Move, type OpenMove } from '../move';
import type { OpenState, State } from '../state';
import { search } from './search';

export const BOT_NAMES = ['random', 'greedy', 'lookahead'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Chooses a move, or none once the game is over. */
export type Bot = (state: State) => Move | undefined;

export type OpenBot = (state: OpenState) => OpenMove | undefined;

/** The package's own bots play any game, and choose a `Move` in the game of a `Config`. */
export interface OwnBot {
  (state: State): Move | undefined;
  (state: OpenState): OpenMove | undefined;
  (state: State): Move | undefined;
}

/** A good move, always the same for a position: the look-ahead bot's. */
export const hint = ((state: OpenState) => search(state, 3, 8)) as OwnBot;

/** Two bots with the same seed play alike. */
export function createBot(name: BotName, seed = 0): Result<OwnBot> {
  if (!BOT_NAMES.includes(name)) return fail('invalid-options', `bot must be one of ${BOT_NAMES.join(', ')}`);
  const checked = checkSeed(seed);
  if (!checked.ok) return checked;
  const random = new Random(seed);
  const bots: Record<BotName, OpenBot> = {
    random: (state) => random.pick(legalMoves(state)),
    greedy: (state) => search(state, 1, 1),
    lookahead: hint,
  };
  return ok(bots[name] as OwnBot);
}
