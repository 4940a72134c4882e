import { fail, ok, quantilesOf, type Rate, type Result, validate, wilson } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { CustomBot } from '../bots/bot';
import type { BotName } from '../bots/create-bot';
import { MAX_MOVES, type OpenConfig } from '../config/config';
import { type Available, readLevel } from '../config/read-level';
import { type Deals, type Outcome, playDeals } from './play-deals';
import { botOptions, defaultRun } from './simulate';

export interface TuneOptions {
  /** The share of games that the bot should win, above 0 and below 1. */
  readonly winRate: number;
  /** `'greedy'` by default. */
  readonly bot?: BotName | CustomBot;
  /** The games for each move limit that is tried, and for the check. 600 by default. */
  readonly deals?: number;
  readonly seed?: number;
}

/** A level's move limit and star scores for a win rate. */
export interface Tuning {
  /** The limit that came closest, or `null` if even the longest game is clearly too hard. */
  readonly moves: number | null;
  /** The scores that a half and a tenth of the wins reach, or `null` with no win. */
  readonly stars: readonly [two: number, three: number] | null;
  /** At that limit or the longest, on deals that the search did not see. */
  readonly winRate: Rate;
}

/** Games that the search needs played, at a move limit. */
export interface Trial extends Deals {
  readonly moves: number;
}

export const TUNING_DEALS = 600;
/** The limit of the first trial, whose wins show how many moves the level takes. */
const AMPLE_MOVES = 150;
const FIRST_TRIAL_DEALS = 200;

const winsIn = (games: readonly Outcome[]): Outcome[] => games.filter(({ status }) => status === 'won');

/** Down to three figures, which reads better and moves a score by under 1%. */
function rounded(score: number): number {
  const unit = 10 ** Math.max(0, String(score).length - 3);
  return Math.floor(score / unit) * unit;
}

function starsFor(games: readonly Outcome[]): Tuning['stars'] {
  const scores = winsIn(games).map(({ score }) => score);
  if (!scores.length) return null;
  const { median, p90 } = quantilesOf(scores);
  return [rounded(median), rounded(p90)];
}

/** The search, apart from who plays its games: it yields each trial, and is given the outcomes. */
export function* searchLimit(target: number, deals: number, seed: number): Generator<Trial, Tuning, Outcome[]> {
  const trial = (moves: number, first: number, end: number): Trial => ({
    moves,
    seed,
    first,
    end,
    maxMoves: defaultRun(moves),
  });
  const sample = Math.min(deals, FIRST_TRIAL_DEALS);
  let lengths: number[] = [];
  for (const ample of [AMPLE_MOVES, MAX_MOVES]) {
    const games = yield trial(ample, 0, sample);
    const won = winsIn(games);
    lengths = won.map(({ moves }) => moves).sort((a, b) => a - b);
    if (won.length >= target * sample) break;
    // More moves help only the games that ran out of them.
    const isHopeless = ample === MAX_MOVES || !games.some(({ ending }) => ending === 'out-of-moves');
    const winRate = wilson(won.length, sample);
    if (isHopeless && (winRate.high < target || !won.length)) return { moves: null, stars: null, winRate };
    if (isHopeless) break;
  }

  // Bots play their last moves differently, and milestones add moves, so the estimate is tried and then improved.
  const played = new Map<number, Outcome[]>();
  const rateAt = (moves: number): number => winsIn(played.get(moves) ?? []).length / deals;
  let [tooFew, enough] = [0, MAX_MOVES + 1];
  let next = Math.min(MAX_MOVES, lengths[Math.min(lengths.length, Math.ceil(target * sample)) - 1]);
  for (let step = 1; enough - tooFew > 1; step *= 2) {
    played.set(next, yield trial(next, 0, deals));
    if (rateAt(next) >= target) enough = next;
    else tooFew = next;
    const halfway = Math.ceil((tooFew + enough) / 2);
    next = enough === next ? Math.max(next - step, Math.min(halfway, next - 1)) : Math.min(next + step, halfway);
  }
  const [moves] = [...played.keys()].sort(
    (a, b) => Math.abs(rateAt(a) - target) - Math.abs(rateAt(b) - target) || a - b,
  );
  const unseen = yield trial(moves, deals, 2 * deals);
  const stars = starsFor([...(played.get(moves) ?? []), ...unseen]);
  return { moves, stars, winRate: wilson(winsIn(unseen).length, deals) };
}

export function tuneWith(available: Available, config: OpenConfig, options: TuneOptions): Result<Tuning> {
  const read = readLevel(config, available);
  if (!read.ok) return read;
  const winRate = z.number().check(z.refine((rate) => rate > 0 && rate < 1, 'must be above 0 and below 1'));
  const checked = validate(z.strictObject({ ...botOptions(), winRate }), options, 'options', 'invalid-options');
  if (!checked.ok) return checked;
  if (!read.value.goals.length) return fail('invalid-config', 'config.goals is empty, so no game can be won');
  const { bot = 'greedy', deals = TUNING_DEALS, seed = 0 } = options;
  const search = searchLimit(options.winRate, deals, seed);
  for (let step = search.next(); ; ) {
    if (step.done) return ok(step.value);
    const level = readLevel({ ...config, moves: step.value.moves }, available);
    const games = level.ok ? playDeals(level.value, bot, step.value) : level;
    if (!games.ok) return games;
    step = search.next(games.value);
  }
}
