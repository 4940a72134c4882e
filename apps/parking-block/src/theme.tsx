import type { Theme } from '@puzzle/slide-view';
import levels from '../levels.txt?raw';
import { GRADES } from './grades';
import { lacquer } from './models/lacquer';
import { LESSON_LOOKS, lookIn } from './models/looks';
import { buildModels } from './models/vehicles';
import { carPark } from './scene/car-park';
import { GROUND_TOP, SHADOW } from './scene/daylight';
import { DISTRICTS } from './scene/districts';
import { Places } from './scene/places';
import { themeWords } from './words';

const models = buildModels();
const places = new Places(models);

export const theme: Theme = {
  ...themeWords,
  game: 'parking-block',
  levels,
  dailies: () => import('../dailies.txt?raw'),
  grades: GRADES,
  packs: places.alongWith(import.meta.glob<string>('../packs/*.txt', { query: '?raw', import: 'default' })),
  leaderboard: import.meta.env.VITE_LEADERBOARD_URL,
  sounds: () => import('./sound'),
  chapters: DISTRICTS.map(({ name }) => ({ name, levelCount: 10 })),
  townArt: () => import('./map'),
  models,
  material: lacquer(),
  lookOf: (length, index, chapter = 0) => lookIn(places.of(chapter).fleet, length, index),
  lessonLooks: LESSON_LOOKS,
  ground: { top: GROUND_TOP, shadow: SHADOW },
  scene: (tools) => carPark(tools, places),
  logo: (
    <p class="logo">
      <span class="sign">P</span>
      <span>
        Parking <b>Block</b>
      </span>
    </p>
  ),
};
