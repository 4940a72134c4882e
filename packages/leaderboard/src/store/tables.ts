import type { Generated, Kysely, Selectable } from 'kysely';

export type Engine = 'sqlite' | 'postgres';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

/** A database that other programs share may already have a table "records". */
export const RECORDS = 'puzzle_leaderboard_records';

export interface Schema {
  /** A banned or withdrawn player keeps their row, with no name. */
  players: { id: string; name: string; banned: Generated<Flag>; withdrawn: Generated<Flag> };
  lists: {
    id: string;
    rules: string;
    version: number;
    seed: number | null;
    total: number;
    /** The games sent so far, which orders ties. */
    arrivals: number;
    /** Its levels of spans. */
    height: number;
    /** 0 in a list from the first format, until `putLossesLast`. */
    losses_last: Generated<Flag>;
  };
  entries: { list: string; position: string; player: string; score: number };
  /** The `size` entries from position `start` up to the start of the level's next span. */
  spans: { list: string; level: number; start: string; size: number };
  /** The game behind an entry, which it follows by a foreign key. Entries from the first format have none. */
  [RECORDS]: { list: string; position: string; lost: Flag; packed: Uint8Array | null };
}

export type Tables = Kysely<Schema>;
export type List = Selectable<Schema['lists']>;
export type Player = Readonly<Pick<Schema['players'], 'id' | 'name'>>;
