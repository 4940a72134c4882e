import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import { findLeaderboard } from './catalog';
import type { Database, DatabaseHooks, Format, Work } from './database';
import { causeOf, isBusy, isReadOnly } from './errors';
import { groupCommits } from './group-commit';
import { formatOf, migrate } from './migrate';
import { Eraser, emptyLog } from './sqlite-eraser';
import { openFile, setAsideForeignLog } from './sqlite-file';
import type { Schema } from './tables';

const BEGIN_READ = 'begin; pragma schema_version';
const BEGIN_WRITE = 'begin immediate';
const SET_UP = `pragma synchronous = full; pragma cache_size = -32000; pragma secure_delete = on;
  pragma wal_autocheckpoint = 4000; pragma foreign_keys = on; pragma journal_mode = wal`;

export function openSqlite(file: string, timeoutMs: number, hooks: DatabaseHooks = {}): Database {
  const { log = console.error, isMoreComing = () => false } = hooks;
  const foreignLog = setAsideForeignLog(file);
  if (foreignLog) log(`${file} is a backup, so another database's log beside it was moved to ${foreignLog}`);
  const native = openFile(file);
  const statements = new Map<string, SqliteStatement>();
  const database = {
    prepare(text: string): SqliteStatement {
      const known = statements.get(text);
      if (known) return known;
      const statement = native.prepare(text);
      // Kysely asks before every run, and libsql would cross into native code for it each time.
      Object.defineProperty(statement, 'reader', { value: statement.reader });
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

  const inspect = (): Promise<Format> =>
    transaction(BEGIN_READ, async (db) => formatOf(db, 'sqlite', await findLeaderboard(db, 'sqlite')));

  const eraser = new Eraser(native, inTurn);
  let isSetUp = false;

  async function close(): Promise<void> {
    try {
      if (!isSetUp) return;
      eraser.finish();
      // libsql keeps the file open until its statements are collected, so closing would leave scores in the log.
      emptyLog(native);
    } catch (cause) {
      if (isBusy(cause) || isReadOnly(cause)) return;
      throw new Error(`cannot empty ${file}-wal, so keep it, as it holds the newest scores: ${causeOf(cause)}`, {
        cause,
      });
    } finally {
      native.close();
    }
  }

  return {
    inspect,
    async migrate() {
      const format = await inspect();
      await whenFree(async () => native.exec(SET_UP));
      isSetUp = true;
      if (format === 'current') return;
      await transaction(BEGIN_WRITE, async (db) => migrate(db, 'sqlite', await findLeaderboard(db, 'sqlite')));
    },
    read: (work) => transaction(BEGIN_READ, work),
    write: groupCommits((work) => transaction(BEGIN_WRITE, work), isMoreComing),
    eraseDeleted: () => eraser.erase(),
    close: () => inTurn(close),
  };
}
