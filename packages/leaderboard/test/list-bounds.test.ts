import { expect, test } from 'vitest';
import { claim, errorOf, lines } from './support/client';
import { onBoth, query } from './support/databases';
import { start } from './support/servers';

const onLevel = (level: number) => claim(1, { config: { level } });

onBoth((newDatabase) => {
  test('a player starts only so many configs, and can still join the lists of others', async () => {
    const db = await newDatabase();
    const { send, entries } = await start({ db, limits: { configsPerPlayer: 2 } });
    const { id } = (await send('Ann', onLevel(1))).body.lists.allTime;
    await send('Ann', onLevel(2));
    const [refused, other] = await Promise.all([send('Ann', onLevel(3), { name: 'X' }), send('Bob', onLevel(4))]);
    expect([errorOf(refused), other.status]).toEqual([expect.stringMatching(/^422 list-limit: .*2 configs/), 201]);
    expect([(await query(db, 'select id from lists')).length, lines(await entries(id))]).toEqual([6, ['1 Ann 1']]);
    expect((await send('Ann', onLevel(4))).body.lists.allTime.rank).toBe(2);
  });

  test('past the limit of seeds, a game is ranked for all time and starts no seed list', async () => {
    const { send, page, entries } = await start({ db: await newDatabase(), limits: { seedsPerPlayer: 2 } });
    for (const seed of [1, 2]) expect((await send('Ann', claim(1, { seed }))).body.lists.seed.kept).toBeUndefined();
    const { allTime, seed } = (await send('Ann', claim(9, { seed: 3 }))).body.lists;
    expect([seed.kept, (await page(seed.id)).total, lines(await entries(allTime.id))]).toEqual([false, 0, ['1 Ann 9']]);
    await send('Bob', claim(1, { seed: 3 }));
    await send('Ann', claim(9, { seed: 3 }));
    expect(lines(await entries(seed.id))).toEqual(['1 Ann 9', '2 Bob 1']);
  });
});

test('new secrets do not let one address start more configs', async () => {
  const { send } = await start({ limits: { configsPerDay: 2 } });
  for (const level of [1, 2]) await send(`P${level}`, onLevel(level));
  const refused = await send('P3', onLevel(3));
  expect(errorOf(refused)).toMatch(/^429 rate-limit: .*2 new configs a day/);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(40_000);
  expect((await send('P3', onLevel(1))).status).toBe(201);
});
