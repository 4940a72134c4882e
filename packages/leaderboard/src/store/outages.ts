import { HttpError } from '../http-error';
import type { Settings } from '../options';
import type { Database, Work } from './database';
import { causeOf, isTemporary, publicCauseOf } from './errors';
import { nameOf, openDatabase } from './open-database';
import { probe } from './probe';

const RETRY_AFTER_SECONDS = 5;

const USUAL_RECORD_BYTES = 1024;
/** More than a few games need, so that a disk with room for the probe alone is not called well. */
const RECOVERY_BYTES = 262_144;

type Access = 'read' | 'write';

export interface WatchedDatabase extends Database {
  /** Why a game could not be stored at the start, if it could not. */
  readonly errorAtStart?: string;
  /** Throws the 503 that a game would get now. */
  checkWritable(): Promise<void>;
  /** Whether the last write, a check's included, succeeded. */
  isWritable(): boolean;
}

/** Runs `task` until it has succeeded once. Callers share an attempt that is under way. */
function untilDone(task: () => Promise<void>): () => Promise<void> {
  let attempt: Promise<void> | undefined;
  return () =>
    (attempt ??= task().catch((error: unknown) => {
      attempt = undefined;
      throw error;
    }));
}

/**
 * The server's database, whose every error becomes a 503. One that is down, full, locked or read-only at the start
 * is migrated once it can be, while one that waiting cannot mend, as with a wrong password, throws now.
 */
export async function watchOutages(
  { db, limits, log }: Settings,
  isMoreComing?: () => boolean,
): Promise<WatchedDatabase> {
  const database = openDatabase(db, limits.databaseMs, { log, isMoreComing });
  const migrate = untilDone(database.migrate);
  const prepare: Record<Access, () => Promise<void>> = {
    read: untilDone(async () => {
      if ((await database.inspect()) === 'none') await migrate();
    }),
    write: migrate,
  };

  /** Why each kind of access last failed, so that an outage logs a line and not one for each request. */
  const causes = new Map<Access, string>();

  function logError(access: Access, error: unknown): void {
    if (causes.get(access) !== causeOf(error)) log(`cannot ${access} ${nameOf(db)}: ${causeOf(error)}`);
    causes.set(access, causeOf(error));
  }

  async function attempt<T>(access: Access, work: Work<T>): Promise<T> {
    try {
      await prepare[access]();
      const result = await database[access](work);
      if (causes.delete(access)) log(`can ${access} ${nameOf(db)} again`);
      return result;
    } catch (error) {
      logError(access, error);
      throw new HttpError(503, 'database-unavailable', publicCauseOf(error), RETRY_AFTER_SECONDS);
    }
  }

  /** From a failed write until a large one succeeds. A write that changes nothing succeeds even on a full disk. */
  let isRecovering = false;
  let isWritable = false;
  async function write<T>(work: Work<T>): Promise<T> {
    try {
      const result = await attempt('write', work);
      isWritable = true;
      return result;
    } catch (error) {
      [isWritable, isRecovering] = [false, true];
      throw error;
    }
  }

  async function checkWritable(): Promise<void> {
    const bytes = isRecovering ? RECOVERY_BYTES : USUAL_RECORD_BYTES;
    await write((tables) => probe(tables, bytes));
    if (bytes === RECOVERY_BYTES) isRecovering = false;
  }

  async function start(): Promise<string | undefined> {
    let access: Access = 'read';
    try {
      await prepare.read();
      access = 'write';
      await migrate();
    } catch (error) {
      // Lists that can be read are worth serving, whatever keeps them from being migrated.
      if (access === 'read' && !isTemporary(error)) {
        // What stopped the migration may stop this too, and is the cause to report.
        await database.close().catch(() => {});
        throw new Error(`cannot open ${nameOf(db)}: ${causeOf(error)}`);
      }
      logError(access, error);
      return publicCauseOf(error);
    }
    return checkWritable().then(() => undefined, causeOf);
  }

  return {
    ...database,
    errorAtStart: await start(),
    migrate,
    read: (work) => attempt('read', work),
    write,
    checkWritable,
    isWritable: () => isWritable,
  };
}
