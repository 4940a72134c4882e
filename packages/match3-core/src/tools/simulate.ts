import { ok, type Quantiles, quantilesOf, type Rate, type Result, validate, wilson } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { CustomBot } from '../bots/bot';
import { BOT_NAMES, type BotName } from '../bots/create-bot';
import type { OpenConfig } from '../config/config';
import { type Available, readLevel } from '../config/read-level';
import { type Outcome, playDeals } from './play-deals';

export interface SimulateOptions<Who = BotName> {
  /** `'greedy'` by default. */
  readonly bot?: Who;
  /** 200 by default. */
  readonly deals?: number;
  /** Chooses the deals, which are the same for every bot. 0 by default. */
  readonly seed?: number;
  /** A game is stopped after so many moves: 500 by default, or the level's limit if that is more. */
  readonly maxMoves?: number;
  /** Called after each deal, with how many are done. */
  readonly onProgress?: (done: number) => void;
}

/** How one bot fared on one level. */
export interface Simulation<Name = BotName> {
  readonly bot: Name;
  readonly deals: number;
  readonly wins: number;
  /** `null` for an endless level, which has no goal. */
  readonly winRate: Rate | null;
  readonly score: Quantiles;
  /** Of the games won, or `null` with none. `spareMoves` is also `null` with no move limit. */
  readonly winningScore: Quantiles | null;
  readonly spareMoves: Quantiles | null;
  /** The length of a game. */
  readonly moves: Quantiles;
  /** The games that were stopped at `maxMoves`, and that ended on a board with no arrangement. Neither is a win. */
  readonly capped: number;
  readonly deadBoards: number;
}

export const DEFAULT_DEALS = 200;
export const MAX_DEALS = 100_000;
export const MAX_RUN = 100_000;
const DEFAULT_RUN = 500;

const whole = (min: number, max: number): z.ZodMiniType<number | undefined> =>
  z.optional(z.int().check(z.minimum(min), z.maximum(max)));

const isFunction = (value: unknown): boolean => typeof value === 'function';

export const defaultRun = (limit = 0): number => Math.max(DEFAULT_RUN, limit);

/** The options that say who plays which deals. */
export const botOptions = (): Record<string, z.ZodMiniType> => ({
  bot: z.optional(
    z.custom(
      (bot) => isFunction(bot) || BOT_NAMES.includes(bot as BotName),
      `must be ${BOT_NAMES.map((name) => `"${name}"`).join(' or ')}, or a function`,
    ),
  ),
  deals: whole(1, MAX_DEALS),
  seed: whole(0, 0xffff_ffff),
});

export function summarise<Name>(
  bot: Name,
  { goals = [], moves: limit }: OpenConfig,
  games: readonly Outcome[],
): Simulation<Name> {
  const deals = games.length;
  const won = games.filter(({ status }) => status === 'won');
  return {
    bot,
    deals,
    wins: won.length,
    winRate: goals.length ? wilson(won.length, deals) : null,
    score: quantilesOf(games.map(({ score }) => score)),
    winningScore: won.length ? quantilesOf(won.map(({ score }) => score)) : null,
    spareMoves: won.length && limit ? quantilesOf(won.map(({ spareMoves }) => spareMoves)) : null,
    moves: quantilesOf(games.map(({ moves }) => moves)),
    capped: games.filter(({ status }) => status === 'playing').length,
    deadBoards: games.filter(({ ending }) => ending === 'no-arrangement').length,
  };
}

export function simulateWith(
  available: Available,
  config: OpenConfig,
  options: SimulateOptions<BotName | CustomBot> = {},
): Result<Simulation<BotName | 'custom'>> {
  const level = readLevel(config, available);
  if (!level.ok) return level;
  const onlyHere = { maxMoves: whole(1, MAX_RUN), onProgress: z.optional(z.custom(isFunction, 'must be a function')) };
  const checked = validate(z.strictObject({ ...botOptions(), ...onlyHere }), options, 'options', 'invalid-options');
  if (!checked.ok) return checked;
  const { bot = 'greedy', deals = DEFAULT_DEALS, seed = 0, maxMoves = defaultRun(config.moves), onProgress } = options;
  const games = playDeals(level.value, bot, { seed, first: 0, end: deals, maxMoves }, onProgress);
  return games.ok ? ok(summarise(typeof bot === 'string' ? bot : 'custom', config, games.value)) : games;
}
