import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';
import type { TestProject } from 'vitest/node';
import config from '../../tsup.config';

const root = fileURLToPath(new URL('../..', import.meta.url));

const entries = { ...config.entry, 'toy-core': '../engine/test/toy-core.ts' };

const buildInto = (outDir: string) =>
  build({
    config: false,
    entry: Object.fromEntries(Object.entries(entries).map(([name, file]) => [name, join(root, file)])),
    format: 'esm',
    target: config.target,
    // These have hundreds of files, which every worker and child process would otherwise load one by one.
    external: [/^(?!@puzzle\/engine|hono|kysely|zod)[@a-z]/],
    outDir,
    outExtension: () => ({ js: '.js' }),
    silent: true,
  });

/** Builds the present source once for all test files: workers and child processes need JavaScript, and dist/ may be stale. */
export default async function setup(project: TestProject) {
  // Inside the package, so that the build finds its dependencies.
  const cache = join(root, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const built = mkdtempSync(join(cache, 'build-'));
  await buildInto(built);
  // A script in that folder gets this build when it imports the package by name.
  const manifest = { name: '@puzzle/leaderboard', type: 'module', exports: './index.js' };
  writeFileSync(join(built, 'package.json'), JSON.stringify(manifest));
  project.provide('leaderboardBuild', built);
  project.onTestsRerun(() => buildInto(built));
  return () => rmSync(built, { recursive: true });
}
