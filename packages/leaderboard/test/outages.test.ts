import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { CLAIM_RULES, claim, errorOf, lines } from './support/client';
import { newSqlite, onBoth, onPostgres } from './support/databases';
import { relayTo } from './support/relay';
import { start, startProcess } from './support/servers';

const PATIENT = ['--max-writes-per-minute', '0', '--max-database-ms', '50000'];
const serve = (db: string) => startProcess(['--db', db, '--rules', CLAIM_RULES, ...PATIENT]);

function expectUnavailable(answer) {
  expect(errorOf(answer)).toMatch(/^503 database-unavailable/);
  expect(answer.headers.get('retry-after')).toBe('5');
}

onBoth((newDatabase) => {
  test('every acknowledged score survives kill -9', async () => {
    const db = await newDatabase();
    const doomed = await serve(db);
    const acknowledged = [];
    async function writeUntilKilled(writer: number) {
      for (let turn = 0; turn < 200; turn++) {
        const name = `${writer}-${turn}`;
        const answer = await doomed.send(name, claim(turn)).catch(() => undefined);
        if (answer?.status !== 201) return;
        if (acknowledged.push({ name, ...answer.body }) === 150) doomed.child.kill('SIGKILL');
      }
    }
    await Promise.all([1, 2, 3, 4].map(writeUntilKilled));
    expect(acknowledged.length).toBeGreaterThanOrEqual(150);
    expect(await doomed.exited).toEqual([null, 'SIGKILL']);

    const { entries, page } = await start({ db });
    const { allTime, seed } = acknowledged[0].lists;
    const kept = await entries(allTime.id);
    expect(kept.map(({ name }) => name)).toEqual(expect.arrayContaining(acknowledged.map(({ name }) => name)));
    expect(await entries(seed.id), 'a game is in both its lists or in neither').toEqual(kept);
    expect((await page(allTime.id)).total).toBe(kept.length);
  });

  test('two processes that start and write at once lose nothing', async () => {
    const db = await newDatabase();
    const servers = await Promise.all([serve(db), serve(db)]);
    const players = Array.from({ length: 160 }, (_, number) => number);
    const leavers = players.filter((number) => number % 8 === 0);
    const waiting = players.values();
    async function playInTurn() {
      for (const number of waiting) {
        const games = servers.map(({ send }, side) =>
          send(`P${number}`, claim(2 * number + side, { seed: number % 3 })),
        );
        expect((await Promise.all(games)).map(({ status }) => status)).toEqual([201, 201]);
        if (!leavers.includes(number)) continue;
        expect((await servers[0].call('DELETE', '/player', { as: `P${number}` })).status).toBe(204);
      }
    }
    await Promise.all(Array.from({ length: 6 }, playInTurn));

    const stayed = players.filter((number) => !leavers.includes(number)).reverse();
    const { id } = (await servers[0].call('POST', '/lists', { body: claim(0) })).body.allTime;
    for (const { entries, page } of servers) {
      expect(lines(await entries(id, 30))).toEqual(
        stayed.map((number, at) => `${at + 1} P${number} ${2 * number + 1}`),
      );
      expect((await page(id)).total).toBe(stayed.length);
    }
  });
});

test('while an SQLite file is locked, writers get 503 and readers go on, and then it recovers', async () => {
  const db = await newSqlite();
  const { send, entries, log } = await start({ db, limits: { databaseMs: 300 } });
  const { id } = (await send('Ann', claim(2))).body.lists.allTime;
  const other = new Sqlite(db);
  other.exec('begin immediate');
  const rejected = Promise.all([send('Bob', claim(3)), send('Bob', claim(4))]);
  expect(lines(await entries(id))).toEqual(['1 Ann 2']);
  (await rejected).forEach(expectUnavailable);
  other.exec('rollback');
  other.close();
  expect((await send('Bob', claim(1))).status).toBe(201);
  expect(lines(await entries(id))).toEqual(['1 Ann 2', '2 Bob 1']);
  expect(log).toEqual([`cannot write ${db}: database is locked`, `can write ${db} again`]);
});

onPostgres((newDatabase) => {
  test('answers 503 while the database is down, from the start or later, and recovers by itself', async () => {
    const relay = await relayTo(await newDatabase());
    relay.stop();
    const { send, call, log } = await start({ db: relay.url });
    for (const [index, name] of ['Ann', 'Bob'].entries()) {
      expectUnavailable(await send(name, claim(1)));
      expectUnavailable(await call('GET', '/health'));
      expectUnavailable(await call('GET', `/lists/${'0'.repeat(32)}`));
      await relay.restart();
      expect((await send(name, claim(1))).body.lists.allTime.rank).toBe(index + 1);
      expect((await call('GET', '/health')).status).toBe(200);
      relay.stop();
    }
    expect(log).toContain('can write the PostgreSQL database again');
    expect(log.join()).not.toContain('postgres://');
  });

  test('a connection that falls silent in mid-write gives 503, and leaves no trace or lock', async () => {
    const relay = await relayTo(await newDatabase());
    const { send, entries } = await start({ db: relay.url, limits: { databaseMs: 2000 } });
    relay.fallSilentAt('update "lists"');
    expectUnavailable(await send('Ann', claim(2)));
    relay.fallSilentAt(undefined);
    const { id } = (await send('Bob', claim(1))).body.lists.allTime;
    expect(lines(await entries(id))).toEqual(['1 Bob 1']);
  });

  test('does not start on a database that waiting cannot mend', async () => {
    const latin = await newDatabase("encoding 'LATIN1' locale 'C' template template0");
    await expect(start({ db: latin })).rejects.toThrow('encoding must be UTF8');
    const missing = Object.assign(new URL(latin), { pathname: 'no_such_database' }).href;
    await expect(start({ db: missing })).rejects.toThrow('"no_such_database" does not exist');
  });
});
