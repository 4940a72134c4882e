import {
  boardwalk,
  clouds,
  fromStep,
  type MapScene,
  moon,
  mountains,
  type Part,
  paving,
  sideOf,
  sky,
  stars,
  sun,
  tuft,
  water,
} from '@puzzle/three-kit/map';
import { blueDome, castle, goldKeep, house, lighthouse, skyscraper, sunSpire, windmill } from './buildings';
import { bridged, cliffs, isInRiver, isOnCliff, meadow, river, sandbar, shallows, stepped, steppedHills } from './land';
import { boat, coral, field, garden, goat, islet, palm, pine, reeds, rocks, tree } from './nature';
import { HOUSES, MARKET, TENTS } from './steps';
import { districts, festival, outskirts, streetLamp, type TownLook, townCentre } from './town';

const [RIGHT, LEFT] = [sideOf(0), sideOf(1)];

const layers =
  (...parts: Part[]): Part =>
  (s) => {
    for (const part of parts) part(s);
  };

const at =
  (part: Part, x: number, y: number, scale = 1): Part =>
  (s) =>
    s.put(part, x, y, scale);

const townOf = (look: TownLook, special: Part): Pick<MapScene, 'landmark' | 'props' | 'visitor' | 'lamp' | 'air'> => ({
  landmark: townCentre(look),
  props: districts(look, special),
  visitor: outskirts(look),
  lamp: streetLamp,
  air: festival(false),
});

const PALM_TOWN: TownLook = { tiles: '#f6d896', slab: '#d9894a', home: house(), tree: palm, crown: lighthouse };

const palmIsles: MapScene = {
  ...townOf(PALM_TOWN, windmill),
  backdrop: layers(
    sky('#3fa9f0', '#8fdcf8', '#fff2cc'),
    at(sun('#fff0b0'), -125, -230, 0.55),
    clouds('#ffffff', '#cfe6ff'),
    steppedHills('#4fb878', '#bfeaf0', 80),
  ),
  ground: layers(water('#52d4dc', '#1ba4cc'), sandbar(RIGHT)),
  road: paving('#fff1d0', '#e0a860'),
  plot: shallows,
  fringe: at(islet(palm), 0, 0, 0.8),
  trim: [
    at(islet(rocks('#c9a898')), 0, 0, 0.6),
    fromStep(TENTS, boat('#e8483c')),
    fromStep(MARKET, boat('#ffc83d')),
    palm,
  ],
  lamp: fromStep(HOUSES, at(islet(streetLamp), 0, 0, 0.7)),
  visitor: outskirts(PALM_TOWN, islet),
};

const CORAL_TOWN: TownLook = { tiles: '#ffe4d0', slab: '#e8747c', home: house('#14a8b4'), tree: palm, crown: goldKeep };

const coralCoast: MapScene = {
  ...townOf(CORAL_TOWN, lighthouse),
  backdrop: layers(
    sky('#7a6ad8', '#ff96a0', '#ffdc90'),
    at(sun('#ffc860'), 120, -120, 0.7),
    clouds('#fff0dc', '#f090a8'),
    steppedHills('#9a5c9c', '#ffb898', 130, '#d8584c'),
  ),
  ground: water('#5cc8d4', '#2478c8'),
  road: boardwalk('#e8b070'),
  plot: shallows,
  fringe: at(islet(rocks('#e89088')), 0, 0, 0.75),
  trim: [coral, fromStep(TENTS, boat('#ffc83d')), islet(palm), coral, fromStep(MARKET, boat('#ff7a8a'))],
  lamp: fromStep(HOUSES, at(islet(streetLamp), 0, 0, 0.7), coral),
  visitor: outskirts(CORAL_TOWN, islet),
};

const reedBanks: MapScene = {
  ...townOf({ tiles: '#fbe8c0', slab: '#c2542e', home: house('#b8863c'), tree: palm, crown: blueDome }, windmill),
  backdrop: layers(
    sky('#58b8e0', '#c8ecdc', '#ffe6a8'),
    at(sun('#fff0b0'), 125, -240, 0.5),
    clouds('#ffffff', '#ffe0c0'),
    steppedHills('#e8a04c', '#ffe6b8', 150, '#ffc83d'),
  ),
  ground: layers(
    meadow('#eec47c', tuft('#a8a848')),
    river(RIGHT, '#4cc8d4', '#28a4cc', fromStep(TENTS, boat('#fff1d0'))),
  ),
  road: bridged(RIGHT, paving('#e08a58', '#fff1d0')),
  isBare: isInRiver(RIGHT),
  fringe: palm,
  trim: [reeds, fromStep(HOUSES, field('#ffd24a'), reeds), rocks('#d08858'), reeds],
};

const BLOSSOM = tree('#ff9ec4');

const greenDelta: MapScene = {
  ...townOf({ tiles: '#f4ecd0', slab: '#1a9c90', home: house('#7a58c8'), tree: BLOSSOM, crown: skyscraper }, castle),
  backdrop: layers(
    sky('#4c9cf0', '#a8e0f8', '#f0fce0'),
    clouds('#ffffff', '#c8dcf8'),
    steppedHills('#3c9c70', '#d0f0e0', 110, '#78cc68'),
  ),
  ground: layers(
    meadow('#78c85c', tuft('#4a9c44')),
    river(LEFT, '#58c0f0', '#3898e0', fromStep(TENTS, boat('#ff7a8a'))),
  ),
  road: bridged(LEFT, paving('#fbe8c0', '#c98f5c')),
  isBare: isInRiver(LEFT),
  fringe: tree('#2f9e57'),
  trim: [BLOSSOM, fromStep(HOUSES, field('#b8e048'), reeds), fromStep(MARKET, garden, reeds), goat],
};

const goatHills: MapScene = {
  ...townOf({ tiles: '#ece0c8', slab: '#8c7468', home: house('#c23c34'), tree: pine(false), crown: castle }, windmill),
  backdrop: layers(
    sky('#5890e0', '#b8d4f4', '#ffe0b8'),
    clouds('#ffffff', '#d8d0f0'),
    mountains('#9c9cd0', 290, '#ffffff'),
    steppedHills('#6c9c68', '#c8d4e0', 130, '#a8b860'),
  ),
  ground: layers(meadow('#a8c458', tuft('#74983c')), cliffs(RIGHT, '#c09878', '#b4d064')),
  road: stepped(RIGHT, paving('#d8c8b0', '#9c8070'), '#f0e4cc'),
  isBare: isOnCliff(RIGHT),
  fringe: pine(false),
  trim: [goat, tree('#f09030'), rocks('#b8a498'), at(goat, 0, 0, -1)],
};

const snowySummits: MapScene = {
  ...townOf({ tiles: '#f4f4ff', slab: '#6c64a8', home: house('#eef2ff'), tree: pine(true), crown: sunSpire }, castle),
  backdrop: layers(
    sky('#1c2468', '#5c4ca8', '#f8a8a0'),
    stars,
    at(moon, -125, -260, 0.6),
    mountains('#6c68b8', 270, '#fff0f4'),
    steppedHills('#8c94d0', '#b8a0d0', 120, '#f6f9ff'),
  ),
  ground: layers(meadow('#ccd8f8'), cliffs(LEFT, '#8884b8', '#eef2ff')),
  road: stepped(LEFT, paving('#9890c0', '#f6f9ff'), '#dcdcf4'),
  isBare: isOnCliff(LEFT),
  fringe: pine(true),
  trim: [pine(true), rocks('#9c9cc8'), fromStep(MARKET, goat)],
  air: festival(true),
};

export const scenes: readonly MapScene[] = [palmIsles, coralCoast, reedBanks, greenDelta, goatHills, snowySummits];
