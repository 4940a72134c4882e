import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import type { Tables } from './tables';

export type Engine = 'sqlite' | 'postgres';

/** A released migration never changes: a new format is a new one. */
function migrationsFor(engine: Engine): Record<string, Migration> {
  // Positions must sort byte by byte, whatever the database's locale.
  const key = engine === 'postgres' ? sql`text collate "C"` : sql`text`;
  const inKeyOrder = engine === 'postgres' ? sql`` : sql`without rowid`;
  return {
    '0001-rankings': {
      async up(db: Kysely<unknown>) {
        const statements = [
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
        ];
        for (const statement of statements) await statement.execute(db);
      },
    },
  };
}

export async function migrate(db: Tables, engine: Engine): Promise<void> {
  const provider = { getMigrations: async () => migrationsFor(engine) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error instanceof Error && /executed migration .* is missing/.test(error.message)) {
    throw new Error('it was written by a newer release, or by another program');
  }
  if (error) throw error;
}
