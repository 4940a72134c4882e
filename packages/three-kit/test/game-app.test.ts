import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { catalogueOf } from '../src/app/content';
import { GameApp } from '../src/app/game-app';
import { FakeStorage } from './fake-storage';
import { levels } from './toy-page';
import { toyTurns } from './toy-turns';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('location', { href: 'http://localhost/toy/' });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function openApp(storage, query = '', load = (index) => levels[index]) {
  const page = toyTurns({ storage, query });
  const { vault, progress, screens, notices } = page;
  const kit = { vault, progress, notices, show: (name) => screens.show(name), showBoard: () => screens.clear() };
  const content = { levels: { ids: levels.map(({ id }) => id), load }, daily: page.catalogue.daily };
  return { ...page, app: new GameApp(kit, page.turns, catalogueOf(content, progress), []) };
}

async function halfwayThroughLevelThree() {
  const storage = new FakeStorage();
  const page = openApp(storage);
  await page.app.open('c');
  await page.playAll(1, 2);
  return page;
}

test('a level that is slow to download shows that it is coming, until it is here', async () => {
  const slowly = (index) => new Promise((done) => setTimeout(done, 3000, levels[index]));
  const { app, notices, pass } = openApp(new FakeStorage(), '', slowly);
  app.open('c');
  const seen = [];
  for (const ms of [500, 1500, 1500]) {
    await pass(ms);
    seen.push([app.deal.id, ...notices.shown.value.map(({ text }) => text)]);
  }
  expect(seen).toEqual([['a'], ['a', 'Loading…'], ['c']]);
});

test('a win leads to the next level, and a loss to the same again', async () => {
  const { app, playAll } = openApp(new FakeStorage());
  await playAll(3, 3, 3);
  await app.carryOn();
  await playAll(3, 3, 2, 3);
  await app.carryOn();
  expect([app.deal.id, app.state.moves]).toEqual(['b', 0]);
});

test.each(['level=7', 'daily=2026-12-21'])('after a win at ?%s, Next returns to the level in play', async (query) => {
  const { storage } = await halfwayThroughLevelThree();
  const { app, playAll, moves } = openApp(storage, query);
  await playAll(3, 3, 3);
  await app.carryOn();
  expect([app.deal.id, moves()]).toEqual(['c', [1, 2]]);
});

test('so it does after a daily from the menu', async () => {
  const { app, playAll, moves } = await halfwayThroughLevelThree();
  await app.open('daily:2026-12-21');
  await playAll(3, 3, 3);
  await app.carryOn();
  expect([app.deal.id, moves()]).toEqual(['c', [1, 2]]);
});

test('Continue in a menu that was opened in the last turn leads to the result', async () => {
  const { app, turns, screens, playAll, pass } = openApp(new FakeStorage());
  await playAll(3, 3);
  turns.play(3);
  screens.show('menu');
  await pass(500);
  app.leaveMenu();
  expect([screens.top, app.deal.id]).toEqual(['result', 'a']);
});

test('a level that cannot be downloaded leaves the game as it is, and says so', async () => {
  const { app, screens } = openApp(new FakeStorage(), '', () => Promise.reject(new TypeError('Failed to fetch')));
  await app.open('b');
  expect([screens.top, app.deal.id]).toEqual(['no-connection', 'a']);
});

test('a slow download does not replace a level that was picked after it', async () => {
  const load = (index) => new Promise((resolve) => setTimeout(resolve, 1000 / index, levels[index]));
  const { app, pass } = openApp(new FakeStorage(), '', load);
  app.open('b');
  app.open('c');
  await pass(1100);
  expect(app.deal.id).toBe('c');
});
