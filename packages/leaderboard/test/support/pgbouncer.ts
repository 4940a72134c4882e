import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from 'pg';
import { onTestFinished } from 'vitest';

const NOBODY = 65_534;

export const pgbouncer = [...process.env.PATH.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The URL of a PgBouncer in front of a test database, until the test ends. */
export async function throughPgBouncer(databaseUrl: string, settings: Record<string, string | number>) {
  const { host, port, database, user, password } = new Client(databaseUrl);
  const listenPort = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-pgbouncer-'));
  const config = [
    '[databases]',
    `${database} = host=${host} port=${port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${listenPort}`,
    'unix_socket_dir =',
    `auth_type = ${password ? 'md5' : 'trust'}`,
    'auth_file = users.txt',
    ...Object.entries(settings).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), config.join('\n'));
  writeFileSync(join(folder, 'users.txt'), `"${user}" "${password ?? ''}"\n`);
  // PgBouncer refuses to run as root.
  const owner = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const child = spawn(pgbouncer, ['pgbouncer.ini'], { cwd: folder, ...owner });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  });
  const log: string[] = [];
  await new Promise((resolve, reject) => {
    createInterface(child.stderr)
      .on('line', (line) => (line.includes('process up') ? resolve(line) : log.push(line)))
      .on('close', () => reject(new Error(log.join('\n'))));
  });
  return Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${listenPort}` }).href;
}
