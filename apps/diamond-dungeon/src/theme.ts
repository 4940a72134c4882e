import type { Theme } from '@puzzle/match3-view';
import { countdownView } from '@puzzle/match3-view/mechanics/countdown';
import { sealView } from '@puzzle/match3-view/mechanics/seal';
import { dungeon } from './dungeon';
import { crystals } from './models/crystals';
import { glass } from './models/glass';
import { obstacles } from './models/obstacles';
import { relics } from './models/relics';
import { floatingSlab } from './models/slab';
import { traps } from './models/traps';
import { themeWords } from './words';

export const theme: Theme = {
  ...themeWords,
  game: 'diamond-dungeon',
  packs: {
    outlines: import.meta.glob('../levels/*.json', { query: '?outline', import: 'default', eager: true }),
    texts: import.meta.glob<string>('../levels/*.json', { query: '?pack', import: 'default' }),
  },
  dailies: () => import('../dailies.txt?raw'),
  leaderboard: import.meta.env.VITE_LEADERBOARD_URL,
  sounds: () => import('./sound'),
  mechanics: [countdownView, sealView],
  gems: crystals,
  gemMaterials: glass,
  props: { ...obstacles, ...relics, ...traps },
  tileColors: [0x8c7050, 0xb09470, 0xd4c098],
  board: floatingSlab,
  selection: 'pulse',
  squash: 0.04,
  halo: 0.6,
  scene: dungeon,
  boosterLooks: () => import('./boosters'),
  menuArt: () => import('./menu-art'),
};
