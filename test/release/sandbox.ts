import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));

const GENERATED = /^(\.git|\.turbo|node_modules|dist|test-results|leaderboard\.db.*)$/;

/** A temporary folder that stands in for the repository, with a git history of its own. */
export class Sandbox {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'puzzle-release-')));

  env: NodeJS.ProcessEnv = {
    // Under a git hook, GIT_DIR would point every command at the real repository.
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GIT_|NODE_ENV$)/.test(name))),
    GIT_CONFIG_GLOBAL: '/dev/null',
  };

  /** Copies from the checkout as it is on disk, so it needs no history and sees uncommitted edits. */
  copy(...paths: string[]) {
    for (const path of paths) {
      cpSync(join(checkout, path), join(this.root, path), {
        recursive: true,
        filter: (source) => source === join(checkout, path) || !GENERATED.test(basename(source)),
      });
    }
  }

  read(path: string) {
    return readFileSync(join(this.root, path), 'utf8');
  }

  append(path: string, text: string) {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    appendFileSync(join(this.root, path), text);
  }

  addChangeset(id: string, bumps: Record<string, string>, summary = 'A change.') {
    const lines = Object.entries(bumps).map(([name, bump]) => `'@puzzle/${name}': ${bump}\n`);
    this.append(`.changeset/${id}.md`, `---\n${lines.join('')}---\n\n${summary}\n`);
  }

  /** Resolves to the standard output, or rejects with all the output. */
  async run(command: string, args: string[], { folder = '.', env = {} as NodeJS.ProcessEnv } = {}) {
    const options = { cwd: join(this.root, folder), env: { ...this.env, ...env } };
    try {
      return (await promisify(execFile)(command, args, options)).stdout.trim();
    } catch (error) {
      const { message, stdout } = error as Error & { stdout: string };
      throw new Error(`${message}${stdout}`);
    }
  }

  /** Runs one of the checkout's release scripts, for a sandbox with nothing installed. */
  script(name: string, args: string[] = [], options = {}) {
    return this.run(
      join(checkout, 'node_modules/.bin/tsx'),
      [join(checkout, 'scripts/release', name), ...args],
      options,
    );
  }

  git(...args: string[]) {
    return this.run('git', args);
  }

  async startHistory() {
    await this.git('init', '--initial-branch=main');
    await this.git('config', 'user.name', 'Test');
    await this.git('config', 'user.email', 'test@example.invalid');
    await this.commit();
  }

  async commit() {
    await this.git('add', '--all');
    await this.git('commit', '--quiet', '--allow-empty', '--message=Change');
  }

  /** Becomes a full, installed copy of the checkout. */
  async clone() {
    this.copy('.');
    await this.startHistory();
    await this.run('pnpm', ['install', '--frozen-lockfile', '--prefer-offline']);
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true });
  }
}
