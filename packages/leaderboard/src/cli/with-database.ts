import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { defaultDatabase } from '../options';
import type { Database, Format, Work } from '../store/database';
import { causeOf } from '../store/errors';
import { nameOf, openDatabase } from '../store/open-database';

/** A search reads every name, and a removal may delete a million rows, which takes longer than any request may. */
const TIMEOUT_MS = 600_000;

/** Only the server makes a database, so a mistyped path is an error here and not an empty ranking. */
export function existing(location = defaultDatabase()): string {
  if (location.includes('://') || existsSync(location)) return location;
  throw new Error(`there is no database at ${location}: name one with --db`);
}

/** Leaves a database as it is, and refuses one that holds no leaderboard. */
export async function reading<T>(
  flag: string | undefined,
  work: (database: Database, format: Format) => Promise<T>,
): Promise<T> {
  const location = existing(flag);
  const database = openDatabase(location, TIMEOUT_MS);
  try {
    const format = await database.inspect().catch((error: unknown) => {
      throw new Error(`cannot open ${nameOf(location)}: ${causeOf(error)}`);
    });
    if (format === 'none') throw new Error(`${nameOf(location)} holds no leaderboard: name another with --db`);
    return await work(database, format);
  } finally {
    await database.close();
  }
}

/** Rests after each write for as long as it took, or a server on the same file would seldom find it free. */
async function writeAndRest<T>(database: Database, work: Work<T>): Promise<T> {
  const start = performance.now();
  const result = await database.write(work);
  await sleep(Math.min(1000, performance.now() - start));
  return result;
}

/** As `reading`, but migrates the leaderboard first, and afterwards erases the names that `work` deleted. */
export const changing = <T>(flag: string | undefined, work: (database: Database) => Promise<T>): Promise<T> =>
  reading(flag, async (database) => {
    await database.migrate();
    const result = await work({ ...database, write: (each) => writeAndRest(database, each) });
    await database.eraseDeleted();
    return result;
  });
