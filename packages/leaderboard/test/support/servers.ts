import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type * as Leaderboard from '../../src/index';
import { CLAIM_RULES, clientOf } from './client';
import { built, scratch } from './folders';

export const { createServer }: typeof Leaderboard = await import(join(built, 'index.js'));

/** A server of the claim game in this process, until the test ends. */
export async function start(options: Leaderboard.ServerOptions = {}) {
  const log: string[] = [];
  const server = await createServer({
    db: ':memory:',
    rules: [CLAIM_RULES],
    workers: 1,
    log: (line) => log.push(line),
    ...options,
    // Only a test of the time limit should meet it, however busy the machine.
    limits: { replayMs: 50_000, ...options.limits },
  });
  onTestFinished(() => server.close());
  return { ...clientOf(await server.listen()), log, server };
}

function spawnCli(args: string[], env = {}) {
  const options = { cwd: scratch, env: { ...process.env, DATABASE_URL: '', ...env } };
  const child = spawn(process.execPath, [join(built, 'cli.js'), ...args], options);
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  return { child, exited, stderr: text(child.stderr) };
}

export async function run(...args: string[]) {
  const { child, exited, stderr } = spawnCli(args);
  return { stdout: await text(child.stdout), stderr: await stderr, status: (await exited)[0] };
}

/** A server in a process of its own, until the test ends. */
export async function startProcess(args: string[], env = {}) {
  const { child, exited, stderr } = spawnCli(['--port', '0', ...args], env);
  for await (const line of createInterface(child.stdout)) {
    return { ...clientOf(line.replace('Listening on ', '')), child, exited };
  }
  throw new Error(await stderr);
}
