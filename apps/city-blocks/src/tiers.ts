import { msg } from '@lingui/core/macro';
import type { TierLook } from '@puzzle/merge-view';
import { apartments, house, tent } from './models/homes';
import { blueDome, castle, goldKeep, skyscraper, sunSpire } from './models/landmarks';
import { modelOf } from './models/mason';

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
