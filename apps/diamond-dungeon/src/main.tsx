import '@puzzle/match3-view/style.css';
import './style/theme.css';
import { startMatch3 } from '@puzzle/match3-view';
import dailies from '../dailies.txt?raw';
import { mapLands } from './cave/map-lands';
import { dungeon } from './dungeon';
import { crystals } from './models/crystals';
import { glass } from './models/glass';
import { obstacles } from './models/obstacles';
import { relics } from './models/relics';
import { floatingSlab } from './models/slab';
import { bank } from './sound';

const CHEERS = ['Double points!', 'Arcane!', 'Spellbinding!', 'Legendary!'];

startMatch3({
  game: 'diamond-dungeon',
  packs: import.meta.glob('../levels/*.json', { query: '?raw', import: 'default', eager: true }),
  dailies,
  leaderboard: import.meta.env.VITE_LEADERBOARD_URL,
  sounds: bank,
  gems: crystals,
  gemMaterials: glass,
  props: { ...obstacles, ...relics },
  tileColors: [0xb08c5c, 0x8c4824, 0x4c2024],
  board: floatingSlab,
  selection: 'pulse',
  squash: 0.04,
  halo: 0.6,
  scene: dungeon,
  logo: (
    <p class="logo">
      <span>Diamond</span> <span>Dungeon</span> <small>Match 3</small>
    </p>
  ),
  get lands(): readonly string[] {
    return mapLands();
  },
  lessons: {
    match: ['Crystals', 'Swap neighbours to line up three.'],
    bomb: ['Bomb Gem', 'Four in a row make it. Match it to blast all round.'],
    row: ['Beam crystal', 'An L or a T makes it. Match it to clear a whole line.'],
    clearer: ['Magic Sphere', 'Five in a row make it. Swap it to take a whole colour.'],
    block: ['Rock', 'Match beside rock to break it, one rune at a time.'],
    tile: ['Sand', 'Match on top of sand to dig a layer away.'],
    chain: ['Chain', 'A chained crystal cannot move. Match it to free it.'],
    item: ['Key', 'Clear the way to bring each key to a green exit.'],
    treasure: ['Treasure', 'Dig all the sand off a golden chest to claim it.'],
    growth: ['Creeper', 'Match beside the creeper, or it spreads.'],
    teleporter: ['Teleporter', 'Each portal leads to its bright twin.'],
    gravity: ['Gravity', 'Crystals fall the way the arrows point.'],
  },
  words: {
    won: 'Chamber Cleared',
    finale: ['The Dungeon Is Yours', 'Every chamber has given up its crystals.'],
    cheer: (wave) => (wave < 2 ? undefined : CHEERS[Math.min(wave - 2, CHEERS.length - 1)]),
  },
});
