import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { build, loadConfigFromFile } from 'vite';
import { createServer } from '../packages/leaderboard/dist/index.js';
import { ALLOW_LIST } from '../tooling/site/allow-list';
import { site } from '../tooling/site/site';

/** The game's own build, less its offline cache, which takes most of the time and which these tests block. */
async function buildRanked(name: string, outDir: string) {
  const root = `apps/${name}`;
  const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' }, undefined, root);
  // A plug-in may be a promise, of a list too.
  const plugins = (await Promise.all(config.plugins.flat(Infinity))).flat(Infinity);
  await build({
    ...config,
    root,
    configFile: false,
    logLevel: 'error',
    plugins: plugins.filter((plugin) => !plugin?.name?.startsWith('vite-plugin-pwa')),
    define: { ...config.define, 'import.meta.env.VITE_LEADERBOARD_URL': '"/leaderboard"' },
    build: { ...config.build, outDir, emptyOutDir: true },
  });
}

/** Builds games with a ranking server set, and serves both as `npm start` does. */
export async function startRankedSite(...names: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-ranked-'));
  const games = names.map((name) => ({ name, title: name, description: '', dist: join(folder, name) }));
  for (const { name, dist } of games) await buildRanked(name, dist);
  const leaderboard = await createServer({ db: ':memory:', allow: ALLOW_LIST });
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
