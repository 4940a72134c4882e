import type { Limits } from '../limits';

/** Each limit's flag, and what `--help` says of it. */
export const LIMIT_FLAGS: Readonly<Record<keyof Limits, readonly [flag: string, meaning: string]>> = {
  bodyBytes: ['max-body-bytes', "The size of a request's body"],
  moves: ['max-moves', 'The moves in a record'],
  replayMs: ['max-replay-ms', 'The time that one replay may run'],
  waitingReplays: ['max-waiting-replays', 'The replays that may wait for a worker'],
  nameLength: ['max-name-length', 'The characters in a name'],
  pageSize: ['max-page-size', 'The entries in a page'],
  writesPerMinute: ['max-writes-per-minute', 'From one address; 0 for no limit'],
  readsPerMinute: ['max-reads-per-minute', 'From one address; 0 for no limit'],
  databaseMs: ['max-database-ms', 'The wait on the database before a 503'],
  recordBytes: ['max-record-bytes', 'A record that is kept for watching, compressed'],
  configsPerPlayer: ['max-configs-per-player', 'All-time lists, past which a player starts none; 0 for no limit'],
  seedsPerPlayer: ['max-seeds-per-player', 'Seed lists, past which a player starts none; 0 for no limit'],
  configsPerDay: ['max-configs-per-day', 'All-time lists started from one address; 0 for no limit'],
};
