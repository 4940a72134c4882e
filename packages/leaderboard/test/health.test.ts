import { existsSync } from 'node:fs';
import Sqlite from 'libsql';
import { Client } from 'pg';
import { describe, expect, test, vi } from 'vitest';
import { spaced } from '../src/http/spaced';
import { CLAIM_RULES, claim, errorOf, lines } from './support/client';
import { newSqlite, onBoth, onPostgres, open, query, withFirstRelease } from './support/databases';
import { hasPrlimit, limitFiles, start, startProcess } from './support/servers';

const serve = (db: string, maxFileBytes?: number) =>
  startProcess(['--db', db, '--rules', CLAIM_RULES, '--workers', '1', '--max-database-ms', '1000'], {}, maxFileBytes);

async function expectUnwell({ send, call }, state: string) {
  const answers = await Promise.all([call('GET', '/health'), send('Bob', claim(2))]);
  expect(answers.map(errorOf)).toEqual(Array(2).fill(`503 database-unavailable: the database ${state}`));
}

async function expectWell({ send, call }) {
  expect([(await call('GET', '/health')).status, (await send('Bob', claim(2))).status]).toEqual([200, 201]);
}

const startedUnwell = ({ url }, state: string) => `Listening on ${url} but cannot store scores: the database ${state}`;

/** Holds a lock that stops writers but not readers, and gives the function that frees it. */
async function lock(db: string) {
  if (!db.includes('://')) {
    const file = new Sqlite(db);
    file.exec('begin immediate');
    return () => file.close();
  }
  const client = new Client(db);
  await client.connect();
  await client.query('begin; lock table entries in exclusive mode');
  return () => client.end();
}

onBoth((newDatabase) => {
  test('a locked database is reported at the start and by /health, until it is free', async () => {
    const db = await newDatabase();
    await open(db).migrate();
    const unlock = await lock(db);
    const server = await serve(db);
    expect(server.line).toBe(startedUnwell(server, 'is locked'));
    await expectUnwell(server, 'is locked');
    await unlock();
    await expectWell(server);
  });

  test('a database in the first format that cannot be migrated yet is read, and migrated once it can be', async () => {
    const db = await withFirstRelease(await newDatabase(), 'losses-0001');
    const unlock = await lock(db);
    const served = await start({ db, limits: { databaseMs: 1000 } });
    expect(served.server.errorAtStart).toBe('the database is locked');
    const { id } = (await served.call('POST', '/lists', { body: claim(0, { config: { level: 1 } }) })).body.allTime;
    expect(lines(await served.entries(id))).toEqual(['1 Annabel 30', '2 Bartholomew 10']);
    await unlock();
    await expectWell(served);
  });

  test('a check leaves nothing behind', async () => {
    const db = await newDatabase();
    expect((await (await start({ db })).call('GET', '/health')).status).toBe(200);
    for (const table of ['players', 'lists', 'entries', 'puzzle_leaderboard_records']) {
      expect(await query(db, `select * from ${table}`)).toEqual([]);
    }
  });
});

test('a read-only SQLite file is reported, and its lists are served', async () => {
  const db = await newSqlite();
  const first = await start({ db });
  const { id } = (await first.send('Ann', claim(1))).body.lists.allTime;
  await first.server.close();
  // Not by its permissions, which do not bind root.
  const server = await serve(`file:${db}?mode=ro`);
  expect(server.line).toBe(startedUnwell(server, 'is read-only'));
  await expectUnwell(server, 'is read-only');
  expect(lines(await server.entries(id))).toEqual(['1 Ann 1']);
  server.child.kill('SIGTERM');
  expect(await server.exited).toEqual([0, null]);
});

describe.skipIf(!hasPrlimit)('on a full disk', () => {
  const FULL = 'is on a disk that is full or failing';

  test('the start-up line and /health say so, until there is room', async () => {
    const server = await serve(await newSqlite(), 0);
    expect(server.line).toBe(startedUnwell(server, FULL));
    await expectUnwell(server, FULL);
    limitFiles(server);
    await expectWell(server);
    limitFiles(server, 0);
    await expectUnwell(server, FULL);
    expect(await (await fetch(`${server.url}/metrics`)).text()).toContain('puzzle_leaderboard_database_writable 0');
  });

  test('/health is not well while only a small write fits', async () => {
    const server = await serve(await newSqlite(), 400_000);
    let sent = 0;
    while (sent < 100 && (await server.send(`P${sent}`, claim(sent))).status === 201) sent++;
    expect(sent).toBeLessThan(100);
    expect((await server.call('PATCH', '/player', { as: 'Nobody', body: { name: 'X' } })).status).toBe(204);
    expect((await server.call('GET', '/health')).status).toBe(503);
  });

  test('SIGTERM gives one line, and loses no score', async () => {
    const db = await newSqlite();
    const server = await serve(db);
    const { id } = (await server.send('Ann', claim(1))).body.lists.allTime;
    limitFiles(server, 0);
    server.child.kill('SIGTERM');
    expect(await server.exited).toEqual([1, null]);
    expect(await server.stderr).toMatch(/^puzzle-leaderboard: cannot empty .*-wal, so keep it[^\n]*\n$/);
    expect(existsSync(`${db}-wal`)).toBe(true);
    expect(lines(await (await start({ db })).entries(id))).toEqual(['1 Ann 1']);
  });
});

onPostgres((newDatabase) => {
  test('a read-only database is reported', async () => {
    const db = await newDatabase();
    await open(db).migrate();
    await query(db, `alter database ${new URL(db).pathname.slice(1)} set default_transaction_read_only = on`);
    const server = await serve(db);
    expect(server.line).toBe(startedUnwell(server, 'is read-only'));
    await expectUnwell(server, 'is read-only');
  });

  test('a full database is reported, until there is room', async () => {
    const db = await newDatabase();
    const server = await start({ db });
    await query(
      db,
      `create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end';
      create trigger no_room before insert on entries execute function no_room()`,
    );
    await expectUnwell(server, 'is full');
    await query(db, 'drop trigger no_room on entries');
    await expectWell(server);
  });
});

test('any number of callers share spaced runs, and none gets a result from before it asked', async () => {
  let finish: () => void;
  const task = vi.fn(
    () =>
      new Promise<void>((resolve) => {
        finish = resolve;
      }),
  );
  const ask = spaced(task, 1);
  const early = [ask(), ask()];
  await vi.waitUntil(() => task.mock.calls.length);
  const late = [ask(), ask()];
  task.mockRejectedValueOnce(new Error('full'));
  finish();
  const results = await Promise.allSettled([...early, ...late]);
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'rejected']);
  expect(task).toHaveBeenCalledTimes(2);
});
