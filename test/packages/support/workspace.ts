import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

export const manifestOf = (name: string) => JSON.parse(read(ROOT, 'packages', name, 'package.json'));

/** Folder names, which are also the packages' names without their scope. */
export const PUBLIC = readdirSync(join(ROOT, 'packages')).filter((name) => !manifestOf(name).private);

export const CORES = PUBLIC.filter((name) => name.endsWith('-core'));

/** Runs a program, the workspace's tools included, and gives its output. A failure throws with all that it printed. */
export function run(cwd: string, [program, ...args]: string[], input = ''): Promise<string> {
  const PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  // Vitest sets NODE_ENV, and Vite would then make a development build.
  const env = { ...process.env, PATH, NODE_ENV: undefined, NODE_PATH: undefined, NO_COLOR: '1' };
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    // A program may end without reading its input.
    child.stdin.on('error', () => {}).end(input);
  });
}
