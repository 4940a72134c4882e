import '@puzzle/match3-view/style.css';
import './styles/theme.css';
import './styles/hud.css';
import './styles/screens.css';
import { startMatch3 } from '@puzzle/match3-view';
import dailies from '../dailies.txt?raw';
import { logo } from './logo';
import { fruit, peel } from './models/fruit';
import { neonFrame } from './models/neon-frame';
import { props } from './models/props';
import { club } from './scene/club';
import { GELS } from './scene/gels';
import { scoreAttack } from './score-attack';
import { bank } from './sound';

const CHEERS = ['Juicy!', 'Groovy!', 'Funky!', 'Fever!'];

const wash = (color: number): string => `#${color.toString(16).padStart(6, '0')}70`;

startMatch3({
  game: 'fruity-party',
  packs: import.meta.glob('../levels/*.json', { query: '?raw', import: 'default', eager: true }),
  dailies,
  leaderboard: import.meta.env.VITE_LEADERBOARD_URL,
  endless: scoreAttack,
  sounds: bank,
  gems: fruit,
  gemMaterials: { high: peel, low: peel },
  props,
  tileColors: [0x18d8c8, 0x4880ff, 0xe89820],
  board: neonFrame,
  selection: 'pulse',
  squash: 0.26,
  scene: club,
  logo,
  lands: GELS.map(
    ([left, right]) => `linear-gradient(90deg, ${wash(left)}, #0000 35% 65%, ${wash(right)}), var(--chequers)`,
  ),
  lessons: {
    match: ['Fruit', 'Swap two neighbours to line up three of a kind.'],
    cross: ['Power Fruit', 'Four, an L or a T makes it. Match it to clear its row and column.'],
    clearer: ['Disco Ball', 'Five in a row make it. Swap it with a fruit to burst all of that kind.'],
    ice: ['Ice cube', 'Match beside an ice cube to smash it.'],
    chain: ['Chain', 'Chained fruit cannot move. Match it to set it free.'],
    tile: ['Dance tile', 'Match on a lit tile to switch off one layer.'],
    block: ['Crate', 'Match beside a crate to break it. Braced ones take more.'],
    item: ['Cocktail', 'Clear the way to bring each cocktail down to an arrow.'],
  },
  words: {
    won: 'So Juicy!',
    finale: ['Life of the Party', 'You danced through every level.'],
    cheer: (wave, multiplier) =>
      multiplier > 1 ? `×${multiplier} ${CHEERS[Math.min(wave - 2, CHEERS.length - 1)]}` : undefined,
  },
});
