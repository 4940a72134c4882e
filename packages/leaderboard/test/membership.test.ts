import { expect, test } from 'vitest';
import { playerId } from '../src/ids';
import { claim, errorOf, lines, secretOf } from './support/client';
import { onBoth, query } from './support/databases';
import { run, start } from './support/servers';

onBoth((newDatabase) => {
  /** Ann's devices. Each game is sent by one that still calls her Ann. */
  async function serve() {
    const db = await newDatabase();
    const { call, send, entries } = await start({ db });
    const { id } = (await send('Bob', claim(1))).body.lists.allTime;
    return {
      db,
      call,
      play: (score: number, keepName = true) => send('Ann', claim(score), { keepName }),
      rename: (name: string, join = true) => call('PATCH', '/player', { as: 'Ann', body: { name, join } }),
      leave: (query = '?withdraw=true') => call('DELETE', `/player${query}`, { as: 'Ann' }),
      membership: async () => (await call('GET', '/player', { as: 'Ann' })).body,
      list: async () => lines(await entries(id)),
    };
  }

  test.for([
    ['an entry', 1],
    ['no entry yet', 0],
  ])('a new name outlasts a game from another device, for a player with %s', async ([, games]) => {
    const { play, rename, list, membership } = await serve();
    expect(await membership()).toEqual({ withdrawn: false });
    if (games) expect((await play(5)).body.name).toBe('Ann');
    await rename('Annie');
    expect((await play(7)).body.name).toBe('Annie');
    expect([await list(), await membership()]).toEqual([['1 Annie 7', '2 Bob 1'], { name: 'Annie', withdrawn: false }]);
  });

  test.for([
    ['an entry', 1],
    ['no entry yet', 0],
  ])('a withdrawn player stays out until they join, after having %s', async ([, games]) => {
    const { db, play, rename, leave, list, membership } = await serve();
    if (games) await play(5);
    await leave();
    await rename('Unasked', false);
    await leave('');
    expect(errorOf(await play(7))).toMatch(/^403 withdrawn/);
    expect([await list(), await membership()]).toEqual([['1 Bob 1'], { withdrawn: true }]);
    expect(await query(db, 'select name from players order by name')).toEqual([{ name: '' }, { name: 'Bob' }]);
    await rename('Annie');
    await play(3);
    expect(await list()).toEqual(['1 Annie 3', '2 Bob 1']);
  });

  test('without the options, a game sets the name and a deletion leaves nothing', async () => {
    const { db, play, rename, leave, list, membership } = await serve();
    await leave();
    expect((await play(5, false)).body).not.toHaveProperty('name');
    await rename('Annie', false);
    await play(7, false);
    expect([await list(), await membership()]).toEqual([['1 Ann 7', '2 Bob 1'], { name: 'Ann', withdrawn: false }]);
    await leave('');
    await rename('Annie', false);
    expect(await query(db, 'select name from players')).toEqual([{ name: 'Bob' }]);
  });

  test('leaving and joining lift no ban', async () => {
    const { db, play, rename, leave, membership } = await serve();
    await play(5);
    await run('ban', playerId(secretOf('Ann')), '--db', db);
    await leave();
    await rename('Annie');
    expect([errorOf(await play(7)), (await membership()).name]).toEqual([
      expect.stringMatching(/^403 banned/),
      undefined,
    ]);
  });

  test('a mistyped option deletes nothing', async () => {
    const { play, leave, list } = await serve();
    await play(5);
    expect(errorOf(await leave('?withdraw=yes'))).toMatch(/^400 invalid-request: withdraw/);
    expect(await list()).toHaveLength(2);
  });
});
