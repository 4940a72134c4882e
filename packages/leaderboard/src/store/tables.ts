import type { Kysely, Selectable } from 'kysely';

export type Engine = 'sqlite' | 'postgres';

export interface Schema {
  players: { id: string; name: string };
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
  };
  entries: { list: string; position: string; player: string; score: number };
  /** The `size` entries from position `start` up to the start of the level's next span. */
  spans: { list: string; level: number; start: string; size: number };
}

export type Tables = Kysely<Schema>;
export type List = Selectable<Schema['lists']>;
