import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';
import { afterAll, beforeAll } from 'vitest';

/** Bundles a CLI's present source, so that tests never run a stale dist/, and runs it in a folder of its own. */
export function useProgram(entry: URL) {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-cli-'));
  beforeAll(() =>
    build({
      config: false,
      entry: { cli: fileURLToPath(entry) },
      format: 'esm',
      target: 'es2022',
      noExternal: [/./],
      outDir: folder,
      outExtension: () => ({ js: '.mjs' }),
      silent: true,
    }),
  );
  afterAll(() => rmSync(folder, { recursive: true }));

  function run(args: string[], input: string | Buffer = '') {
    const { status, stdout, stderr } = spawnSync(process.execPath, ['cli.mjs', ...args], {
      cwd: folder,
      input,
      encoding: 'utf8',
    });
    return { status, stdout, stderr };
  }
  return { folder, run };
}
