// A pooler such as PgBouncer refuses settings at start-up, and may give each transaction another connection.
// So no setting, lock or prepared statement here outlasts its transaction.
import { Kysely, sql } from 'kysely';
import { escapeIdentifier, Pool, type PoolClient, TypeOverrides, types } from 'pg';
import { findLeaderboard } from './catalog';
import type { Database } from './database';
import { formatOf, migrate } from './migrate';
import { dialectOf } from './postgres-dialect';
import type { Schema, Tables } from './tables';

/** Any number that other programs are unlikely to lock. Every release must use the same one. */
const MIGRATION_LOCK = 7_310_452_906_118_273;

/** A connection outlives `lock_timeout` by this much, so that a lock is reported as one. */
const LOCK_REPORT_MS = 250;

/** Temporary tables come first unless they are named, and a pooled connection may hold another program's. */
const useSchema = (schema: string): string => `set local search_path = ${escapeIdentifier(schema)}, pg_temp`;

function settingsFor(timeoutMs: number, schema: string | undefined): string {
  return [
    // Frees a list's lock if the process that holds it is cut off.
    `set local idle_in_transaction_session_timeout = ${timeoutMs}`,
    // A query whose client has given up would otherwise go on waiting for its lock.
    `set local lock_timeout = ${timeoutMs}`,
    ...(schema ? [useSchema(schema)] : []),
  ].join('; ');
}

function connect(url: string, timeoutMs: number, setUp: () => string): { pool: Pool; tables: Tables } {
  const numbers = new TypeOverrides();
  for (const type of [types.builtins.INT8, types.builtins.NUMERIC]) numbers.setTypeParser(type, Number);
  const pool = new Pool({ connectionString: url, types: numbers, connectionTimeoutMillis: timeoutMs });
  // The pool drops a broken connection, and a query on one rejects. Unheard, the event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return { pool, tables: new Kysely<Schema>({ dialect: dialectOf(pool, setUp) }) };
}

/** Ends a connection that is held too long, which fails its query even if the network has gone silent. */
function endWhenOverdue(pool: Pool, timeoutMs: number): void {
  const timers = new WeakMap<PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const timer = setTimeout(() => client.end(), timeoutMs);
    timers.set(client, timer);
  });
  pool.on('release', (_error, client) => clearTimeout(timers.get(client)));
}

async function checkEncoding(tables: Tables): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(tables);
  const encoding = rows[0].server_encoding;
  // SQL_ASCII stores bytes as they come.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') throw new Error(`its encoding must be UTF8, not ${encoding}`);
}

async function currentSchema(tables: Tables): Promise<string> {
  const { rows } = await sql<{ schema: string | null }>`select current_schema() as schema`.execute(tables);
  if (!rows[0].schema) throw new Error('its search_path names no schema that this user can use');
  return rows[0].schema;
}

/** Gives the schema that holds the tables. */
async function migrateUnderLock(tables: Tables): Promise<string> {
  await checkEncoding(tables);
  await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tables);
  const found = await findLeaderboard(tables, 'postgres');
  const schema = found?.schema ?? (await currentSchema(tables));
  await sql.raw(useSchema(schema)).execute(tables);
  await migrate(tables, 'postgres', found);
  return schema;
}

export function openPostgres(url: string, timeoutMs: number): Database {
  let schema: string | undefined;
  const setUp = (): string => settingsFor(timeoutMs, schema);
  // Readers have connections of their own, since writers to one list hold theirs while they queue.
  const [reader, writer] = [connect(url, timeoutMs, setUp), connect(url, timeoutMs, setUp)];
  for (const { pool } of [reader, writer]) endWhenOverdue(pool, timeoutMs + LOCK_REPORT_MS);
  const write: Database['write'] = (work) =>
    writer.tables.transaction().setIsolationLevel('read committed').execute(work);
  const read: Database['read'] = (work) =>
    reader.tables.transaction().setIsolationLevel('repeatable read').execute(work);
  return {
    inspect: () =>
      read(async (tables) => {
        await checkEncoding(tables);
        const found = await findLeaderboard(tables, 'postgres');
        if (found) {
          schema = found.schema;
          await sql.raw(useSchema(schema)).execute(tables);
        }
        return formatOf(tables, 'postgres', found);
      }),
    async migrate() {
      schema = await write(migrateUnderLock);
    },
    read,
    write,
    // PostgreSQL reuses the room of deleted rows in its own time, and gives a client no way to zero it.
    eraseDeleted: () => Promise.resolve(),
    async close() {
      await Promise.all([reader.pool.end(), writer.pool.end()]);
    },
  };
}
