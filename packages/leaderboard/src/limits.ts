export interface Limits {
  /** The size of a request's body. */
  readonly bodyBytes: number;
  /** The moves in a record. */
  readonly moves: number;
  /** The time that one replay may run. Waiting for a worker does not count. */
  readonly replayMs: number;
  /** The replays that may wait for a worker. */
  readonly waitingReplays: number;
  /** The characters in a name, as a reader counts them. */
  readonly nameLength: number;
  /** The entries in a page. */
  readonly pageSize: number;
  /** Scores, renames and deletions from one address, or 0 for any number. */
  readonly writesPerMinute: number;
  /** Look-ups and pages for one address, or 0 for any number. */
  readonly readsPerMinute: number;
  /** The time to wait on the database before answering 503. */
  readonly databaseMs: number;
  /** The size of a record once compressed. A larger game is ranked, but cannot be fetched. */
  readonly recordBytes?: number;
  /** A player in this many all-time lists starts no more, or 0 for any number. An allow-list replaces it. */
  readonly configsPerPlayer?: number;
  /** A player in this many seed lists starts no more, but for an allow-list's dailies, or 0 for any number. */
  readonly seedsPerPlayer?: number;
  /** The all-time lists that one address may start in a day, or 0 for any number. An allow-list replaces it. */
  readonly configsPerDay?: number;
}

export const DEFAULT_LIMITS: Required<Limits> = Object.freeze({
  bodyBytes: 1_048_576,
  moves: 20_000,
  replayMs: 2000,
  waitingReplays: 256,
  nameLength: 24,
  pageSize: 100,
  writesPerMinute: 300,
  readsPerMinute: 1200,
  databaseMs: 5000,
  recordBytes: 32_768,
  configsPerPlayer: 500,
  seedsPerPlayer: 2000,
  configsPerDay: 1000,
});

export const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS) as (keyof Limits)[];

/** Below the longest delay that a timer takes. */
export const HIGHEST_LIMIT = 1_000_000_000;

export const lowestLimit = (name: keyof Limits): number => (name.includes('Per') ? 0 : 1);
