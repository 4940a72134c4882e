import { msg } from '@lingui/core/macro';
import type { Theme, TierLook } from '@puzzle/merge-view';
import { garden, grove, oasis, park } from './models/gardens';
import { apartments, house, tent } from './models/homes';
import { blueDome, castle, goldKeep, skyscraper, sunSpire } from './models/landmarks';
import { pieceModelOf } from './models/mason';
import { depot, goat, lamp, rubble, wreckingBall } from './models/pieces';

export const TIERS: readonly TierLook[] = [
  { name: msg`Tent`, model: pieceModelOf(tent), colors: [0x4fae5c, 0xfff1d0], height: 0.6 },
  { name: msg`House`, model: pieceModelOf(house), colors: [0xb5703c, 0xd9573a], height: 0.9 },
  { name: msg`Apartments`, model: pieceModelOf(apartments), colors: [0xf2564e, 0xffffff], height: 1.1 },
  { name: msg`Gold Keep`, model: pieceModelOf(goldKeep), colors: [0xffc83d, 0xe8483c], height: 1.2 },
  { name: msg`Blue Dome`, model: pieceModelOf(blueDome), colors: [0x22b8d8, 0xffffff], height: 1.6 },
  { name: msg`Castle`, model: pieceModelOf(castle), colors: [0x9038e0, 0xf4eef8], height: 2 },
  { name: msg`Skyscraper`, model: pieceModelOf(skyscraper), colors: [0x2450b8, 0x8fe0ff], height: 2.5 },
  { name: msg`Sun Spire`, model: pieceModelOf(sunSpire), colors: [0xff7a14, 0xffd83a, 0xffffff], height: 3 },
];

export const PIECES: Theme['pieces'] = {
  wanderer: { name: msg`Goat`, model: pieceModelOf(goat), colors: [0xffffff, 0x4c4658], height: 0.9 },
  wildcard: { name: msg`Magic Lamp`, model: pieceModelOf(lamp), colors: [0xffc226, 0xb45cf0, 0x6fe3ff], height: 0.9 },
  remover: { name: msg`Wrecking Ball`, model: pieceModelOf(wreckingBall), colors: [0x394052, 0xffc226], height: 1.1 },
  rubble: { name: msg`Rubble`, model: pieceModelOf(rubble), colors: [0xb4573c, 0x8d8078, 0xd9c7b0], height: 0.4 },
  c1: { name: msg`Garden`, model: pieceModelOf(garden), colors: [0xff5d8f, 0xffd22e, 0x7ccb62], height: 0.4 },
  c2: { name: msg`Grove`, model: pieceModelOf(grove), colors: [0x1f7a45, 0xff8a1e], height: 0.75 },
  c3: { name: msg`Park`, model: pieceModelOf(park), colors: [0xff9ec4, 0x7ccb62], height: 1.05 },
  c4: { name: msg`Oasis`, model: pieceModelOf(oasis), colors: [0x2cc8e0, 0x58b85c], height: 1.05 },
};

export const DEPOT: TierLook = {
  name: msg`Depot`,
  model: pieceModelOf(depot),
  colors: [0xd99a55, 0x1aa59a],
  height: 0.8,
};
