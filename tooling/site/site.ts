import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { Server } from '../../packages/leaderboard/dist/index.js';
import { type Game, pageWithHomeLink } from './games';
import { menu } from './menu';
import { MENU_WORKER, menuWorker } from './offline-menu';

/** The menu at `/`, each game at `/NAME/`, and the rankings at `/leaderboard/`. */
export function site(games: readonly Game[], leaderboard: Pick<Server, 'fetch'>): Hono {
  const app = new Hono();
  // Mounting passes on the socket, so each phone has a rate limit of its own.
  app.mount('/leaderboard', leaderboard.fetch);
  app.use((context, next) => {
    // Left to guess, a browser would keep a page whose scripts the next build removes.
    context.header('Cache-Control', 'no-cache');
    return next();
  });
  app.get('/', (context) => context.html(menu(games)));
  app.get(`/${MENU_WORKER}`, (context) => context.body(menuWorker(games), 200, { 'Content-Type': 'text/javascript' }));
  for (const game of games) {
    const { name, dist, picture } = game;
    if (picture) app.get(`/${name}.webp`, serveStatic({ path: picture }));
    // A game's own addresses are relative, so they need the closing slash.
    app.get(`/${name}`, (context) => context.redirect(`/${name}/${new URL(context.req.url).search}`));
    app.on('GET', [`/${name}/`, `/${name}/index.html`], (context) => context.html(pageWithHomeLink(game)));
    app.get(`/${name}/*`, serveStatic({ root: dist, rewriteRequestPath: (path) => path.slice(name.length + 1) }));
  }
  return app;
}
