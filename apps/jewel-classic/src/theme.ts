import { gemMaterials, type Theme } from '@puzzle/match3-view';
import { cupboardView } from '@puzzle/match3-view/mechanics/cupboard';
import { cupboardProps } from './cupboard';
import { fireworks } from './fireworks';
import { gildedFrame, props } from './goldwork';
import { jewels } from './jewels';
import { palace } from './palace';
import { themeWords } from './words';

export const theme: Theme = {
  ...themeWords,
  game: 'jewel-classic',
  packs: {
    outlines: import.meta.glob('../levels/*.json', { query: '?outline', import: 'default', eager: true }),
    texts: import.meta.glob<string>('../levels/*.json', { query: '?pack', import: 'default' }),
  },
  dailies: () => import('../dailies.txt?raw'),
  leaderboard: import.meta.env.VITE_LEADERBOARD_URL,
  sounds: () => import('./sound'),
  mechanics: [cupboardView],
  gems: jewels,
  gemMaterials: gemMaterials({ metalness: 0.1, transmission: 0.6 }),
  props: { ...props, ...cupboardProps, ...fireworks },
  tileColors: [0x68a8c4, 0xa0dcec, 0xe8ffff],
  board: gildedFrame,
  selection: 'spin',
  squash: 0.06,
  scene: palace,
  boosterLooks: () => import('./boosters'),
  menuArt: () => import('./menu-art'),
};
