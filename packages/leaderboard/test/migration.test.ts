// The first release made these samples. Annabel has 30 and Bartholomew 10, both as losses on level 1 and wins on level 2.
import { describe, expect, test } from 'vitest';
import { claim, errorOf, lines } from './support/client';
import { onBoth, open, query, withFirstRelease } from './support/databases';
import { run, start } from './support/servers';

const HISTORY = 'select name from puzzle_leaderboard_migrations order by name';
const lost = (score: number, level: number, more = {}) => claim(score, { status: 'lost', config: { level }, ...more });

onBoth((newDatabase) => {
  const released = async () => withFirstRelease(await newDatabase(), 'losses-0001');

  test.for([
    ['as the first release left it', 'update players set name = name'],
    ["with no row in Kysely's history", 'delete from kysely_migration'],
    [
      'with a history of its own',
      `create table puzzle_leaderboard_migrations (name text primary key);
      insert into puzzle_leaderboard_migrations values ('0001-rankings')`,
    ],
    ['beside another program\'s "records"', 'create table records (title text)'],
  ])('a database in the first format is migrated once, and keeps every row: %s', async ([, change]) => {
    const db = await released();
    await query(db, change);
    const rows = () =>
      Promise.all(
        ['* from entries', 'id, name from players', 'id, total, arrivals from lists'].map((columns) =>
          query(db, `select ${columns} order by 1, 2`),
        ),
      );
    const before = await rows();
    await Promise.all([open(db).migrate(), open(db).migrate()]);
    await open(db).migrate();
    expect(await query(db, HISTORY)).toEqual(
      ['0001-rankings', '0002-records-and-bans', '0003-withdrawals'].map((name) => ({ name })),
    );
    expect([before[0].length, await rows()]).toEqual([12, before]);
  });

  test('a database in the second format keeps its names, records and bans', async () => {
    const { send, call, entries } = await start({ db: await withFirstRelease(await newDatabase(), 'bans-0002') });
    const { name, lists } = (await send('Bartholomew', claim(5), { name: 'Stale', keepName: true })).body;
    const list = await entries(lists.allTime.id);
    expect([name, ...lines(list)]).toEqual(['Bartholomew', '1 Annabel 30', '2 Bartholomew 10']);
    expect((await call('GET', `/lists/${lists.allTime.id}/records/${list[0].tag}`)).body).toEqual(claim(30));
    expect(errorOf(await send('Cheat', claim(99)))).toMatch(/^403 banned/);
  });

  test('the commands that only read leave it unmigrated', async () => {
    const db = await released();
    const [found, bans] = await Promise.all([run('find', 'Annabel', '--json', '--db', db), run('bans', '--db', db)]);
    expect([JSON.parse(found.stdout).length, bans.stdout]).toEqual([6, 'Nobody is banned\n']);
    await expect(query(db, HISTORY)).rejects.toThrow(/no such table|does not exist/);
  });

  describe('in a list from the first format', () => {
    async function serve() {
      const server = await start({ db: await released(), limits: { writesPerMinute: 0 } });
      const listAfter = async (name, record) =>
        lines(await server.entries((await server.send(name, record)).body.lists.allTime.id));
      return { ...server, listAfter };
    }

    test('a game that cannot be won is ranked among the old ones by its score', async () => {
      const { listAfter, send, entries, call } = await serve();
      expect(await listAfter('Cy', lost(20, 1))).toEqual(['1 Annabel 30', '2 Cy 20', '3 Bartholomew 10']);
      expect(await listAfter('Bartholomew', lost(40, 1))).toEqual(['1 Bartholomew 40', '2 Annabel 30', '3 Cy 20']);
      const { id, place } = (await send('Di', lost(30, 1))).body.lists.seed;
      expect(place).toBe(2);
      const { tag } = (await entries(id))[1];
      expect(errorOf(await call('GET', `/lists/${id}/records/${tag}`))).toMatch(/^404 no-record/);
    });

    test('a loss with goals comes after the old entries, and a win among them', async () => {
      const { listAfter } = await serve();
      const withGoals = lost(99, 2, { goals: ['jelly'] });
      expect(await listAfter('Cy', withGoals)).toEqual(['1 Annabel 30', '2 Bartholomew 10', '3 Cy 99']);
      const won = claim(20, { config: { level: 2 } });
      expect(await listAfter('Cy', won)).toEqual(['1 Annabel 30', '2 Cy 20', '3 Bartholomew 10']);
      const quick = claim(2, { status: 'lost', config: { better: 'lower' } });
      expect(await listAfter('Cy', quick)).toEqual(['1 Annabel 9', '2 Cy 2', '3 Bartholomew 3']);
    });

    test('the first win moves the new losses behind it, with their records and counts', async () => {
      const { send, listAfter, page, call } = await serve();
      // Enough for the list to have spans.
      await Promise.all(Array.from({ length: 130 }, (_, index) => send(`L${index}`, lost(100 + index, 2))));
      const list = await listAfter('Cy', claim(5, { config: { level: 2 } }));
      expect(list.slice(0, 4)).toEqual(['1 Annabel 30', '2 Bartholomew 10', '3 Cy 5', '4 L129 229']);
      const { id, rank } = (await send('L0', lost(100, 2))).body.lists.allTime;
      const [last] = (await page(id, '?around=me&limit=1', 'L0')).entries;
      expect([rank, last.rank]).toEqual([133, 133]);
      expect((await call('GET', `/lists/${id}/records/${last.tag}`)).body).toEqual(lost(100, 2));
    });
  });
});
