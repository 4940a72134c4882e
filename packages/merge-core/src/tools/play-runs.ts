import { fail, ok, Random, type Result, unwrap } from '@puzzle/engine';
import * as z from 'zod/mini';
import { BOT_NAMES, type BotName, createBot, type OpenBot } from '../bots/bots';
import type { Setup } from '../config/read-config';
import { startGame } from '../create';
import { apply, type OpenMove } from '../move';
import type { OpenState } from '../state';

/** A developer's own bot. It gives any legal move, or nothing to leave the game as it is. */
export type CustomBot = (state: OpenState, random: Pick<Random, 'fraction' | 'below' | 'pick'>) => OpenMove | undefined;

export type Run = Pick<OpenState, 'status' | 'placements' | 'score' | 'highestTier'>;

/** Some of the deals that a seed stands for: those from `first`, counted from 0, up to but not including `end`. */
export interface Deals {
  readonly seed: number;
  readonly first: number;
  readonly end: number;
  readonly maxPlacements: number;
}

export const MAX_RUNS = 100_000;
/** Storing costs nothing, so a bot could do it for ever. Buying ends when the jokers do. */
const MAX_STORES_IN_A_ROW = 1000;

const isFunction = (value: unknown): boolean => typeof value === 'function';

/** The options of every tool that plays games. */
export const runOptions = (): Record<string, z.ZodMiniType> => ({
  bot: z.optional(
    z.custom(
      (bot) => isFunction(bot) || BOT_NAMES.includes(bot as BotName),
      `must be a function, or one of ${BOT_NAMES.join(', ')}`,
    ),
  ),
  runs: z.optional(z.int().check(z.minimum(1), z.maximum(MAX_RUNS))),
  seed: z.optional(z.int().check(z.minimum(0), z.maximum(0xffff_ffff))),
  onProgress: z.optional(z.custom(isFunction, 'must be a function')),
});

function botFor(bot: BotName | CustomBot, seed: number): OpenBot {
  if (typeof bot === 'string') return unwrap(createBot(bot, seed));
  const random = new Random(seed);
  // Like ours, a developer's bot cannot see what will be dealt by trying a move.
  return (state) => bot({ ...state, random: random.next() }, random);
}

function playOut(start: OpenState, bot: OpenBot, maxPlacements: number): Result<Run> {
  let [state, stores] = [start, 0];
  while (state.status === 'playing' && state.placements < maxPlacements) {
    const when = `after ${state.placements} placements`;
    let move: OpenMove | undefined;
    try {
      move = bot(state);
    } catch (error) {
      return fail('bot-failed', `the bot threw ${when}: ${(error as Error)?.message ?? error}`);
    }
    if (!move) break;
    const step = apply(state, move);
    if (!step.ok) return fail(step.error.code, `the bot's move ${when}: ${step.error.message}`);
    stores = move.type === 'store' ? stores + 1 : 0;
    if (stores > MAX_STORES_IN_A_ROW) return fail('bot-failed', `the bot does nothing but store ${when}`);
    state = step.value.state;
  }
  const { status, placements, score, highestTier } = state;
  return ok({ status, placements, score, highestTier });
}

export function playRuns(
  setup: Setup,
  bot: BotName | CustomBot,
  { seed, first, end, maxPlacements }: Deals,
  onProgress?: (done: number) => void,
): Result<Run[]> {
  const seeds = new Random(seed);
  const runs: Run[] = [];
  for (let index = 0; index < end; index++) {
    const [dealSeed, botSeed] = [seeds.next(), seeds.next()];
    if (index < first) continue;
    const run = playOut(startGame(setup, dealSeed), botFor(bot, botSeed), maxPlacements);
    if (!run.ok) return run;
    runs.push(run.value);
    onProgress?.(index + 1);
  }
  return ok(runs);
}

/** The placements of each run that was won. */
export const winsIn = (runs: readonly Run[]): number[] =>
  runs.flatMap(({ status, placements }) => (status === 'won' ? placements : []));
