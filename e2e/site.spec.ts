import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import type { Hono } from 'hono';
import { createServer, type Server } from '../packages/leaderboard/dist/index.js';
import { builtGames } from '../tooling/site/games';
import { site } from '../tooling/site/site';

test.describe('the site', () => {
  const files = {
    'apps/cats/package.json': JSON.stringify({ displayName: 'Cats & <Dogs>', description: 'Herd <b>them</b>' }),
    'apps/cats/dist/index.html': 'the game',
    'apps/cats/dist/assets/main.js': 'its script',
    'apps/plain/package.json': JSON.stringify({ displayName: 'Plain', description: 'Has no picture' }),
    'apps/plain/dist/index.html': '',
    'apps/unbuilt/package.json': '{}',
    'docs/images/cats.webp': 'its picture',
  };
  let app: Hono;
  let leaderboard: Server;

  test.beforeAll(async () => {
    leaderboard = await createServer({ db: ':memory:', limits: { readsPerMinute: 1 } });
  });
  test.afterAll(() => leaderboard.close());

  test.beforeEach(() => {
    for (const [name, text] of Object.entries(files)) {
      const path = test.info().outputPath(name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
    app = site(builtGames(test.info().outputDir), leaderboard);
  });

  test('lists the built games, with their words shown as text', async ({ page }) => {
    await page.setContent(await (await app.request('/')).text());
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Cats & <Dogs>', 'Plain']);
    await expect(page.getByRole('link', { name: 'Herd <b>them</b>' })).toHaveAttribute('href', 'cats/');
    await expect(page.locator('img')).toHaveAttribute('src', 'cats.webp');
  });

  test('serves each game under its name, and nothing beside its build', async () => {
    for (const [path, type, text] of [
      ['/cats/?level=2', 'text/html', 'the game'],
      ['/cats/assets/main.js', 'text/javascript', 'its script'],
      ['/cats.webp', 'image/webp', 'its picture'],
    ]) {
      const response = await app.request(path);
      expect(await response.text()).toBe(text);
      expect(response.headers.get('content-type')).toContain(type);
      expect(response.headers.get('cache-control')).toBe('no-cache');
    }
    for (const path of ['/unbuilt/', '/plain.webp', '/cats/missing.js', '/cats/..%2fpackage.json']) {
      expect((await app.request(path)).status, path).toBe(404);
    }
  });

  test('adds the closing slash to a link, and keeps its query', async () => {
    expect((await app.request('/cats?level=2')).headers.get('location')).toBe('/cats/?level=2');
  });

  test('gives each address its own rate limit on the leaderboard', async () => {
    const statuses: number[] = [];
    for (const remoteAddress of ['127.0.0.2', '127.0.0.2', '127.0.0.3']) {
      const env = { incoming: { socket: { remoteAddress } } };
      statuses.push((await app.request(`/leaderboard/lists/${'0'.repeat(32)}`, {}, env)).status);
    }
    expect(statuses).toEqual([200, 429, 200]);
  });
});

test("the leaderboard answers on the games' origin, with their allow-list", async ({ request }) => {
  const found = await request.post('/leaderboard/lists', { data: { rules: 'merge', version: 1, config: {} } });
  const page = await request.get(`/leaderboard/lists/${(await found.json()).allTime.id}`);
  expect(await page.json()).toMatchObject({
    name: 'City Blocks: All cities',
    total: expect.any(Number),
    entries: expect.any(Array),
  });
});

test('a start that fails gives its cause in one line', async ({ baseURL }) => {
  const { port } = new URL(baseURL);
  const causes = {
    [`--port=${port}`]: `Port ${port} is taken`,
    '--port=many': '--port must be a number',
    [`--db=${test.info().outputPath('no/such.db')}`]: 'cannot open',
    '--prot=1': "Unknown option '--prot'",
  };
  const starts = Object.entries(causes).map(async ([flag, cause]) => {
    const args = ['--import', 'tsx', 'scripts/start.ts', '--db=:memory:', flag];
    const { code, stderr } = await promisify(execFile)(process.execPath, args).catch((error) => error);
    expect([code, ...stderr.trim().split('\n')]).toEqual([1, expect.stringContaining(cause)]);
  });
  await Promise.all(starts);
});
