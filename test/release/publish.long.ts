import { relative } from 'node:path';
import { getPackagesSync } from '@manypkg/get-packages';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startRegistry } from './registry';
import { Sandbox } from './sandbox';

const LIBRARIES = ['leaderboard', 'match3-core', 'merge-core', 'slide-core', 'three-kit'];
const GAMES = ['city-blocks', 'diamond-dungeon', 'fruity-party', 'jewel-classic', 'parking-block'];
const GITHUB = { GITHUB_SERVER_URL: 'https://example.invalid', GITHUB_REPOSITORY: 'owner/puzzle' };

const repo = new Sandbox();
const unpinned = repo.env;
let registry: Awaited<ReturnType<typeof startRegistry>>;

const workspace = () =>
  getPackagesSync(repo.root).packages.map(({ dir, packageJson }) => ({
    ...packageJson,
    folder: relative(repo.root, dir),
  }));
const find = (name: string) => workspace().filter((found) => found.name === `@puzzle/${name}`)[0];
const current = (...names: string[]) => names.map((name) => `@puzzle/${name}@${find(name).version}`);
const manifestOf = async (name: string) => (await registry.versions(`@puzzle/${name}`))[find(name).version];
const tags = async () => (await repo.git('tag')).split('\n').filter(Boolean);

async function published() {
  const lists = workspace().map(async ({ name }) =>
    Object.keys(await registry.versions(name)).map((v) => `${name}@${v}`),
  );
  return (await Promise.all(lists)).flat().sort();
}

/** Asks both clients where they would go, before each publish. */
async function expectPinned() {
  for (const { folder, publishConfig } of workspace().filter((found) => !found.private)) {
    expect(JSON.stringify(publishConfig ?? {})).not.toContain('registry');
    for (const key of ['registry', '@puzzle:registry']) {
      expect(await repo.run('pnpm', ['config', 'get', key], { folder })).toBe(registry.url);
    }
  }
  expect(await repo.run('npm', ['config', 'get', '@puzzle:registry'])).toBe(registry.url);
}

async function mergeVersionPullRequest() {
  await repo.commit();
  await repo.run('pnpm', ['run', 'release:version']);
  await repo.commit();
}

/** Publishes as the workflow does, and tells what is new in the registry and in git. */
async function publish(env = {}) {
  await expectPinned();
  const [hadPublished, hadTags] = [await published(), await tags()];
  try {
    await repo.run('pnpm', ['run', 'release:publish'], { env: { ...GITHUB, ...env } });
  } finally {
    // Each run of the workflow has a fresh checkout.
    await repo.git('restore', '.');
  }
  return {
    published: (await published()).filter((release) => !hadPublished.includes(release)),
    tagged: (await tags()).filter((tag) => !hadTags.includes(tag)),
  };
}

beforeAll(async () => {
  await repo.clone();
  registry = await startRegistry();
  repo.env = registry.pin(repo.env);
});
afterAll(() => {
  registry?.stop();
  repo.remove();
});

test('the first release, made while signed in, publishes each public package, and tags each game with its own changelog', async () => {
  await mergeVersionPullRequest();
  const release = await publish();
  expect(release.published).toEqual(current(...LIBRARIES));
  expect(release.tagged).toEqual(expect.arrayContaining(current(...LIBRARIES, ...GAMES)));
  for (const { name, version, folder } of [...LIBRARIES, ...GAMES].map(find)) {
    expect(repo.read(`${folder}/CHANGELOG.md`)).toContain(`# ${name}\n\n## ${version}\n`);
  }
});

test('each names the repository that published it, and depends on nothing unpublished', async () => {
  for (const name of LIBRARIES) {
    const { repository, dependencies } = await manifestOf(name);
    expect(repository).toEqual({
      type: 'git',
      url: 'git+https://example.invalid/owner/puzzle.git',
      directory: `packages/${name}`,
    });
    expect(JSON.stringify(dependencies)).not.toMatch(/workspace:|@puzzle\/engine/);
  }
});

test('the version pull request passes the frozen install and the linter', async () => {
  // Dependencies come from the usual registry.
  repo.env = unpinned;
  await repo.run('pnpm', ['install', '--frozen-lockfile', '--prefer-offline']);
  repo.env = registry.pin(unpinned);
  const files = (await repo.git('diff', '--name-only', '--diff-filter=d', 'HEAD~')).split('\n');
  await repo.run('pnpm', ['run', 'lint', '--no-errors-on-unmatched', ...files]);
});

test('a second run releases nothing', async () => {
  expect(await publish()).toEqual({ published: [], tagged: [] });
});

test('with no npm token, a package that has no trusted publisher is not published', async () => {
  registry.signOut();
  repo.append('packages/slide-core/src/index.ts', 'export const REHEARSED = true;\n');
  repo.addChangeset('core', { 'slide-core': 'patch' }, 'Solves faster.');
  await mergeVersionPullRequest();
  const [hadPublished, hadTags] = [await published(), await tags()];
  await expect(publish(registry.jobEnv)).rejects.toThrow('packages failed to publish');
  expect(await published()).toEqual(hadPublished);
  // The next run has a fresh checkout.
  await repo.git('tag', '--delete', ...(await tags()).filter((tag) => !hadTags.includes(tag)));
});

test('trusted publishing releases a changed core and what depends on it, and nothing else', async () => {
  for (const name of LIBRARIES) registry.trusted.add(`@puzzle/${name}`);
  expect(await publish(registry.jobEnv)).toEqual({
    published: current('leaderboard', 'slide-core'),
    tagged: current('leaderboard', 'parking-block', 'slide-core', 'slide-view'),
  });
  expect((await manifestOf('leaderboard')).dependencies['@puzzle/slide-core']).toBe(`^${find('slide-core').version}`);
  expect(repo.read('packages/slide-core/CHANGELOG.md')).toContain('Solves faster.');
  expect(repo.read('apps/parking-block/CHANGELOG.md')).toContain(current('slide-view')[0]);
});

test('the published core was built from the changed source', async () => {
  const tarball = await repo.run('npm', ['pack', '--silent', ...current('slide-core')], { folder: 'node_modules' });
  const code = await repo.run('tar', ['-xzOf', `node_modules/${tarball}`, 'package/dist/index.js']);
  expect(code).toContain('REHEARSED');
});

test('a changeset on one game tags that game, and publishes nothing', async () => {
  repo.addChangeset('game', { 'fruity-party': 'minor' }, 'Adds a kiwi.');
  await mergeVersionPullRequest();
  expect(await publish()).toEqual({ published: [], tagged: current('fruity-party') });
  expect(GAMES.filter((game) => repo.read(`apps/${game}/CHANGELOG.md`).includes('Adds a kiwi.'))).toEqual([
    'fruity-party',
  ]);
});

// Only GitHub can sign, so the refusal is the proof that the workflow's setting reaches pnpm.
test('asked for provenance, pnpm publishes nothing without it', async () => {
  expect(repo.read('.github/workflows/release.yml')).toContain('PNPM_CONFIG_PROVENANCE: "true"');
  repo.addChangeset('signed', { leaderboard: 'patch' });
  await mergeVersionPullRequest();
  registry.signIn();
  await expect(publish({ PNPM_CONFIG_PROVENANCE: 'true' })).rejects.toThrow(/provenance/i);
  expect(await manifestOf('leaderboard')).toBeUndefined();
});
