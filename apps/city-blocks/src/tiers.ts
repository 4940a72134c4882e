import { msg } from '@lingui/core/macro';
import type { Theme, TierLook } from '@puzzle/merge-view';
import { garden, grove, oasis, park } from './models/gardens';
import { apartments, house, tent } from './models/homes';
import { blueDome, castle, goldKeep, skyscraper, sunSpire } from './models/landmarks';
import { modelOf } from './models/mason';
import { depot, goat, lamp, rubble, wreckingBall } from './models/pieces';

export const TIERS: readonly TierLook[] = [
  { name: msg`Tent`, model: modelOf(tent), colors: [0x4fae5c, 0xfff1d0], height: 0.6 },
  { name: msg`House`, model: modelOf(house), colors: [0xb5703c, 0xd9573a], height: 0.9 },
  { name: msg`Apartments`, model: modelOf(apartments), colors: [0xffffff, 0x58b4ea], height: 1.2 },
  { name: msg`Gold Keep`, model: modelOf(goldKeep), colors: [0xffc83d, 0xe8483c], height: 1.4 },
  { name: msg`Blue Dome`, model: modelOf(blueDome), colors: [0x22b8d8, 0xffffff], height: 1.6 },
  { name: msg`Castle`, model: modelOf(castle), colors: [0x3563dd, 0xffc83d], height: 2 },
  { name: msg`Skyscraper`, model: modelOf(skyscraper), colors: [0x2450b8, 0x8fe0ff], height: 2.5 },
  { name: msg`Sun Spire`, model: modelOf(sunSpire), colors: [0xffc83d, 0xfff2a8], height: 3 },
];

export const PIECES: Theme['pieces'] = {
  wanderer: { name: msg`Goat`, model: modelOf(goat), colors: [0xffffff, 0x5a3a2a], height: 0.8 },
  wildcard: { name: msg`Magic Lamp`, model: modelOf(lamp), colors: [0xffc226, 0xb45cf0, 0x6fe3ff], height: 0.9 },
  remover: { name: msg`Wrecking Ball`, model: modelOf(wreckingBall), colors: [0x394052, 0xffc226], height: 1.2 },
  rubble: { name: msg`Rubble`, model: modelOf(rubble), colors: [0xb4573c, 0x8d8078, 0xd9c7b0], height: 0.4 },
  c1: { name: msg`Garden`, model: modelOf(garden), colors: [0xff5d8f, 0xffd22e, 0x7ccb62], height: 0.4 },
  c2: { name: msg`Grove`, model: modelOf(grove), colors: [0x1f7a45, 0xff8a1e], height: 0.9 },
  c3: { name: msg`Park`, model: modelOf(park), colors: [0xff9ec4, 0x7ccb62], height: 1.2 },
  c4: { name: msg`Oasis`, model: modelOf(oasis), colors: [0x2cc8e0, 0x58b85c], height: 1.5 },
};

export const DEPOT: TierLook = { name: msg`Depot`, model: modelOf(depot), colors: [0xd99a55, 0x1aa59a], height: 0.8 };
