import '@puzzle/match3-view/style.css';
import './theme.css';
import { gemMaterials, startMatch3 } from '@puzzle/match3-view';
import dailies from '../dailies.txt?raw';
import { gildedFrame, props } from './goldwork';
import { jewels } from './jewels';
import { palace } from './palace';
import { HOURS } from './sky';
import { bank } from './sound';

const CHEERS = ['Lovely!', 'Splendid!', 'Dazzling!', 'Majestic!'];

startMatch3({
  game: 'jewel-classic',
  packs: import.meta.glob('../levels/*.json', { query: '?raw', import: 'default', eager: true }),
  dailies,
  leaderboard: import.meta.env.VITE_LEADERBOARD_URL,
  sounds: bank,
  gems: jewels,
  gemMaterials: gemMaterials({ metalness: 0.1, transmission: 0.6 }),
  props,
  tileColors: [0x54b8e0, 0xc860c0, 0xe8d8c0],
  board: gildedFrame,
  selection: 'spin',
  squash: 0.06,
  scene: palace,
  logo: (
    <p class="logo">
      Jewel <small>Classic</small>
    </p>
  ),
  lands: HOURS.map(
    ([, near, far, edge]) => `linear-gradient(90deg, ${edge}, ${far} 22%, ${near} 50%, ${far} 78%, ${edge})`,
  ),
  lessons: {
    match: ['Jewels', 'Swap two neighbours to line up three of a kind.'],
    row: ['Line jewel', 'Four in a row make it. Match it to clear a whole line.'],
    bomb: ['Sunburst', 'An L or a T makes it. Match it to blast all round.'],
    clearer: ['Prism', 'Five in a row make it. Swap it to take a whole colour.'],
    tile: ['Pearl tile', 'Match on top of a tile to lift a layer.'],
    block: ['Marble', 'Match beside marble to crack it. Gold bands take more.'],
    item: ['Crown', 'Clear the way to bring each crown down to an arrow.'],
  },
  words: {
    won: 'Brilliant!',
    finale: ['The Crown Is Yours', 'Every hall of the palace shines again.'],
    cheer: (wave) => (wave < 3 ? undefined : CHEERS[Math.min(wave - 3, CHEERS.length - 1)]),
  },
});
