import { fail, ok, quantilesOf, type Rate, type Result, validate, wilson } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { BotName } from '../bots/bots';
import type { OpenConfig } from '../config/config';
import { readConfig, type Setup } from '../config/read-config';
import { type CustomBot, playRuns, runOptions, winsIn } from './play-runs';

export interface TuneOptions {
  /** The share of games that the bot should win, above 0 and below 1. */
  readonly winRate: number;
  /** `'greedy'` by default. */
  readonly bot?: BotName | CustomBot;
  /** The games for the search, and as many again for the check. 200 by default. */
  readonly runs?: number;
  readonly seed?: number;
  /** Called after each game, with how many are done. */
  readonly onProgress?: (done: number) => void;
}

/** A level's move limit and stars for a win rate. */
export interface Tuning {
  /** The limit that came closest, or `null` if the level is clearly too hard with any limit. */
  readonly moves: number | null;
  /** The placements that a half and a tenth of the wins stay within, or `null` with no limit. */
  readonly stars: readonly [two: number, three: number] | null;
  /** At that limit on deals that the search did not see, or else with no limit. */
  readonly winRate: Rate;
}

export const TUNING_RUNS = 200;
/** The longest game that the search plays. */
const AMPLE_MOVES = 1000;

const withLimit = (setup: Setup, moves: number): Setup => ({ ...setup, settings: { ...setup.settings, moves } });

/** The limit within which the share of wins is nearest to the target. */
function closestLimit(wins: readonly number[], wanted: number): number {
  const missBy = (limit: number): number => Math.abs(wins.filter((length) => length <= limit).length - wanted);
  return [...new Set(wins)].sort((a, b) => missBy(a) - missBy(b) || a - b)[0];
}

/** Our bots take no notice of the limit, so one set of long games shows how often they win within every limit. */
export function tune(config: OpenConfig, options: TuneOptions): Result<Tuning> {
  const setup = readConfig(config);
  if (!setup.ok) return setup;
  const winRate = z.number().check(z.refine((rate) => rate > 0 && rate < 1, 'must be above 0 and below 1'));
  const checked = validate(z.strictObject({ ...runOptions(), winRate }), options, 'options', 'invalid-options');
  if (!checked.ok) return checked;
  if (!setup.value.settings.goals) return fail('invalid-config', 'config.goals is empty, so no game can be won');
  const { bot = 'greedy', runs = TUNING_RUNS, seed = 0, onProgress } = options;
  const winsWithin = (moves: number, first: number): Result<number[]> => {
    const deals = { seed, first, end: first + runs, maxPlacements: moves };
    const played = playRuns(withLimit(setup.value, moves), bot, deals, onProgress);
    return played.ok ? ok(winsIn(played.value)) : played;
  };

  const seen = winsWithin(AMPLE_MOVES, 0);
  if (!seen.ok) return seen;
  const atBest = wilson(seen.value.length, runs);
  if (!seen.value.length || atBest.high < options.winRate) return ok({ moves: null, stars: null, winRate: atBest });
  const moves = Math.max(1, closestLimit(seen.value, options.winRate * runs));
  const unseen = winsWithin(moves, runs);
  if (!unseen.ok) return unseen;
  const { median, p10 } = quantilesOf([...seen.value.filter((length) => length <= moves), ...unseen.value]);
  return ok({ moves, stars: [median, p10], winRate: wilson(unseen.value.length, runs) });
}
