// Git installs what is committed, so these test HEAD and not the working tree.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { checkCoreExample, checkGuideCore } from '../packages/support/consumer';
import { writeFiles } from '../packages/support/examples';
import { CORES, manifestOf, ROOT, read, run } from '../packages/support/workspace';

const REPOSITORY = `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`;

async function installFromGit(name: string) {
  const project = mkdtempSync(join(tmpdir(), 'puzzle-git-'));
  onTestFinished(() => rmSync(project, { recursive: true, force: true }));
  const { packageManager } = JSON.parse(read(ROOT, 'package.json'));
  writeFiles(project, {
    'package.json': JSON.stringify({ type: 'module', packageManager }),
    'pnpm-workspace.yaml': `allowBuilds:\n  "@puzzle/${name}@${REPOSITORY}": true\n`,
  });
  await run(project, ['pnpm', 'add', `${REPOSITORY}#path:packages/${name}`]);
  return project;
}

test.each(CORES)('%s installs from a git URL, and its example and command run', async (name) => {
  const project = await installFromGit(name);
  await checkCoreExample(project, name);
  const [command] = Object.keys(manifestOf(name).bin);
  expect(await run(project, [join(project, 'node_modules', '.bin', command), '--help'])).toContain(`${command} `);
});

test('three-kit installs from a git URL, with its peers, its styles and every entry', async () => {
  const project = await installFromGit('three-kit');
  await checkGuideCore(project);
  const imports = Object.entries(manifestOf('three-kit').exports)
    .filter(([, target]) => target.types)
    .map(([path]) => `import '@puzzle/three-kit${path.slice(1)}';`);
  await run(project, ['node', '--input-type=module'], imports.join('\n'));
  expect(read(project, 'node_modules/@puzzle/three-kit/dist/style.css')).toContain('@layer kit');
});
