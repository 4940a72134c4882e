// Lays the built games, their menu and their allow-list out in a folder, for any static host.
import './one-line-errors';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALLOW_LIST } from '../../tooling/site/allow-list';
import { builtGames, pageWithHomeLink } from '../../tooling/site/games';
import { menu } from '../../tooling/site/menu';
import { MENU_WORKER, menuWorker } from '../../tooling/site/offline-menu';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder for the site: pnpm run build:site FOLDER');
if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error(`${folder} is not empty.`);
const games = builtGames(process.cwd());
if (games.length === 0) throw new Error('No game has been built.');

for (const game of games) {
  const { name, dist, picture } = game;
  cpSync(dist, join(folder, name), { recursive: true });
  writeFileSync(join(folder, name, 'index.html'), pageWithHomeLink(game));
  if (picture) cpSync(picture, join(folder, `${name}.webp`));
}
cpSync(ALLOW_LIST, join(folder, 'allow-list.json'));
writeFileSync(join(folder, 'index.html'), String(await menu(games)));
writeFileSync(join(folder, MENU_WORKER), menuWorker(games));
console.log(`Wrote the menu and ${games.map(({ name }) => name).join(', ')} to ${folder}`);
