import { expect, test } from 'vitest';
import { CLAIM_RULES, claim, lines } from './support/client';
import { newSqlite, withFirstRelease } from './support/databases';
import { start } from './support/servers';

// The sample stands for every database in use, so a change that fails here needs a migration, not a new sample.
test('a database in the first format opens, with its lists, players and counts', async () => {
  const db = await withFirstRelease(await newSqlite());
  const { call, page, send } = await start({ db, rules: ['@puzzle/slide-core', CLAIM_RULES] });

  const body = { rules: 'slide', version: 1, config: { board: '..B. AAB. .... ....' }, seed: 0 };
  const { allTime, seed } = (await call('POST', '/lists', { body })).body;
  for (const { id } of [allTime, seed]) {
    expect((await page(id, '', 'Zoë 🚗')).entries).toEqual([
      { rank: 1, place: 1, name: '李小龍', tag: '19f2ff', score: 2 },
      { rank: 2, place: 1, name: 'Zoë 🚗', tag: '9015cb', score: 2, you: true },
    ]);
  }

  // Its other lists are long enough to have spans: P0 to P139, in tied pairs from -10 up.
  const { id } = (await send('New', claim(-9))).body.lists.allTime;
  const around = await page(id, '?around=me&limit=3', 'New');
  expect([around.total, ...lines(around.entries)]).toEqual([141, '138 P3 -9', '139 New -9', '140 P0 -10']);
});
