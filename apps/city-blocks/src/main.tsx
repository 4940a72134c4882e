import '@puzzle/three-kit/style.css';
import './ui/theme.css';
import './ui/hud.css';
import './ui/screens.css';
import { readLink, startKit } from '@puzzle/three-kit';
import { mountPage } from '@puzzle/three-kit/ui';
import { City, OWN_CITY } from './play/city';
import { followPointer } from './play/controls';
import { bank } from './sound';
import { App } from './ui/app';
import { createCamera } from './view/viewpoint';

const kit = startKit({ game: 'city-blocks', camera: createCamera(), sounds: bank });
if (kit) {
  // There are no levels, so any level is the one game.
  kit.query.delete('level');
  const link = readLink(kit.query, 1);
  if (!link.ok) kit.notices.warn(link.error.message);
  const seed = link.ok ? link.value.seed : undefined;
  const game = new City(kit, seed === undefined ? OWN_CITY : { ...OWN_CITY, seed, linked: true });
  followPointer(game);
  await mountPage(kit, <App game={game} />);
  game.playing.value--;
}
