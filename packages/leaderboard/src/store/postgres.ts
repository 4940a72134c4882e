import { Kysely, PostgresDialect, sql } from 'kysely';
import { Pool, type PoolClient, TypeOverrides, types } from 'pg';
import type { Database } from './database';
import { migrate } from './migrations';
import type { Schema, Tables } from './tables';

function connect(url: string, timeoutMs: number): { pool: Pool; tables: Tables } {
  const numbers = new TypeOverrides();
  for (const type of [types.builtins.INT8, types.builtins.NUMERIC]) numbers.setTypeParser(type, Number);
  const pool = new Pool({
    connectionString: url,
    types: numbers,
    connectionTimeoutMillis: timeoutMs,
    // Frees a list's lock if the process that holds it is cut off.
    idle_in_transaction_session_timeout: timeoutMs,
    // A query whose client has given up would otherwise go on waiting for its lock.
    lock_timeout: timeoutMs,
  });
  // The pool drops a broken connection, and a query on one rejects. Unheard, the event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return { pool, tables: new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) }) };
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

export function openPostgres(url: string, timeoutMs: number): Database {
  // Readers have connections of their own, since writers to one list hold theirs while they queue.
  const [reader, writer] = [connect(url, timeoutMs), connect(url, timeoutMs)];
  for (const { pool } of [reader, writer]) endWhenOverdue(pool, timeoutMs);
  return {
    async migrate() {
      await checkEncoding(writer.tables);
      await migrate(writer.tables, 'postgres');
    },
    read: (work) => reader.tables.transaction().setIsolationLevel('repeatable read').execute(work),
    write: (work) => writer.tables.transaction().setIsolationLevel('read committed').execute(work),
    async close() {
      await Promise.all([reader.pool.end(), writer.pool.end()]);
    },
  };
}
