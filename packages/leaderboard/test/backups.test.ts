import { chmodSync, copyFileSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLAIM_RULES, claim, lines } from './support/client';
import { query, withFirstRelease } from './support/databases';
import { scratch } from './support/folders';
import { hasPrlimit, run, runWithin, start, startProcess } from './support/servers';

function newFolder() {
  const folder = mkdtempSync(join(scratch, "it's-"));
  return { folder, db: join(folder, 'ranks.db'), copy: join(folder, 'copy.db') };
}

/** Ann is in the backup. The others come after it, and are only in the log when the server is killed. */
async function crashAfterBackup() {
  const files = newFolder();
  const { send, child, exited } = await startProcess(['--db', files.db, '--rules', CLAIM_RULES, '--workers', '1']);
  const { id } = (await send('Ann', claim(1))).body.lists.allTime;
  expect((await run('backup', files.copy, '--db', files.db)).status).toBe(0);
  for (const name of ['Bob', 'Cy']) await send(name, claim(2));
  child.kill('SIGKILL');
  await exited;
  return { ...files, listIn: async (db: string) => lines(await (await start({ db })).entries(id)) };
}

test('restore gives the backup’s scores after a crash, and keeps what it replaced', async () => {
  const { db, copy, listIn } = await crashAfterBackup();
  chmodSync(db, 0o600);
  const restored = JSON.parse((await run('restore', copy, '--db', db, '--json')).stdout);
  expect(restored).toMatchObject({ db, lists: 2, entries: 2 });
  expect([await listIn(db), statSync(db).mode & 0o777]).toEqual([['1 Ann 1'], 0o600]);
  expect(await listIn(restored.replaced)).toEqual(['1 Bob 2', '2 Cy 2', '3 Ann 1']);
});

test('a backup that is copied over a crashed database is not mixed with the old log', async () => {
  const { folder, db, copy, listIn } = await crashAfterBackup();
  copyFileSync(copy, db);
  expect(await listIn(db)).toEqual(['1 Ann 1']);
  expect(readdirSync(folder)).toContainEqual(expect.stringMatching(/^ranks\.db-wal\.stale-/));
});

test('restore takes a database in the first format, and replaces a file that is damaged', async () => {
  const { db, copy } = newFolder();
  writeFileSync(db, 'Not a database, for long enough to be read as a header. '.repeat(9));
  const { stdout } = await run('restore', await withFirstRelease(copy, 'losses-0001'), '--db', db);
  expect(stdout).toContain('Restored 6 lists with 12 entries');
  expect(await query(db, 'select count(*) as count from entries')).toEqual([{ count: 12 }]);
});

test('restore refuses a bad backup or a database in use, and changes nothing', async () => {
  const { folder, db, copy } = newFolder();
  const { send, entries } = await start({ db });
  const { id } = (await send('Ann', claim(1))).body.lists.allTime;
  const good = readFileSync(await withFirstRelease(copy));
  async function fileOf(name: string, bytes, change?: string) {
    writeFileSync(join(folder, name), bytes);
    if (change) await query(join(folder, name), change);
    return join(folder, name);
  }
  const newer = `create table puzzle_leaderboard_migrations (name text);
    insert into puzzle_leaderboard_migrations values ('9999-future')`;
  const cases = [
    [await fileOf('empty', ''), 'it holds no leaderboard'],
    [await fileOf('shop', '', 'create table orders (id)'), 'it holds no leaderboard'],
    [await fileOf('cut', good.subarray(0, good.length / 2)), 'malformed'],
    [await fileOf('miscounted', good, 'delete from entries where score = -10'), 'do not match'],
    [await fileOf('newer', good, newer), 'written by a newer release'],
    [join(folder, 'typo'), 'there is no backup'],
    [db, 'the same file'],
    [copy, 'is in use: stop the server first'],
  ];
  const results = await Promise.all(cases.map(([file]) => run('restore', file, '--db', db)));
  expect(results.map(({ status, stderr }) => [status, ...stderr.trim().split('\n')])).toEqual(
    cases.map(([, cause]) => [1, expect.stringContaining(cause)]),
  );
  expect(readdirSync(folder).filter((name) => /partial|replaced/.test(name))).toEqual([]);
  expect(lines(await entries(id))).toEqual(['1 Ann 1']);
});

test.skipIf(!hasPrlimit).for(['backup', 'restore'])(
  '%s onto a full disk leaves no file, and a retry works',
  async (command) => {
    const source = await withFirstRelease(newFolder().db);
    const { folder, copy } = newFolder();
    const args = command === 'backup' ? [command, copy, '--db', source] : [command, source, '--db', copy];
    const { status, stderr } = await runWithin(40_000, ...args);
    expect([status, stderr.trim().split('\n').length, readdirSync(folder)]).toEqual([1, 1, []]);
    expect([(await run(...args)).status, readdirSync(folder)]).toEqual([0, ['copy.db']]);
  },
);
