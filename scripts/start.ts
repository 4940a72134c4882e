// Serves the built games, a menu of them and their leaderboard.
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from '@hono/node-server';
import { ALLOW_LIST } from '../tooling/site/allow-list';
import { builtGames } from '../tooling/site/games';
import { site } from '../tooling/site/site';

process.on('uncaughtException', (error: NodeJS.ErrnoException) => {
  console.error(
    error.code === 'EADDRINUSE'
      ? `Port ${flags.port} is taken. Choose another: npm start -- --port NUMBER`
      : error.message,
  );
  process.exit(1);
});

const { values: flags } = parseArgs({
  options: {
    port: { type: 'string', default: '4173' },
    host: { type: 'boolean', default: false },
    db: { type: 'string', default: fileURLToPath(new URL('../leaderboard.db', import.meta.url)) },
  },
});
if (!/^\d+$/.test(flags.port) || Number(flags.port) > 65_535) {
  throw new Error(`--port must be a number from 0 to 65535, not "${flags.port}"`);
}

const games = builtGames(fileURLToPath(new URL('..', import.meta.url)));
// It is slow to load, so a mistyped flag is reported first.
const { createServer } = await import('../packages/leaderboard/dist/index.js');
const leaderboard = await createServer({ db: flags.db, allow: ALLOW_LIST });

const networkAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);

function printAddresses(heading: string, origin: string): void {
  const pages = [['Menu', `${origin}/`], ...games.map(({ title, name }) => [title, `${origin}/${name}/`])];
  console.log(`\n${heading}`);
  for (const [title, address] of pages) console.log(`  ${title.padEnd(16)} ${address}`);
}

serve(
  { fetch: site(games, leaderboard).fetch, port: Number(flags.port), hostname: flags.host ? '0.0.0.0' : '127.0.0.1' },
  ({ port }) => {
    printAddresses('On this computer', `http://127.0.0.1:${port}`);
    if (leaderboard.errorAtStart) console.log(`\nThe leaderboard cannot store scores: ${leaderboard.errorAtStart}`);
    if (!flags.host) console.log('\nTo play on a phone on the same network: npm start -- --host');
    else
      for (const address of networkAddresses())
        printAddresses('On a phone on the same network', `http://${address}:${port}`);
  },
);
