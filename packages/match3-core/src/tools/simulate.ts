import {
  ok,
  type Quantiles,
  quantilesOf,
  Random,
  type Rate,
  type Result,
  unwrap,
  validate,
  wilson,
} from '@puzzle/engine';
import * as z from 'zod/mini';
import { apply } from '../apply';
import type { Bot } from '../bots/bot';
import { BOT_NAMES, type BotName, createBot } from '../bots/create-bot';
import type { Config } from '../config/config';
import { readLevel } from '../config/read-level';
import { deal } from '../create';
import type { State } from '../state';

export interface SimulateOptions {
  /** `'greedy'` by default. */
  readonly bot?: BotName;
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
export interface Simulation {
  readonly bot: BotName;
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

const optionsSchema = (): z.ZodMiniType<SimulateOptions> =>
  z.strictObject({
    bot: z.optional(z.enum(BOT_NAMES)),
    deals: whole(1, MAX_DEALS),
    seed: whole(0, 0xffff_ffff),
    maxMoves: whole(1, MAX_RUN),
    onProgress: z.optional(
      z.custom<(done: number) => void>((value) => typeof value === 'function', 'must be a function'),
    ),
  });

type Outcome = Pick<State, 'status' | 'ending' | 'score' | 'moves' | 'spareMoves'>;

function playOut(start: State, bot: Bot, maxMoves: number): Outcome {
  let state = start;
  while (state.moves < maxMoves) {
    const move = bot(state);
    if (!move) break;
    state = unwrap(apply(state, move)).state;
  }
  const { status, ending, score, moves, spareMoves } = state;
  return { status, ending, score, moves, spareMoves };
}

/** Has a bot play a level on many deals. The same arguments give the same result. */
export function simulate(config: Config, options: SimulateOptions = {}): Result<Simulation> {
  const read = readLevel(config);
  if (!read.ok) return read;
  const checked = validate(optionsSchema(), options, 'options', 'invalid-options');
  if (!checked.ok) return checked;
  const level = read.value;
  const { bot = 'greedy', deals = DEFAULT_DEALS, seed = 0, onProgress } = checked.value;
  const maxMoves = checked.value.maxMoves ?? Math.max(DEFAULT_RUN, level.moves ?? 0);

  const seeds = new Random(seed);
  const games: Outcome[] = [];
  while (games.length < deals) {
    const start = deal(level, seeds.next());
    if (!start.ok) return start;
    games.push(playOut(start.value, unwrap(createBot(bot, seeds.next())), maxMoves));
    onProgress?.(games.length);
  }

  const won = games.filter(({ status }) => status === 'won');
  return ok({
    bot,
    deals,
    wins: won.length,
    winRate: level.goals.length ? wilson(won.length, deals) : null,
    score: quantilesOf(games.map(({ score }) => score)),
    winningScore: won.length ? quantilesOf(won.map(({ score }) => score)) : null,
    spareMoves: won.length && level.moves ? quantilesOf(won.map(({ spareMoves }) => spareMoves)) : null,
    moves: quantilesOf(games.map(({ moves }) => moves)),
    capped: games.filter(({ status }) => status === 'playing').length,
    deadBoards: games.filter(({ ending }) => ending === 'no-arrangement').length,
  });
}
