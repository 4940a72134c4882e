import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';
import { afterAll, beforeAll, expect, it } from 'vitest';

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

/** The refusals that every core's CLI words alike. `command` reads a file, and `flag` takes a whole number. */
export function itRefusesAlike({ run }: ReturnType<typeof useProgram>, command: string, flag: string) {
  it.each([
    ['a missing file', ['gone.txt'], '', 'cannot read gone.txt: no file has that name'],
    ['a folder', ['.'], '', 'cannot read .: it is a folder'],
    ['empty input', ['-'], '\ufeff\r\n', 'cannot read standard input: it is empty'],
    ['UTF-16', ['-'], Buffer.from('{}', 'utf16le'), 'cannot read standard input: it is not UTF-8 text'],
    ['Latin-1', ['-'], Buffer.from('"é"', 'latin1'), 'cannot read standard input: it is not UTF-8 text'],
    ['too much input', ['-'], Buffer.alloc(16_000_001, ' '), 'cannot read standard input: it is over the limit of'],
    ['an unknown flag', ['--fast'], '', '--fast is not a flag of this command'],
    ['a flag with no value', [flag], '', `${flag} needs a value (`],
    ['a value for a switch', ['--json=1'], '', '--json takes no value'],
    ['a negative number', [flag, '-1'], '', `${flag} needs a value that does not start with -`],
    ['a fraction', [flag, '1.5'], '', `${flag} must be a whole number from`],
  ])('refuses %s in the shared words', (_what, args, input, words) => {
    const { status, stderr } = run([command, ...args], input);
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(`: ${words}`)]]);
  });
}
