import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { build } from 'vite';
import { createServer } from '../packages/leaderboard/dist/index.js';
import { site } from '../tooling/site/site';

/** Builds games with a ranking server set, and serves both as `npm start` does. */
export async function startRankedSite(...names: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-ranked-'));
  const define = { 'import.meta.env.VITE_LEADERBOARD_URL': '"/leaderboard"' };
  const games = names.map((name) => ({ name, title: name, description: '', dist: join(folder, name) }));
  for (const { name, dist } of games)
    await build({ root: `apps/${name}`, define, logLevel: 'error', build: { outDir: dist, emptyOutDir: true } });
  const leaderboard = await createServer({ db: ':memory:' });
  const server = serve({ fetch: site(games, leaderboard).fetch, port: 0, hostname: '127.0.0.1' });
  await new Promise((listening) => server.once('listening', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    async close() {
      server.closeAllConnections();
      server.close();
      await leaderboard.close();
      rmSync(folder, { recursive: true });
    },
  };
}
