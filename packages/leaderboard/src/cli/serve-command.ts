import { parseArgs } from 'node:util';
import { optionalNumber, runCommand, wholeNumber } from '@puzzle/engine/cli';
import { HIGHEST_LIMIT, LIMIT_NAMES, type Limits, lowestLimit } from '../limits';
import { MAX_PROXIES, MAX_WORKERS } from '../options';
import { createServer } from '../server';
import { ALLOW_FLAGS, listed } from './arguments';
import { LIMIT_FLAGS } from './limit-flags';

const limitOptions = Object.fromEntries(LIMIT_NAMES.map((name) => [LIMIT_FLAGS[name][0], { type: 'string' } as const]));

function limitsOf(flags: Readonly<Record<string, unknown>>): Partial<Limits> {
  return Object.fromEntries(
    LIMIT_NAMES.map((name) => {
      const [flag] = LIMIT_FLAGS[name];
      return [name, optionalNumber(`--${flag}`, flags[flag] as string | undefined, lowestLimit(name), HIGHEST_LIMIT)];
    }),
  );
}

export async function serveCommand(args: string[]): Promise<void> {
  const { values: flags } = parseArgs({
    args,
    options: {
      ...limitOptions,
      port: { type: 'string', default: '8787' },
      host: { type: 'string' },
      db: { type: 'string' },
      ...ALLOW_FLAGS,
      origin: { type: 'string', multiple: true },
      proxies: { type: 'string' },
      workers: { type: 'string' },
      json: { type: 'boolean' },
    },
  });
  const port = wholeNumber('--port', flags.port, 0, 65_535);
  const server = await createServer({
    db: flags.db,
    allow: flags.allow,
    rules: listed(flags.rules),
    origins: listed(flags.origin),
    proxies: optionalNumber('--proxies', flags.proxies, 0, MAX_PROXIES),
    workers: optionalNumber('--workers', flags.workers, 1, MAX_WORKERS),
    limits: limitsOf(flags),
  });
  const url = await server.listen(port, flags.host).catch(async (error: NodeJS.ErrnoException) => {
    // The port is the cause to report.
    await server.close().catch(() => {});
    throw error.code === 'EADDRINUSE' ? new Error(`port ${port} is taken: choose another with --port`) : error;
  });
  const stop = (): Promise<void> => runCommand('puzzle-leaderboard', server.close);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
  // The output may go to a file on the disk that is full, which is no reason to stop serving.
  process.stdout.removeAllListeners('error').on('error', () => {});
  const { errorAtStart: error } = server;
  const line = error ? `Listening on ${url} but cannot store scores: ${error}` : `Listening on ${url}`;
  console.log(flags.json ? JSON.stringify({ url, error }) : line);
}
