import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { serve } from '@hono/node-server';
import { LEVELS } from '../apps/city-blocks/test/campaign';
import { site } from '../tooling/site/site';
import { playAMove } from './games';
import { test as base, expect } from './player';

/** A copy of two built games on one origin, which a test may update. */
const test = base.extend({
  copy: async ({ browserName: _ }, use, testInfo) => {
    const games = ['parking-block', 'city-blocks'].map((name) => ({
      name,
      dist: testInfo.outputPath(name),
      picture: `docs/images/${name}.webp`,
    }));
    for (const { name, dist } of games) cpSync(`apps/${name}/dist`, dist, { recursive: true });
    const app = site(games, { fetch: () => new Response() });
    const asked = [];
    const fetch = (request, ...rest) => {
      asked.push(request.url);
      return app.fetch(request, ...rest);
    };
    const server = serve({ fetch, port: 0, hostname: '127.0.0.1' });
    await new Promise((listening) => server.once('listening', listening));
    // A worker's own requests get past the browser's offline switch.
    const hangUp = (socket) => socket.destroy();
    const reachable = (is) => {
      server[is ? 'off' : 'on']('connection', hangUp);
      server.closeAllConnections();
    };
    const stop = () => {
      server.closeAllConnections();
      server.close();
    };
    await use({ url: `http://127.0.0.1:${server.address().port}`, dist: games[0].dist, asked, reachable, stop });
    stop();
  },
  baseURL: ({ copy }, use) => use(copy.url),
});
test.use({ serviceWorkers: 'allow', drawn: false });

const cached = (page) =>
  page.waitForFunction(() => {
    const { controller } = navigator.serviceWorker;
    return controller?.state === 'activated' && controller.scriptURL.endsWith('/sw.js');
  });

test('after one visit the home page opens offline, and a game plays from a scope and a cache of its own', async ({
  player,
  page,
  context,
  copy,
}) => {
  await page.goto('/');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
  await page.reload();
  const [ranks] = await Promise.all([
    page.waitForResponse('/leaderboard/health'),
    page.evaluate(() => fetch('/leaderboard/health').then(() => null)),
  ]);
  expect(ranks.fromServiceWorker()).toBe(false);
  await player.open();
  await cached(page);
  await page.goto('/city-blocks/?quality=low');
  await cached(page);
  expect((await page.evaluate(() => caches.keys())).filter((name) => name.includes('precache'))).toEqual(
    ['parking-block', 'city-blocks'].map((game) => `${game}-precache-v2-${copy.url}/${game}/`),
  );

  copy.stop();
  await context.setOffline(true);
  await page.goto('/index.html?from=bookmark');
  await expect(page.getByRole('link')).toHaveCount(2);
  expect(await page.locator('img').evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth > 0))).toEqual([
    true,
    true,
  ]);
  await player.open({ level: 3 });
  expect(await playAMove(player)).toBe(true);
  // The first press asks, since a hint costs a star.
  await player.press('Hint', 'Hint');
  await expect(page.locator('.hand')).toBeVisible();
  await player.press('Home', 'Daily', 'Home', 'Your Bests');
  await expect(player.dialog).toContainText('Finish a game');
});

test('an update waits for the next load, and for other tabs to close', async ({ player, page, context, copy }) => {
  await player.open();
  await cached(page);
  const edit = (file, from, to) =>
    writeFileSync(`${copy.dist}/${file}`, readFileSync(`${copy.dist}/${file}`, 'utf8').replace(from, to));
  edit('index.html', '<title>', '<title>New ');
  edit('sw.js', /(url:"index.html",revision:")/, '$1new');
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => null));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  expect(await playAMove(player)).toBe(true);
  const board = await player.board();

  const second = await context.newPage();
  await second.goto(page.url());
  await expect
    .poll(() => second.evaluate(async () => (await navigator.locks.query()).held.length), { timeout: 60_000 })
    .toBe(2);
  await expect(second.locator('body')).not.toHaveAttribute('inert');
  expect([await page.title(), await second.title()]).toEqual(['Parking Block', 'Parking Block']);
  await second.close();

  await page.reload();
  await expect(page).toHaveTitle('New Parking Block', { timeout: 60_000 });
  await player.settled();
  expect(await player.board()).toEqual(board);
});

test.describe('in German', () => {
  test.use({ game: 'city-blocks', locale: 'de', expectedError: /^Failed to load resource/ });

  test('one visit keeps that language alone, and so does an update that takes over offline', async ({
    player,
    page,
    context,
    copy,
  }) => {
    await player.open();
    await cached(page);
    const languagesAsked = () => new Set(copy.asked.flatMap((url) => url.match(/words\/\w+\/([\w-]+)\//)?.[1] ?? []));
    // English is kept for when another language cannot be had.
    expect(languagesAsked()).toEqual(new Set(['de', 'en']));

    const expectGerman = async (settings) => {
      await player.open({ level: 12 });
      await expect(page.locator('.hud')).toContainText(player.word(LEVELS[11].name));
      await player.press('Menu', settings);
      await expect(player.dialog).toContainText(player.word('Reduced motion'));
      expect(await page.evaluate(async () => (await document.fonts.load('1em de', 'ü')).length)).toBe(1);
    };
    await context.setOffline(true);
    copy.reachable(false);
    await expectGerman('Settings');
    await page.getByRole('combobox').selectOption('fr');
    await expect(player.dialog.getByRole('alert')).toHaveText(
      player.word('That language could not be downloaded. Check your connection.'),
    );
    await expect(page.getByRole('combobox')).toHaveValue('');
    await context.setOffline(false);
    copy.reachable(true);

    // The next release has other words, in another folder.
    const dist = `${copy.dist}/../city-blocks`;
    const [old] = readdirSync(`${dist}/words`);
    const edit = (file, from, to) =>
      writeFileSync(`${dist}/${file}`, readFileSync(`${dist}/${file}`, 'utf8').replaceAll(from, to));
    renameSync(`${dist}/words/${old}`, `${dist}/words/next`);
    for (const file of ['index.html', 'sw.js', 'words/next/worker.js']) edit(file, `words/${old}`, 'words/next');
    edit('sw.js', /(url:"index.html",revision:")/g, '$1new');
    edit('words/next/de/all.json', `"${player.word('Settings')}"`, '"Neu"');
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => null));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');

    copy.stop();
    await context.setOffline(true);
    await page.reload();
    await expect(page.locator('meta[name=words]')).toHaveAttribute('content', 'words/next/', { timeout: 60_000 });
    await expectGerman('Neu');
    const kept = await page.evaluate(async () =>
      (await (await caches.open(`words-${new URL('.', location.href)}`)).keys()).map(
        ({ url }) => url.split('/words/')[1],
      ),
    );
    expect(kept.sort()).toEqual(['next/de/all.json', 'next/de/font.woff2']);

    await player.open({ lang: 'fr' });
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
  });
});
