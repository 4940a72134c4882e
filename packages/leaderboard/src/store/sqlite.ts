import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { findLeaderboard } from './catalog';
import type { Database, Work } from './database';
import { groupCommits } from './group-commit';
import { migrate } from './migrate';
import type { Schema } from './tables';

const BEGIN_READ = 'begin; pragma schema_version';
const BEGIN_WRITE = 'begin immediate';
const SET_UP = 'pragma journal_mode = wal; pragma synchronous = full; pragma cache_size = -32000';

const isBusy = (error: unknown): boolean => /^SQLITE_BUSY/.test(String((error as { code?: string }).code));

function openFile(file: string): Sqlite.Database {
  try {
    return new Sqlite(file);
  } catch (cause) {
    throw new Error(`cannot open ${file}: it must be a file, in a folder that exists and can be written`, { cause });
  }
}

export function openSqlite(file: string, timeoutMs: number): Database {
  const native = openFile(file);
  const statements = new Map<string, SqliteStatement>();
  const database = {
    prepare(text: string): SqliteStatement {
      const statement = statements.get(text) ?? native.prepare(text);
      statements.set(text, statement);
      return statement;
    },
    close: () => native.close(),
  };
  const tables = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });

  let lastTurn: Promise<unknown> = Promise.resolve();
  function inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = lastTurn.then(task);
    lastTurn = result.catch(() => {});
    return result;
  }

  /** Waits for another process's lock here, since SQLite's own wait would stop this thread and its readers. */
  async function whenFree<T>(task: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + timeoutMs;
    for (let tries = 1; ; tries++) {
      try {
        return await inTurn(task);
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) throw error;
        await sleep(Math.random() * Math.min(tries, 20));
      }
    }
  }

  // Locks are taken by `exec`, because libsql never resets a prepared statement that meets one,
  // and the connection can then commit nothing.
  const transaction = <T>(begin: string, work: Work<T>): Promise<T> =>
    whenFree(async () => {
      if (!native.open) throw new Error('the database is closed');
      try {
        native.exec(begin);
        const result = await work(tables);
        native.exec('commit');
        return result;
      } finally {
        if (native.inTransaction) native.exec('rollback');
      }
    });

  return {
    async migrate() {
      await whenFree(async () => native.exec(SET_UP));
      await transaction(BEGIN_WRITE, async (db) => migrate(db, 'sqlite', await findLeaderboard(db, 'sqlite')));
    },
    read: (work) => transaction(BEGIN_READ, work),
    write: groupCommits((work) => transaction(BEGIN_WRITE, work)),
    close: () =>
      inTurn(async () => {
        try {
          // libsql keeps the file open until its statements are collected, so closing would leave scores in the log.
          native.exec('pragma wal_checkpoint(truncate)');
        } finally {
          native.close();
        }
      }),
  };
}

/** Writes one snapshot of a database to a new file, without holding up its writers. */
export function copySqlite(file: string, copy: string): void {
  const native = openFile(file);
  try {
    native.prepare('vacuum into ?').run([copy]);
  } finally {
    native.close();
  }
}
