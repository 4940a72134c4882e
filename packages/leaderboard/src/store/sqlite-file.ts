import { existsSync, openSync, readSync, realpathSync, renameSync, statSync } from 'node:fs';
import Sqlite from 'libsql';

/** The header's byte that is 2 in a file that has a write-ahead log, and 1 in a backup. */
const JOURNAL_BYTE = 18;

export function openFile(file: string): Sqlite.Database {
  try {
    return new Sqlite(file);
  } catch (cause) {
    throw new Error(`cannot open ${file}: it must be a file, in a folder that exists and can be written`, { cause });
  }
}

/** A name beside `file` that says why and when something was set aside. */
export const asideName = (file: string, reason: string): string =>
  `${file}.${reason}-${new Date().toISOString().replace(/\W/g, '')}`;

/** Never closed: closing any descriptor of a file drops every lock that SQLite holds on it in this process. */
const descriptors = new Map<string, number>();

function isBackup(file: string): boolean {
  const { dev, ino } = statSync(file);
  const descriptor = descriptors.get(`${dev} ${ino}`) ?? openSync(file, 'r');
  descriptors.set(`${dev} ${ino}`, descriptor);
  const byte = Buffer.alloc(1);
  readSync(descriptor, byte, 0, 1, JOURNAL_BYTE);
  return byte[0] === 1;
}

/**
 * SQLite applies whatever log it finds beside a file. If a backup has been copied over a database that crashed,
 * the log is the old database's, and would corrupt it. Gives the log's new name, if it was moved.
 */
export function setAsideForeignLog(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  const log = `${realpathSync(file)}-wal`;
  if (!statSync(log, { throwIfNoEntry: false })?.size || !isBackup(file)) return undefined;
  const aside = asideName(log, 'stale');
  renameSync(log, aside);
  return aside;
}
