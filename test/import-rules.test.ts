// Runs the repository's own biome.json on a made-up repository, since a rule that matches nothing passes in silence.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const value = (from) => `import { it } from '${from}';`;
const type = (from) => `import type { It } from '${from}';`;

const CIRCLES = {
  'values, with no extension': { 'tooling/a.ts': value('./b'), 'tooling/b.ts': value('./a') },
  'types alone': { 'tooling/c.ts': type('./d'), 'tooling/d.ts': type('./c') },
  'an index and a .tsx file': {
    'apps/cats/src/ui/index.ts': "export type { It } from './menu';",
    'apps/cats/src/ui/menu.tsx': type('../game'),
    'apps/cats/src/game.ts': type('./ui'),
  },
  'a folder named by a dot': { 'tooling/e/index.ts': "export * from './f';", 'tooling/e/f.ts': type('.') },
  'a dynamic import': { 'tooling/g.ts': "await import('./h');", 'tooling/h.ts': value('./g') },
};

// Biome does not follow the `paths` that a tsconfig inherits, so it is the layers that rule out a circle of packages.
const REFUSED = [
  ['scripts', '../e2e/player'],
  ['scripts/release', '../../e2e/sound/live'],
  ['apps/cats/scripts', '../../../e2e/player'],
  ['e2e', '../scripts/start'],
  ['apps/cats/e2e', '../scripts/plan'],
  ['tooling/site', '../../e2e/player'],
  ['tooling/site', '../../scripts/start'],
  ['packages/engine/src', '@puzzle/slide-core'],
  ['packages/engine/src', '@puzzle/engine'],
  ['packages/leaderboard/src', '@puzzle/three-kit'],
  ['packages/merge-core/src', '@puzzle/merge-core'],
  ['packages/merge-core/src', '@puzzle/three-kit/rules'],
  ['packages/merge-core/src', '@puzzle/merge-view'],
  ['packages/merge-core/src', '../../three-kit/src/rules'],
  ['packages/three-kit/src/ui', '@puzzle/slide-core'],
  ['packages/three-kit/src/ui', '@puzzle/match3-view/sound'],
  ['packages/three-kit/src', '../../../apps/cats/src/main'],
  ['packages/slide-view/src', '@puzzle/merge-view'],
  ['packages/slide-view/src', '../../merge-view/src'],
  ['packages/slide-view/src', '@puzzle/cats'],
  ['apps/dogs/src', '@puzzle/cats'],
  ['apps/dogs/src/ui', '../../../cats/src/main'],
];

const ALLOWED = [
  ['scripts', '../tooling/site/site'],
  ['e2e', '../tooling/site/site'],
  ['packages/merge-core/src', '@puzzle/engine/cli'],
  ['packages/leaderboard/src', '@puzzle/merge-core'],
  ['packages/three-kit/src/ui', '../audio/sound'],
  ['packages/slide-view/src', '@puzzle/slide-core'],
  ['packages/slide-view/src', '@puzzle/three-kit/ui'],
  ['apps/dogs/src', '@puzzle/match3-view/sound'],
  ['apps/dogs/src/play', '../../levels.txt?raw'],
];

const fileOf = (folder, from, form) => `${folder}/${form.name}-${from.replace(/\W/g, '_')}.ts`;

const root = mkdtempSync(join(tmpdir(), 'puzzle-lint-'));
let diagnostics = [];

const rulesBrokenBy = (file) =>
  diagnostics.filter(({ location }) => location.path === file).map(({ category }) => category.replace(/.*\//, ''));

beforeAll(() => {
  const files = Object.assign({}, ...Object.values(CIRCLES));
  for (const path of ['biome.json', '.gitignore', 'package.json']) files[path] = read(path);
  for (const [folder, from] of [...REFUSED, ...ALLOWED]) {
    for (const form of [value, type]) files[fileOf(folder, from, form)] = form(from);
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--reporter=json', '--diagnostic-level=error', '--max-diagnostics=none'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  if (!stdout) throw new Error(stderr);
  ({ diagnostics } = JSON.parse(stdout));
}, 60_000);
afterAll(() => rmSync(root, { recursive: true }));

test.each(Object.entries(CIRCLES))('a circle through %s is an error', (_, files) => {
  for (const file of Object.keys(files)) expect(rulesBrokenBy(file), file).toContain('noImportCycles');
});

test.each(REFUSED)('%s may not import %s', (folder, from) => {
  for (const form of [value, type]) expect(rulesBrokenBy(fileOf(folder, from, form))).toContain('noRestrictedImports');
});

test.each(ALLOWED)('%s may import %s', (folder, from) => {
  for (const form of [value, type]) expect(rulesBrokenBy(fileOf(folder, from, form))).toEqual([]);
});
