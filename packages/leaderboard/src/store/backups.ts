// A copy gets its name only once it is whole, checked and on disk, so a failure leaves nothing that looks like one.
import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  chownSync,
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isBusy } from './errors';
import { openSqlite } from './sqlite';
import { asideName, openFile, setAsideForeignLog } from './sqlite-file';
import { type Contents, verifySqlite } from './verify';

const LOCK_WAIT_MS = 60_000;

/** The files that SQLite keeps beside a database, and then its own. */
const SUFFIXES = ['-wal', '-shm', '-journal', ''];

function flush(path: string, flags: 'r' | 'r+'): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

async function verify(file: string): Promise<Contents> {
  const database = openSqlite(file, LOCK_WAIT_MS);
  try {
    if ((await database.inspect()) === 'none') throw new Error('it holds no leaderboard');
    return await database.read(verifySqlite);
  } finally {
    await database.close();
  }
}

/** Not with a prepared statement, which would keep the file open. */
function execIn(file: string, statements: string): void {
  const native = openFile(file);
  try {
    native.exec(statements);
  } finally {
    native.close();
  }
}

/** Copies one snapshot, without holding up its writers. `makeWay` runs once the copy has passed its check. */
async function copy(source: string, target: string, makeWay: (partial: string) => void): Promise<Contents> {
  if (!existsSync(dirname(target))) throw new Error(`there is no folder ${dirname(target)}`);
  const partial = resolve(`${target}.partial-${randomUUID()}`);
  try {
    setAsideForeignLog(source);
    execIn(source, `pragma busy_timeout = ${LOCK_WAIT_MS}; vacuum into '${partial.replaceAll("'", "''")}'`);
    const contents = await verify(partial);
    flush(partial, 'r+');
    makeWay(partial);
    renameSync(partial, target);
    // Windows cannot open a folder.
    if (process.platform !== 'win32') flush(dirname(target), 'r');
    return contents;
  } finally {
    for (const suffix of SUFFIXES) rmSync(partial + suffix, { force: true });
  }
}

export function backUp(database: string, file: string): Promise<Contents> {
  const checkFree = (): void => {
    if (existsSync(file)) throw new Error(`${file} already exists`);
  };
  checkFree();
  return copy(database, file, checkFree);
}

/** Every connection to a database with a log holds a lock on it, which an exclusive one then meets. */
function checkUnused(database: string): void {
  if (!existsSync(database)) return;
  setAsideForeignLog(database);
  try {
    execIn(database, 'pragma locking_mode = exclusive; begin exclusive; rollback');
  } catch (error) {
    // Any other error is damage, which is what a restore is for.
    if (isBusy(error)) throw new Error(`${database} is in use: stop the server first`);
  }
}

/** So that the server can still write the file after root has restored it. */
function copyOwnership(from: string, to: string): void {
  const { uid, gid, mode } = statSync(from);
  chmodSync(to, mode);
  if (process.getuid?.() === 0) chownSync(to, uid, gid);
}

/** Replaces a database with a backup. What was there stays beside it, under the name that this gives as `replaced`. */
export async function restore(file: string, location: string): Promise<Contents & { readonly replaced?: string }> {
  const exists = existsSync(location);
  if (exists && !statSync(location).isFile()) throw new Error(`${location} is not a file`);
  // SQLite keeps its log beside the file that a link leads to.
  const database = exists ? realpathSync(location) : location;
  if (database === realpathSync(file)) throw new Error('the backup and the database are the same file');
  const aside = asideName(database, 'replaced');
  const contents = await copy(file, database, (partial) => {
    checkUnused(database);
    if (exists) copyOwnership(database, partial);
    for (const suffix of SUFFIXES) if (existsSync(database + suffix)) renameSync(database + suffix, aside + suffix);
  });
  return { ...contents, replaced: exists ? aside : undefined };
}
