import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type * as Leaderboard from '../../src/index';
import { CLAIM_RULES, clientOf } from './client';
import { built, scratch } from './folders';

export const { createServer }: typeof Leaderboard = await import(join(built, 'index.js'));

export const hasPrlimit = !spawnSync('prlimit', ['--version']).error;
if (!hasPrlimit) process.stderr.write('Skipped the tests of a full disk: prlimit is not installed.\n');

/** Fills the disk of a running server, or with no size frees it. */
export const limitFiles = ({ child }, maxFileBytes: number | 'unlimited' = 'unlimited') =>
  execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${maxFileBytes}:`]);

/** A server of the claim game in this process, until the test ends. */
export async function start(options: Leaderboard.ServerOptions = {}) {
  const log: string[] = [];
  const server = await createServer({
    db: ':memory:',
    rules: [CLAIM_RULES],
    workers: 1,
    log: (line) => log.push(line),
    ...options,
    // Only a test of a time limit should meet one, however busy the machine.
    limits: { replayMs: 50_000, databaseMs: 50_000, ...options.limits },
  });
  onTestFinished(() => server.close());
  return { ...clientOf(await server.listen()), log, server };
}

/** `maxFileBytes` stands for a full disk: no file can be written past that size. */
function spawnCli(args: string[], env = {}, maxFileBytes?: number) {
  const options = { cwd: scratch, env: { ...process.env, DATABASE_URL: '', ...env } };
  const limit = maxFileBytes === undefined ? [] : ['prlimit', `--fsize=${maxFileBytes}:`];
  const [command, ...words] = [...limit, process.execPath, join(built, 'cli.js'), ...args];
  const child = spawn(command, words, options);
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  return { child, exited, stderr: text(child.stderr) };
}

export const run = (...args: string[]) => runWithin(undefined, ...args);

export async function runWithin(maxFileBytes: number | undefined, ...args: string[]) {
  const { child, exited, stderr } = spawnCli(args, {}, maxFileBytes);
  return { stdout: await text(child.stdout), stderr: await stderr, status: (await exited)[0] };
}

/** A server in a process of its own, until the test ends. */
export async function startProcess(args: string[], env = {}, maxFileBytes?: number) {
  const { child, exited, stderr } = spawnCli(['--port', '0', ...args], env, maxFileBytes);
  for await (const line of createInterface(child.stdout)) {
    return { ...clientOf(line.split(' ')[2]), line, child, exited, stderr };
  }
  throw new Error(await stderr);
}
