import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { manifestOf, PUBLIC, ROOT, read, run } from './workspace';

async function pack(scratch: string, name: string) {
  const folder = join(ROOT, 'packages', name);
  if (!existsSync(join(folder, 'dist'))) throw new Error(`${name} is not built: run "pnpm run build" first`);
  // Without `prepack`, which would build it again.
  await run(folder, ['pnpm', 'pack', '--config.ignore-scripts=true', '--out', join(scratch, `${name}.tgz`)]);
}

/** A project that has only this package and its peers, so that an undeclared dependency is missing. */
async function install(scratch: string, name: string) {
  const { dependencies, peerDependencies = {}, devDependencies } = manifestOf(name);
  const ours = PUBLIC.filter((other) => other === name || `@puzzle/${other}` in dependencies);
  const wanted = Object.fromEntries([
    ...ours.map((other) => [`@puzzle/${other}`, `file:../${other}.tgz`]),
    ...Object.keys(peerDependencies).map((peer) => [peer, devDependencies[peer]]),
  ]);
  if (name === 'leaderboard')
    wanted['@types/node'] = JSON.parse(read(ROOT, 'package.json')).devDependencies['@types/node'];
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', dependencies: wanted }));
  await run(project, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund']);
}

/** Packs each public package, and installs it outside the checkout as a user would. */
export default async function setup({ provide }: TestProject) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'puzzle-packages-')));
  const remove = () => rmSync(scratch, { recursive: true, force: true });
  for (const step of [pack, install]) {
    const failed = (await Promise.allSettled(PUBLIC.map((name) => step(scratch, name)))).find((end) => 'reason' in end);
    if (!failed) continue;
    remove();
    throw failed.reason;
  }
  provide('scratch', scratch);
  return remove;
}
