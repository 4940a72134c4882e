import { join } from 'node:path';
import { expect, test } from 'vitest';
import { errorOf, lines } from './support/client';
import { built } from './support/folders';
import { start } from './support/servers';

// The engine's toy core: version 2 moves the default target from 6 to 9, and makes a step of 3 cost two.
const serve = () => start({ rules: [join(built, 'toy-core.js')] });

const walk = (version, config, ...steps) => ({
  rules: 'walk',
  version,
  config,
  seed: 1,
  moves: steps.map((by) => ({ by })),
});

test('scores a game by its own version, and ranks each version apart', async () => {
  const { send, entries } = await serve();
  const old = (await send('Ann', walk(1, { target: 6 }, 3, 3))).body;
  const newest = (await send('Bob', walk(2, { target: 6 }, 3, 3))).body;
  for (const list of ['allTime', 'seed']) {
    expect(lines(await entries(old.lists[list].id))).toEqual(['1 Ann 2']);
    expect(lines(await entries(newest.lists[list].id))).toEqual(['1 Bob 4']);
  }
  expect(errorOf(await send('Cy', walk(2, {}, 3, 3)))).toMatch(/^422 unfinished/);
});

test('finds a list by the defaults of its version', async () => {
  const { send, call } = await serve();
  const lookUp = (version, config) => call('POST', '/lists', { body: walk(version, config) });
  for (const [version, target, steps] of [
    [1, 6, [3, 3]],
    [2, 9, [3, 3, 3]],
  ]) {
    const { allTime, seed } = (await send('Ann', walk(version, {}, ...steps))).body.lists;
    const ids = { allTime: { id: allTime.id }, seed: { id: seed.id } };
    expect((await lookUp(version, {})).body).toEqual(ids);
    expect((await lookUp(version, { target })).body).toEqual(ids);
    expect((await lookUp(version, { target: 15 - target })).body.allTime).not.toEqual(ids.allTime);
  }
  expect(errorOf(await lookUp(3, {}))).toMatch(/^422 unsupported-version/);
});
