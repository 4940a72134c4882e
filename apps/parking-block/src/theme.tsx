import { msg } from '@lingui/core/macro';
import type { Theme } from '@puzzle/slide-view';
import { Color } from 'three';
import levels from '../levels.txt?raw';
import { lacquer } from './models/lacquer';
import { LESSON_LOOKS, lookOf } from './models/looks';
import { buildModels } from './models/vehicles';
import { carPark } from './scene/car-park';
import { GROUND_TOP, SHADOW } from './scene/daylight';
import { DISTRICTS } from './scene/districts';
import { themeWords } from './words';

export const theme: Theme = {
  ...themeWords,
  game: 'parking-block',
  words: import.meta.glob('../locales/*.po'),
  levels,
  dailies: () => import('../dailies.txt?raw'),
  grades: [msg`Beginner`, msg`Intermediate`, msg`Advanced`, msg`Expert`, msg`Grand Master`].map((name) => ({ name })),
  packs: import.meta.glob<string>('../packs/*.txt', { query: '?raw', import: 'default' }),
  leaderboard: import.meta.env.VITE_LEADERBOARD_URL,
  sounds: () => import('./sound'),
  chapters: DISTRICTS.map(({ name, ground }) => ({ name, levelCount: 10, color: new Color(ground).getStyle() })),
  models: buildModels(),
  material: lacquer(),
  lookOf,
  lessonLooks: LESSON_LOOKS,
  ground: { top: GROUND_TOP, shadow: SHADOW },
  scene: carPark,
  logo: (
    <p class="logo">
      <span class="sign">P</span>
      <span>
        Parking <b>Block</b>
      </span>
    </p>
  ),
};
