// Throwaway databases and server processes, and their removal.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Client } from 'pg';

export async function runSql(url: string, statement: string): Promise<void> {
  const client = new Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export class Resources {
  readonly #undo: (() => unknown)[] = [];

  defer(undo: () => unknown): void {
    this.#undo.unshift(undo);
  }

  /** An empty database: on that PostgreSQL server, or else an SQLite file. */
  async newDatabase(postgres?: string): Promise<string> {
    if (!postgres) {
      const folder = mkdtempSync(join(tmpdir(), 'puzzle-bench-'));
      this.defer(() => rmSync(folder, { recursive: true }));
      return join(folder, 'bench.db');
    }
    const name = `leaderboard_bench_${randomUUID().replaceAll('-', '')}`;
    await runSql(postgres, `create database ${name}`);
    this.defer(() => runSql(postgres, `drop database ${name} with (force)`));
    return Object.assign(new URL(postgres), { pathname: name }).href;
  }

  /** Starts a script that prints its address as JSON, and gives that. */
  async serve(script: string, ...args: string[]): Promise<string> {
    const file = fileURLToPath(new URL(script, import.meta.url));
    // A server looks for its cores from the working directory.
    const child = spawn(process.execPath, [file, ...args], {
      cwd: dirname(file),
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(child, 'exit');
    this.defer(() => child.kill() && exited);
    for await (const line of createInterface(child.stdout)) return JSON.parse(line).url;
    throw new Error(`${script} did not start`);
  }

  async close(): Promise<void> {
    for (const undo of this.#undo) await undo();
  }
}
