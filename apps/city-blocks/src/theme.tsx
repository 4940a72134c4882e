import type { Theme } from '@puzzle/merge-view';
import { METROPOLIS } from './metropolis';
import { modelOf } from './models/mason';
import { RIM, SLAB_DEPTH } from './models/slab';
import { car } from './models/travellers';
import { cutOut, Scenery } from './scene/scenery';
import { DEPOT, PIECES, TIERS } from './tiers';

export const theme: Theme = {
  game: 'city-blocks',
  leaderboard: import.meta.env.VITE_LEADERBOARD_URL,
  sounds: () => import('./sound'),
  packs: {
    outlines: import.meta.glob('../levels/*.json', { query: '?outline', import: 'default', eager: true }),
    texts: import.meta.glob<string>('../levels/*.json', { query: '?pack', import: 'default' }),
  },
  metropolis: METROPOLIS,
  tiers: TIERS,
  pieces: PIECES,
  depot: DEPOT,
  base: { depth: SLAB_DEPTH, rim: RIM, model: cutOut },
  car: modelOf(car),
  scene: (tools) => new Scenery(tools),
  menuArt: () => import('./menu-art'),
  logo: (
    <p class="logo">
      <span class="outlined">City</span> <b class="outlined">Blocks</b>
    </p>
  ),
  cover: [
    [8, 7, 5, 3, 2],
    [7, 6, 4, 0, 1],
    [5, 4, 3, 2, 0],
    [3, 0, 2, 0, 1],
    [2, 1, 0, 1, 0],
  ],
};
