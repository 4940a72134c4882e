import { HttpError } from '../http-error';
import type { Settings } from '../options';
import type { Database, Work } from './database';
import { nameOf, openDatabase } from './open-database';

const RETRY_AFTER_SECONDS = 5;

/** Network errors, PostgreSQL starting, stopping or full, and a locked file: what may end by itself. */
const TEMPORARY =
  /^(ECONN|ETIMEDOUT|E(HOST|NET)UNREACH|EAI_AGAIN|EPIPE|57P0|53300|55P03|SQLITE_BUSY)|^Connection terminated/;

/** PgBouncer has one code for all its errors, so only the words tell an outage from a wrong password. */
const POOLER_CODE = '08P01';
const POOLER_TEMPORARY = /_timeout|server_login_retry|cannot connect|no more connections|conn crashed|shutting down/;

/** ECONNREFUSED from a host with several addresses has a code but no message. */
export const causeOf = (error: unknown): string =>
  (error as Error).message || String((error as NodeJS.ErrnoException).code);

function isTemporary(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === POOLER_CODE ? POOLER_TEMPORARY.test(causeOf(error)) : TEMPORARY.test(code ?? causeOf(error));
}

/**
 * The server's database, whose every error becomes a 503. One that is down at the start is migrated once it is up,
 * while one that waiting cannot mend, as with a wrong password, throws now.
 */
export async function watchOutages({ db, limits, log }: Settings): Promise<Database> {
  const database = openDatabase(db, limits.databaseMs);
  let migrated: Promise<void> | undefined;
  const migrate = (): Promise<void> =>
    (migrated ??= database.migrate().catch((error: unknown) => {
      migrated = undefined;
      throw error;
    }));

  /** Why each kind of access last failed, so that an outage logs a line and not one for each request. */
  const causes = new Map<'read' | 'write', string>();

  function logError(access: 'read' | 'write', error: unknown): void {
    if (causes.get(access) !== causeOf(error)) log(`cannot ${access} ${nameOf(db)}: ${causeOf(error)}`);
    causes.set(access, causeOf(error));
  }

  async function attempt<T>(access: 'read' | 'write', work: Work<T>): Promise<T> {
    try {
      await migrate();
      const result = await database[access](work);
      if (causes.delete(access)) log(`can ${access} ${nameOf(db)} again`);
      return result;
    } catch (error) {
      logError(access, error);
      throw new HttpError(503, 'database-unavailable', 'the database is not available', RETRY_AFTER_SECONDS);
    }
  }

  try {
    await migrate();
  } catch (error) {
    if (!isTemporary(error)) {
      // What stopped the migration may stop this too, and is the cause to report.
      await database.close().catch(() => {});
      throw new Error(`cannot open ${nameOf(db)}: ${causeOf(error)}`);
    }
    logError('read', error);
  }
  return {
    migrate,
    read: (work) => attempt('read', work),
    write: (work) => attempt('write', work),
    close: database.close,
  };
}
