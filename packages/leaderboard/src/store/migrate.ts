// Not Kysely's Migrator, which takes any schema's table for its own and holds a lock that a pooler would strand.
import { sql } from 'kysely';
import { type Found, HISTORY } from './catalog';
import type { Format } from './database';
import { FIRST_MIGRATION, migrationsFor } from './migrations';
import type { Engine, Tables } from './tables';

const history = sql.table(HISTORY);

async function readHistory(tables: Tables, found: Found | undefined): Promise<string[]> {
  if (!found) return [];
  if (!found.hasHistory) return [FIRST_MIGRATION];
  const { rows } = await sql<{ name: string }>`select name from ${history}`.execute(tables);
  return rows.map(({ name }) => name);
}

function explainClash(cause: Error & { code?: string }): never {
  // SQLite has no code for it.
  if (cause.code !== '42P07' && !/already (exists|an? )/.test(cause.message)) throw cause;
  throw new Error(`${cause.message}: give the leaderboard a database or a schema of its own`, { cause });
}

async function pendingMigrations(tables: Tables, engine: Engine, found: Found | undefined): Promise<string[]> {
  const names = Object.keys(migrationsFor(engine));
  const done = await readHistory(tables, found);
  if (done.some((name) => !names.includes(name))) throw new Error('it was written by a newer release');
  return names.filter((name) => !done.includes(name));
}

export async function formatOf(tables: Tables, engine: Engine, found: Found | undefined): Promise<Format> {
  if (!found) return 'none';
  return (await pendingMigrations(tables, engine, found)).length ? 'older' : 'current';
}

/** Runs the migrations that have not run. The caller holds a transaction that keeps other processes waiting. */
export async function migrate(tables: Tables, engine: Engine, found: Found | undefined): Promise<void> {
  const migrations = migrationsFor(engine);
  const pending = await pendingMigrations(tables, engine, found);
  if (!pending.length) return;
  for (const statement of pending.flatMap((name) => migrations[name])) {
    await statement.execute(tables).catch(explainClash);
  }
  await sql`create table if not exists ${history} (name text primary key)`.execute(tables);
  for (const name of Object.keys(migrations)) {
    await sql`insert into ${history} values (${name}) on conflict do nothing`.execute(tables);
  }
}
