import { type RawBuilder, sql } from 'kysely';
import type { Engine } from './tables';

export const FIRST_MIGRATION = '0001-rankings';

/** The statements of each migration, in order. A released migration never changes: a new format is a new one. */
export function migrationsFor(engine: Engine): Record<string, readonly RawBuilder<unknown>[]> {
  // Positions must sort byte by byte, whatever the database's locale.
  const key = engine === 'postgres' ? sql`text collate "C"` : sql`text`;
  const inKeyOrder = engine === 'postgres' ? sql`` : sql`without rowid`;
  return {
    [FIRST_MIGRATION]: [
      sql`create table players (id ${key} primary key, name text not null) ${inKeyOrder}`,
      sql`create table lists (
        id ${key} primary key, rules text not null, version integer not null, seed bigint,
        total bigint not null, arrivals bigint not null, height integer not null
      ) ${inKeyOrder}`,
      sql`create table entries (
        list ${key} not null, position ${key} not null, player ${key} not null, score double precision not null,
        primary key (list, position)
      ) ${inKeyOrder}`,
      sql`create unique index entries_by_player on entries (player, list)`,
      sql`create table spans (
        list ${key} not null, level integer not null, start ${key} not null, size bigint not null,
        primary key (list, level, start)
      ) ${inKeyOrder}`,
    ],
  };
}
