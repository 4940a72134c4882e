import { relative } from 'node:path';
import { getPackagesSync } from '@manypkg/get-packages';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { missingChangesets } from '../../scripts/release/missing-changesets';
import { checkout, Sandbox } from './sandbox';

const ENGINE_USERS = ['leaderboard', 'match3-core', 'merge-core', 'slide-core', 'three-kit'];
const VIEW_USERS = ['diamond-dungeon', 'fruity-party', 'jewel-classic'];
const ENGINE = 'packages/engine/src/random.ts';
const VIEW = 'packages/match3-view/src/index.ts';

const each = (names: string[], bump: string) => Object.fromEntries(names.map((name) => [name, bump]));

let repo: Sandbox;

beforeEach(async () => {
  repo = new Sandbox();
  const manifests = getPackagesSync(checkout).packages.map(({ dir }) => `${relative(checkout, dir)}/package.json`);
  repo.copy('package.json', 'pnpm-workspace.yaml', '.changeset/config.json', ...manifests);
  // Waiting on main, and so no cover for a branch's change.
  repo.addChangeset('earlier', each([...ENGINE_USERS, ...VIEW_USERS], 'minor'));
  await repo.startHistory();
  await repo.git('switch', '--create', 'topic');
});
afterEach(() => repo.remove());

test.each<[string, string, Record<string, string> | undefined, string[]]>([
  ['the engine, with no changeset', ENGINE, undefined, ENGINE_USERS],
  ['the engine, with an empty one', ENGINE, {}, ENGINE_USERS],
  ['the engine, with one for itself', ENGINE, { engine: 'patch' }, ENGINE_USERS],
  ['the engine, with one for a core', ENGINE, { 'slide-core': 'patch' }, ['match3-core', 'merge-core', 'three-kit']],
  ['the engine, with one for every user', ENGINE, each(ENGINE_USERS, 'patch'), []],
  ['the engine, said to alter nothing', ENGINE, each(ENGINE_USERS, 'none'), []],
  ['the view, with no changeset', VIEW, undefined, VIEW_USERS],
  ['the view, with one for a game', VIEW, { 'fruity-party': 'patch' }, ['diamond-dungeon', 'jewel-classic']],
  ['the view, with one for itself', VIEW, { 'match3-view': 'patch' }, []],
  ['a core, with one for another', 'packages/merge-core/src/index.ts', { 'slide-core': 'patch' }, ['merge-core']],
  ['a core, with its own', 'packages/merge-core/src/index.ts', { 'merge-core': 'patch' }, []],
  ['levels, with no changeset', 'apps/parking-block/levels.txt', undefined, ['parking-block']],
  ['a test', 'packages/engine/test/contract.ts', undefined, []],
  ['a README', 'packages/slide-core/README.md', undefined, []],
])('what a change leaves unreleased: %s', async (_, file, bumps, expected) => {
  repo.append(file, 'changed\n');
  if (bumps) repo.addChangeset('new', bumps);
  await repo.commit();
  const missing = await missingChangesets(repo.root, 'main');
  expect(missing.map(({ name }) => name.replace('@puzzle/', '')).sort()).toEqual(expected);
});

test('the command fails with the cause, then passes with a changeset', async () => {
  repo.append(ENGINE, 'changed\n');
  await repo.commit();
  await expect(repo.script('check-changesets.ts')).rejects.toThrow(
    '@puzzle/slide-core needs a changeset: it bundles @puzzle/engine, which has changed.',
  );
  repo.addChangeset('new', each(ENGINE_USERS, 'patch'));
  await repo.commit();
  expect(await repo.script('check-changesets.ts')).toBe('No change since main lacks a changeset.');
});

test('a base that is not there is an error, not a pass', async () => {
  await expect(missingChangesets(repo.root, 'origin/main')).rejects.toThrow('Does "origin/main" exist');
});
