import { expect, test } from 'vitest';
import { playerId } from '../src/ids';
import { claim, errorOf, lines, secretOf } from './support/client';
import { onBoth } from './support/databases';
import { start } from './support/servers';

/** Secrets whose ids have the same first six digits. */
const ALIKE = ['2b93', '2c49'].map((digits) => digits.padStart(32, '0'));

const ranksOf = ({ body }) => [body.lists.allTime.rank, body.lists.seed.rank];

onBoth((newDatabase) => {
  const open = async () => start({ db: await newDatabase() });

  test('keeps the best of each player, and tells each game its own rank among the others', async () => {
    const { send, entries } = await open();
    const first = await send('Ann', claim(100));
    const list = { id: expect.stringMatching(/^[0-9a-f]{32}$/), rank: 1, place: 1 };
    expect([first.status, first.body]).toEqual([201, { score: 100, lists: { allTime: list, seed: list } }]);
    const { allTime, seed } = first.body.lists;

    expect(ranksOf(await send('Bob', claim(100))), 'a tie goes to the earlier').toEqual([2, 2]);
    expect(ranksOf(await send('Cy', claim(50, { seed: 0 }))), 'another deal').toEqual([3, 1]);
    expect(ranksOf(await send('Ann', claim(100))), 'sent again').toEqual([1, 1]);
    expect(ranksOf(await send('Ann', claim(70))), 'a worse game').toEqual([2, 2]);
    expect(ranksOf(await send('Ann', claim(10))), 'the worst game').toEqual([3, 2]);
    expect(lines(await entries(allTime.id))).toEqual(['1 Ann 100', '2 Bob 100', '3 Cy 50']);

    expect(ranksOf(await send('Cy', claim(101))), 'a new best').toEqual([1, 1]);
    expect(lines(await entries(seed.id))).toEqual(['1 Cy 101', '2 Ann 100', '3 Bob 100']);
    expect(await entries(allTime.id)).toEqual(await entries(seed.id));
  });

  test('orders any finite score, and never puts a loss above a win', async () => {
    const { send, entries } = await open();
    const scores = [-1e308, -2.5, -1, -5e-324, 0, 0.1 + 0.2, 2, 10, 2 ** 53 - 1, 2 ** 53, 1e308];
    for (const [better, expected] of [
      ['higher', [...scores.toReversed(), 3]],
      ['lower', [...scores, 3]],
    ]) {
      const lost = await send('Loser', claim(3, { config: { better }, status: 'lost' }));
      for (const score of scores.toSorted()) await send(`P${score}`, claim(score, { config: { better } }));
      expect((await entries(lost.body.lists.allTime.id)).map(({ score }) => score)).toEqual(expected);
    }
    expect(ranksOf(await send('Loser', claim(4, { config: { better: 'lower' } })))).toEqual([8, 8]);
  });

  test('equal results share a place, on whichever page the tie began', async () => {
    const { send, entries, page } = await open();
    const placeOf = async (...game) => (await send(...game)).body.lists.allTime.place;
    const places = [];
    for (const [index, score] of [9, 7, 7, 7, 5, 5].entries()) places.push(await placeOf(`P${index}`, claim(score)));
    places.push(await placeOf('Loser', claim(5, { status: 'lost' })));
    expect(places).toEqual([1, 2, 2, 2, 5, 5, 7]);
    const { id } = (await send('P0', claim(9))).body.lists.allTime;
    for (const limit of [1, 2, 7]) expect((await entries(id, limit)).map(({ place }) => place)).toEqual(places);
    expect((await page(id, '?around=me&limit=1', 'P3')).entries).toMatchObject([{ rank: 4, place: 2 }]);
    expect(await placeOf('P3', claim(7)), 'sent again').toBe(2);
    expect(await placeOf('P0', claim(5)), 'a worse game, among the others').toBe(4);
  });

  test('no two players have one tag, even with ids that start alike, and a tag outlasts a name and a score', async () => {
    const { send, entries } = await open();
    const { allTime, seed } = (await send('Ann', claim(3))).body.lists;
    const tagsIn = async ({ id }) => (await entries(id)).map(({ tag }) => tag);
    const [ann] = await tagsIn(allTime);
    await send('Ann', claim(4), { name: 'Anna' });
    const ids = ALIKE.map(playerId);
    expect(ids[0].slice(0, 6)).toBe(ids[1].slice(0, 6));
    for (const player of ALIKE) await send('Anna', claim(1), { player });
    const tags = [ann, ...ids.map((id) => id.slice(0, 7))];
    expect([await tagsIn(allTime), await tagsIn(seed), new Set(tags).size]).toEqual([tags, tags, 3]);
  });

  test('gives the record behind an entry, and nothing else that was sent', async () => {
    const { send, call, entries } = await start({ db: await newDatabase(), limits: { recordBytes: 200 } });
    const recordIn = async ({ id }, index = 0) => call('GET', `/lists/${id}/records/${(await entries(id))[index].tag}`);
    const [first, better] = [claim(1, { note: '<b>Zoë' }), claim(2, { seed: 2 })];
    const { allTime, seed } = (await send('Ann', { ...first, player: secretOf('Ann') })).body.lists;
    expect((await recordIn(allTime)).body).toEqual(first);
    await send('Ann', better);
    await send('Ann', claim(0));
    expect([(await recordIn(allTime)).body, (await recordIn(seed)).body]).toEqual([better, first]);

    await send('Bob', claim(0, { note: [...'abcdefghij'].map(secretOf) }));
    expect(errorOf(await recordIn(allTime, 1)), 'too large').toMatch(/^404 no-record/);
    const path = `/lists/${allTime.id}/records/${(await entries(allTime.id))[0].tag}`;
    await call('DELETE', '/player', { as: 'Ann' });
    expect(errorOf(await call('GET', path))).toMatch(/^404 no-entry/);
  });

  test('keeps a list for each version, config and seed, which can be found before it has a score', async () => {
    const { send, call, page } = await open();
    const find = async (more) =>
      (await call('POST', '/lists', { body: { rules: 'claim', version: 2, config: {}, ...more } })).body;
    const { allTime, seed } = await find({ seed: 0xffff_ffff });
    expect(await page(seed.id)).toEqual({ total: 0, entries: [] });
    expect(await find({ config: { level: 0 } })).toEqual({ allTime });
    expect((await send('Ann', claim(1, { seed: 0xffff_ffff }))).body.lists).toMatchObject({ allTime, seed });
    const others = [await find({ version: 1, seed: 0 }), await find({ config: { level: 1 }, seed: 0 })];
    const ids = [allTime, seed, (await find({ seed: 0 })).seed, ...others.flatMap(Object.values)].map(({ id }) => id);
    expect(new Set(ids).size).toBe(7);
    expect(ranksOf(await send('Bob', claim(0, { version: 1 })))).toEqual([1, 1]);
  });

  test('pages by key and around a player, and marks only their entry', async () => {
    const { send, page, entries, call } = await open();
    const names = [...'ABCDEFGHI'];
    for (const name of names) await send(name, claim(7));
    const { id } = (await send('A', claim(7))).body.lists.allTime;
    const shown = async (query, as) =>
      (await page(id, query, as)).entries.map((entry) => entry.rank + entry.name + ('you' in entry ? '*' : '')).join();

    for (const limit of [1, 3, 4]) expect((await entries(id, limit)).map(({ name }) => name)).toEqual(names);
    expect(await page(id, '?limit=9')).not.toHaveProperty('next');
    expect(await shown('?limit=3', 'B')).toBe('1A,2B*,3C');
    expect(await shown('?limit=3&around=me', 'E')).toBe('4D,5E*,6F');
    expect(await shown('?limit=3&around=me', 'A')).toBe('1A*,2B,3C');
    expect(await shown('?limit=3&around=me', 'I')).toBe('7G,8H,9I*');
    expect(await shown('?limit=1&around=me', 'E')).toBe('5E*');
    expect(await shown('?limit=2&around=me', 'Nobody')).toBe('1A,2B');
    expect((await page(id, '?around=me', 'I')).entries).toHaveLength(9);

    const { next } = await page(id, '?limit=3&around=me', 'C');
    await call('DELETE', '/player', { as: 'D' });
    expect(await shown(`?limit=2&after=${next}`), 'a key outlives its entry').toBe('4E,5F');
  });

  test('renames and deletes a player in every list, and no other player', async () => {
    const { send, call, page, entries } = await open();
    const { allTime } = (await send('Bob', claim(1))).body.lists;
    const sent = await Promise.all(Array.from({ length: 55 }, (_, seed) => send('Ann', claim(2, { seed }))));
    const alone = sent[54].body.lists.seed.id;

    expect((await call('PATCH', '/player', { as: 'Ann', body: { name: ' Anna ' } })).status).toBe(204);
    expect((await call('PATCH', '/player', { as: 'Nobody', body: { name: 'X' } })).status).toBe(204);
    expect(lines([...(await entries(allTime.id)), ...(await entries(alone))])).toEqual([
      '1 Anna 2',
      '2 Bob 1',
      '1 Anna 2',
    ]);

    for (const _time of [1, 2]) expect((await call('DELETE', '/player', { as: 'Ann' })).status).toBe(204);
    expect(await page(allTime.id)).toEqual({
      total: 1,
      entries: [{ rank: 1, place: 1, name: 'Bob', tag: 'e42b76', score: 1 }],
    });
    const totals = await Promise.all(sent.map(async ({ body }) => (await page(body.lists.seed.id)).total));
    expect(totals).toEqual(sent.map((_, seed) => (seed === 1 ? 1 : 0)));
  });

  test('gives back names in any script as they were sent, and never the secret', async () => {
    const { send, call } = await open();
    const names = [
      '李小龍',
      'مُحَمَّد'.normalize(),
      'שרה\u200f',
      '👨‍👩‍👧‍👦'.repeat(24),
      "'); drop table--",
      '<b>&amp;',
      '007',
    ];
    for (const name of names) await send(name, claim(1));
    const sent = await send('007', claim(1), { player: secretOf('007').toUpperCase() });
    const page = await call('GET', `/lists/${sent.body.lists.seed.id}`, { as: '007' });
    expect(page.body.entries.map(({ name }) => name)).toEqual(names);
    expect(page.headers.get('content-type')).toContain('application/json');
    expect((sent.text + page.text).toLowerCase()).not.toContain(secretOf('007'));
  });
});
