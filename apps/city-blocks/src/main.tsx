import '@puzzle/three-kit/style.css';
import './ui/theme.css';
import './ui/hud.css';
import './ui/screens.css';
import { startKit } from '@puzzle/three-kit';
import { mountPage } from '@puzzle/three-kit/ui';
import { City } from './play/city';
import { followPointer } from './play/controls';
import { bank } from './sound';
import { App } from './ui/app';
import { createCamera } from './view/viewpoint';

const kit = startKit({ game: 'city-blocks', camera: createCamera(), sounds: bank });
if (kit) {
  const game = new City(kit);
  followPointer(game);
  await mountPage(kit, <App game={game} />);
  game.playing.value--;
}
