import { ok, type Quantiles, quantilesOf, type Rate, type Result, validate, wilson } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { BotName } from '../bots/bots';
import type { OpenConfig } from '../config/config';
import { readConfig } from '../config/read-config';
import { type CustomBot, playRuns, runOptions, winsIn } from './play-runs';

export interface SimulateOptions<Who = BotName> {
  /** `'greedy'` by default. */
  readonly bot?: Who;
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
export interface Simulation<Name = BotName> {
  readonly bot: Name;
  readonly runs: number;
  /** The length of a run. */
  readonly placements: Quantiles;
  readonly score: Quantiles;
  /** For each tier from 1, the runs that reached it or a higher one. */
  readonly reached: readonly number[];
  /** The runs that were stopped at `maxPlacements`, or that the bot left. */
  readonly capped: number;
  /** Present for a config with goals. */
  readonly winRate?: Rate;
  /** The placements that a win took. Present if there was one. */
  readonly placementsToWin?: Quantiles;
}

export const DEFAULT_RUNS = 100;
export const MAX_PLACEMENTS = 1_000_000;

/** Has a bot play a config on many deals. The same arguments give the same result. */
export function simulate(config: OpenConfig, options?: SimulateOptions): Result<Simulation>;
export function simulate(
  config: OpenConfig,
  options: SimulateOptions<BotName | CustomBot>,
): Result<Simulation<BotName | 'custom'>>;
export function simulate(config: OpenConfig, options?: SimulateOptions): Result<Simulation>;
export function simulate(
  config: OpenConfig,
  options: SimulateOptions<BotName | CustomBot> = {},
): Result<Simulation<BotName | 'custom'>> {
  const setup = readConfig(config);
  if (!setup.ok) return setup;
  const limit = z.optional(z.int().check(z.minimum(1), z.maximum(MAX_PLACEMENTS)));
  const checked = validate(
    z.strictObject({ ...runOptions(), maxPlacements: limit }),
    options,
    'options',
    'invalid-options',
  );
  if (!checked.ok) return checked;
  const { bot = 'greedy', runs = DEFAULT_RUNS, seed = 0, maxPlacements = 10_000, onProgress } = options;
  const result = playRuns(setup.value, bot, { seed, first: 0, end: runs, maxPlacements }, onProgress);
  if (!result.ok) return result;
  const [played, wins] = [result.value, winsIn(result.value)];
  const { populations, goals } = setup.value.settings;
  return ok({
    bot: typeof bot === 'string' ? bot : 'custom',
    runs,
    placements: quantilesOf(played.map(({ placements }) => placements)),
    score: quantilesOf(played.map(({ score }) => score)),
    reached: populations.map((_, below) => played.filter((run) => run.highestTier > below).length),
    capped: played.filter(({ status }) => status === 'playing').length,
    ...(goals && { winRate: wilson(wins.length, runs) }),
    ...(wins.length > 0 && { placementsToWin: quantilesOf(wins) }),
  });
}
