import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkout, Sandbox } from './sandbox';

const GAMES = readdirSync(join(checkout, 'apps')).sort();
const LEADERBOARD = 'https://ranks.example.invalid';
const SITE = 'https://example.invalid/puzzle/';

const repo = new Sandbox();

const hash = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

function hashesIn(folder: string) {
  const root = join(repo.root, folder);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) =>
    statSync(join(root, file)).isFile(),
  );
  return Object.fromEntries(files.map((file) => [file, hash(readFileSync(join(root, file)))]));
}

/** Builds from nothing: files restored from turbo's cache would be the same whatever had changed. */
async function buildSite(folder: string) {
  for (const game of GAMES) rmSync(join(repo.root, 'apps', game, 'dist'), { recursive: true, force: true });
  const env = { TURBO_FORCE: 'true', VITE_LEADERBOARD_URL: LEADERBOARD, SITE_URL: SITE };
  await repo.run('pnpm', ['run', 'build:site', folder], { env });
}

beforeAll(() => repo.clone());
afterAll(() => repo.remove());

test('one command builds one game, and zips it with index.html at the root', async () => {
  await repo.run('pnpm', ['--filter', '@puzzle/parking-block', 'zip']);
  expect(GAMES.filter((game) => existsSync(join(repo.root, 'apps', game, 'dist')))).toEqual(['parking-block']);

  const { version } = JSON.parse(repo.read('apps/parking-block/package.json'));
  const zip = new AdmZip(join(repo.root, `apps/parking-block/parking-block-${version}.zip`));
  const files = zip.getEntries().filter(({ isDirectory }) => !isDirectory);
  const zipped = Object.fromEntries(files.map((file) => [file.entryName, hash(file.getData())]));
  expect(Object.keys(zipped)).toContain('index.html');
  expect(zipped).toEqual(hashesIn('apps/parking-block/dist'));
  expect(await repo.git('status', '--porcelain')).toBe('');
});

test('the site links to every game, each built for its leaderboard', async () => {
  await buildSite('before');
  expect(repo.read('before/allow-list.json')).toContain('City Blocks: Metropolis');
  for (const game of GAMES) {
    expect(repo.read('before/index.html')).toContain(`href="${game}/"`);
    const scripts = Object.keys(hashesIn(`before/${game}`)).filter((file) => file.endsWith('.js'));
    expect(
      scripts.some((file) => repo.read(`before/${game}/${file}`).includes(LEADERBOARD)),
      game,
    ).toBe(true);
  }
});

// This game shares the most: its view, core and kit are also in two others.
test('a change to one game, and its new version, alter no built file of the other four', async () => {
  repo.append('apps/jewel-classic/src/main.ts', "document.title += '!';\n");
  await repo.git('rm', '--quiet', '--ignore-unmatch', '.changeset/*.md');
  repo.addChangeset('game', { 'jewel-classic': 'patch' });
  await repo.run('pnpm', ['run', 'release:version']);
  await repo.commit();
  await buildSite('after');

  expect(hashesIn('after/jewel-classic')).not.toEqual(hashesIn('before/jewel-classic'));
  for (const game of GAMES.filter((name) => name !== 'jewel-classic')) {
    expect(hashesIn(`after/${game}`), game).toEqual(hashesIn(`before/${game}`));
  }
});
