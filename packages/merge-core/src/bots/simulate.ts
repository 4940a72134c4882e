import { type BoardText, ok, type Quantiles, quantilesOf, Random, type Result, unwrap, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { type Config, readConfig } from '../config';
import { create } from '../create';
import { apply } from '../move';
import type { State } from '../state';
import { BOT_NAMES, type Bot, type BotName, createBot } from './bots';

export interface SimulateOptions {
  /** `'greedy'` by default. */
  readonly bot?: BotName;
  /** 100 by default. */
  readonly runs?: number;
  /** Chooses the deals, which are the same for every bot. 0 by default. */
  readonly seed?: number;
  /** A run is stopped after so many: 10,000 by default. */
  readonly maxPlacements?: number;
  /** Called after each run, with how many are done. */
  readonly onProgress?: (done: number) => void;
}

/** How one bot fared on one config. */
export interface Simulation {
  readonly bot: BotName;
  readonly runs: number;
  /** The length of a run. */
  readonly placements: Quantiles;
  readonly score: Quantiles;
  /** For each tier from 1, the runs that reached it or a higher one. */
  readonly reached: readonly number[];
  /** The runs that were stopped at `maxPlacements`. */
  readonly capped: number;
}

export const DEFAULT_RUNS = 100;
export const MAX_RUNS = 100_000;
export const MAX_PLACEMENTS = 1_000_000;

const optionsSchema = (): z.ZodMiniType<SimulateOptions> =>
  z.strictObject({
    bot: z.optional(z.enum(BOT_NAMES)),
    runs: z.optional(z.int().check(z.minimum(1), z.maximum(MAX_RUNS))),
    seed: z.optional(z.int().check(z.minimum(0), z.maximum(0xffff_ffff))),
    maxPlacements: z.optional(z.int().check(z.minimum(1), z.maximum(MAX_PLACEMENTS))),
    onProgress: z.optional(
      z.custom<(done: number) => void>((value) => typeof value === 'function', 'must be a function'),
    ),
  });

type Run = Pick<State, 'status' | 'placements' | 'score' | 'highestTier'>;

function playOut(start: State, bot: Bot, maxPlacements: number): Run {
  let state = start;
  for (let move = bot(state); move && state.placements < maxPlacements; move = bot(state)) {
    state = unwrap(apply(state, move)).state;
  }
  const { status, placements, score, highestTier } = state;
  return { status, placements, score, highestTier };
}

/** Has a bot play a config on many deals. The same arguments give the same result. */
export function simulate(config: Config<BoardText>, options: SimulateOptions = {}): Result<Simulation> {
  const setup = readConfig(config);
  if (!setup.ok) return setup;
  const checked = validate(optionsSchema(), options, 'options', 'invalid-options');
  if (!checked.ok) return checked;
  const { bot = 'greedy', runs = DEFAULT_RUNS, seed = 0, maxPlacements = 10_000, onProgress } = checked.value;
  const seeds = new Random(seed);
  const played: Run[] = [];
  while (played.length < runs) {
    played.push(playOut(unwrap(create(config, seeds.next())), unwrap(createBot(bot, seeds.next())), maxPlacements));
    onProgress?.(played.length);
  }
  return ok({
    bot,
    runs,
    placements: quantilesOf(played.map(({ placements }) => placements)),
    score: quantilesOf(played.map(({ score }) => score)),
    reached: setup.value.settings.populations.map((_, below) => played.filter((run) => run.highestTier > below).length),
    capped: played.filter(({ status }) => status === 'playing').length,
  });
}
