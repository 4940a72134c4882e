import type { Theme } from '@puzzle/match3-view';
import { conveyorView } from '@puzzle/match3-view/mechanics/conveyor';
import { buffetBelt } from './models/buffet-belt';
import { fruit, peel } from './models/fruit';
import { neonFrame } from './models/neon-frame';
import { props } from './models/props';
import { rotor } from './models/rotor';
import { club } from './scene/club';
import { scoreAttack } from './score-attack';
import { themeWords } from './words';

export const theme: Theme = {
  ...themeWords,
  game: 'fruity-party',
  packs: {
    outlines: import.meta.glob('../levels/*.json', { query: '?outline', import: 'default', eager: true }),
    texts: import.meta.glob<string>('../levels/*.json', { query: '?pack', import: 'default' }),
  },
  dailies: () => import('../dailies.txt?raw'),
  leaderboard: import.meta.env.VITE_LEADERBOARD_URL,
  endless: scoreAttack,
  sounds: () => import('./sound'),
  mechanics: [conveyorView],
  gems: fruit,
  gemMaterials: { high: peel, low: peel },
  props: { ...props, ...buffetBelt, rotor },
  tileColors: [0x0c90a4, 0x38b8c8, 0x84dce4],
  board: neonFrame,
  selection: 'pulse',
  squash: 0.26,
  scene: club,
  boosterLooks: () => import('./boosters'),
  menuArt: () => import('./menu-art'),
};
