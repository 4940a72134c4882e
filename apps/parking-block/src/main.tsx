import '@puzzle/three-kit/style.css';
import './ui/theme.css';
import { Campaign, startKit } from '@puzzle/three-kit';
import { mountPage } from '@puzzle/three-kit/ui';
import { levels } from './levels';
import { Controls } from './play/controls';
import { openingLevel } from './play/opening';
import { Parking } from './play/parking';
import { bank } from './sound';
import { App } from './ui/app';
import { createCamera } from './view/viewpoint';

const kit = startKit({ game: 'parking-block', camera: createCamera(), sounds: bank });
if (kit) {
  const campaign = new Campaign(levels, kit.progress);
  const game = new Parking(kit, campaign, await openingLevel(kit, campaign));
  await mountPage(kit, <App game={game} controls={new Controls(game)} />);
  game.playing.value--;
}
