import { afterEach, beforeEach, expect, test } from 'vitest';
import { Sandbox } from './sandbox';

let repo: Sandbox;

beforeEach(() => {
  repo = new Sandbox();
  repo.copy('apps/city-blocks/package.json', 'docs/images/city-blocks.webp');
});
afterEach(() => repo.remove());

test('the site has the menu, and each game in a folder of its own', async () => {
  repo.append('apps/city-blocks/dist/index.html', 'the game');
  await repo.script('write-site.ts', ['site']);
  expect(repo.read('site/index.html')).toMatch(/^<!doctype html>.*href="city-blocks\/".*src="city-blocks.webp"/s);
  expect(repo.read('site/index.html')).toContain("register('menu-worker.js')");
  expect(repo.read('site/menu-worker.js')).toContain('["./","city-blocks.webp"]');
  expect(repo.read('site/city-blocks/index.html')).toBe('the game');
  expect(repo.read('site/city-blocks.webp')).toBe(repo.read('docs/images/city-blocks.webp'));
});

test('the site is never written over other files', async () => {
  await expect(repo.script('write-site.ts', ['docs'])).rejects.toThrow('docs is not empty.');
});

test('neither a site nor a zip is made of nothing', async () => {
  await expect(repo.script('write-site.ts', ['site'])).rejects.toThrow('No game has been built.');
  await expect(repo.script('zip-game.ts', [], { folder: 'apps/city-blocks' })).rejects.toThrow('holds no built game.');
});

test('no repository is guessed', async () => {
  await expect(repo.script('set-repository.ts', [], { env: { GITHUB_REPOSITORY: '' } })).rejects.toThrow(
    'Set GITHUB_SERVER_URL and GITHUB_REPOSITORY',
  );
});
