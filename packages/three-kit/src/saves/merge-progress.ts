import { canonicalJson, type GameRecord, type Rank } from '@puzzle/engine';

/** A finished game, and the help that it had, such as `hint` or `undo`. */
export interface BestGame extends Rank {
  readonly aids: readonly string[];
  readonly record: GameRecord;
}

/** The most stars and the best game may come from different attempts. */
export interface Best {
  readonly stars: number;
  readonly game: BestGame;
}

/** A finished daily's result, which is kept for ever. */
export interface DailyBest {
  readonly stars: number;
  /** The score, negated where lower is better, so that a merge keeps the larger. */
  readonly merit: number;
  readonly better: Rank['better'];
  /** 1 if it counts toward a streak, and 0 for one that was begun after its day. */
  readonly onTime: number;
  /** The time zone that it was finished in, as `getTimezoneOffset` gives it. */
  readonly minutesWest?: number;
}

/** By date, the best game for each set of aids, since the best of all may not be ranked. `bestDailyGame` reads it. */
export type DailyGames = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** A year of records in each of five games would fill the browser's storage. */
const DATES_WITH_GAMES = 35;

export interface ProgressData {
  /** By the permanent id of a level or mode. */
  readonly bests: Readonly<Record<string, Best>>;
  /** Numbers that only rise: a longest chain, or 1 for a tip that has been seen. */
  readonly peaks: Readonly<Record<string, number>>;
  /** By date. */
  readonly dailies?: Readonly<Record<string, DailyBest>>;
  /** For the latest dates only. */
  readonly dailyGames?: DailyGames;
}

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function mergeFields<T>(a: Record<string, T>, b: Record<string, T>, merge: (a: T, b: T) => T): Record<string, T> {
  const shared = Object.keys(a).filter((key) => Object.hasOwn(b, key));
  return { ...a, ...b, ...Object.fromEntries(shared.map((key) => [key, merge(a[key], b[key])])) };
}

/** An arbitrary choice that comes out the same on every device. */
const laterInText = <T>(a: T, b: T): T => (canonicalJson(a) >= canonicalJson(b) ? a : b);

/** Merges data of any shape, so that fields from a later release survive. */
function mergeAny(a: unknown, b: unknown): unknown {
  if (hasFields(a) && hasFields(b)) return mergeFields(a, b, mergeAny);
  if (hasFields(a) || hasFields(b)) return hasFields(a) ? a : b;
  if (typeof a === 'number' && typeof b === 'number') return Math.max(a, b);
  if (typeof a === 'number' || typeof b === 'number') return typeof a === 'number' ? a : b;
  return laterInText(a, b);
}

/** A rank as a number where more is better. */
export const merit = ({ score, better }: Rank): number => (better === 'higher' ? score : -score);

const hints = ({ aids }: BestGame): number => Number(aids.includes('hint'));

const boosters = ({ aids }: BestGame): number => Number(aids.includes('boosted'));

/** The one with no booster, which alone can be ranked. Then the better score, no hint, and fewer aids. */
function betterGame(a: BestGame, b: BestGame): BestGame {
  const lead = boosters(b) - boosters(a) || merit(a) - merit(b) || hints(b) - hints(a) || b.aids.length - a.aids.length;
  if (lead === 0) return laterInText(a, b);
  return lead > 0 ? a : b;
}

function mergeBest({ game: a, ...restOfA }: Best, { game: b, ...restOfB }: Best): Best {
  return { ...(mergeAny(restOfA, restOfB) as Omit<Best, 'game'>), game: betterGame(a, b) };
}

const latestOf = (games: DailyGames): DailyGames =>
  Object.fromEntries(
    Object.keys(games)
      .sort()
      .slice(-DATES_WITH_GAMES)
      .map((date) => [date, games[date]]),
  );

/** The best of both. The result is the same in any order and any number of times. */
export function mergeProgress(
  { bests: a, ...restOfA }: ProgressData,
  { bests: b, ...restOfB }: ProgressData,
): ProgressData {
  const rest = mergeAny(restOfA, restOfB) as Omit<ProgressData, 'bests'>;
  return {
    ...rest,
    ...(rest.dailyGames && { dailyGames: latestOf(rest.dailyGames) }),
    bests: mergeFields(a, b, mergeBest),
  };
}
