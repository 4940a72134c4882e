import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';
import { afterAll } from 'vitest';
import config from '../../tsup.config';

const root = fileURLToPath(new URL('../..', import.meta.url));
// Inside the package, so that the build finds its dependencies.
const cache = join(root, 'node_modules/.cache');
mkdirSync(cache, { recursive: true });

/** A build of the present source: workers and child processes need JavaScript, and dist/ may be stale. */
export const built = mkdtempSync(join(cache, 'build-'));
export const scratch = mkdtempSync(join(tmpdir(), 'puzzle-leaderboard-'));

await build({
  config: false,
  entry: Object.fromEntries(Object.entries(config.entry).map(([name, file]) => [name, join(root, file)])),
  format: 'esm',
  target: config.target,
  external: [/^(?!@puzzle\/engine)[@a-z]/],
  outDir: built,
  outExtension: () => ({ js: '.js' }),
  silent: true,
});
// A script in that folder gets this build when it imports the package by name.
const manifest = { name: '@puzzle/leaderboard', type: 'module', exports: './index.js' };
writeFileSync(join(built, 'package.json'), JSON.stringify(manifest));
afterAll(() => {
  for (const folder of [built, scratch]) rmSync(folder, { recursive: true });
});
