import { parseArgs } from 'node:util';
import { optionalNumber, wholeNumber } from '@puzzle/engine/cli';
import { HIGHEST_LIMIT, LIMIT_NAMES, type Limits, lowestLimit } from '../limits';
import { MAX_PROXIES, MAX_WORKERS } from '../options';
import { createServer } from '../server';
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

const listed = (values: string[] | undefined): string[] | undefined =>
  values?.flatMap((value) => value.split(',')).map((value) => value.trim());

export async function serveCommand(args: string[]): Promise<void> {
  const { values: flags } = parseArgs({
    args,
    options: {
      ...limitOptions,
      port: { type: 'string', default: '8787' },
      host: { type: 'string' },
      db: { type: 'string' },
      rules: { type: 'string', multiple: true },
      origin: { type: 'string', multiple: true },
      proxies: { type: 'string' },
      workers: { type: 'string' },
      json: { type: 'boolean' },
    },
  });
  const port = wholeNumber('--port', flags.port, 0, 65_535);
  const server = await createServer({
    db: flags.db,
    rules: listed(flags.rules),
    origins: listed(flags.origin),
    proxies: optionalNumber('--proxies', flags.proxies, 0, MAX_PROXIES),
    workers: optionalNumber('--workers', flags.workers, 1, MAX_WORKERS),
    limits: limitsOf(flags),
  });
  const url = await server.listen(port, flags.host).catch(async (error: NodeJS.ErrnoException) => {
    await server.close();
    throw error.code === 'EADDRINUSE' ? new Error(`port ${port} is taken: choose another with --port`) : error;
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
  console.log(flags.json ? JSON.stringify({ url }) : `Listening on ${url}`);
}
