import type { MapScene } from '@puzzle/match3-view/map';
import * as club from './club-scenes';
import { lightingRig } from './lights';
import * as openAir from './open-air-scenes';

export const scenes: readonly MapScene[] = [
  openAir.warmUp,
  club.velvetRope,
  club.iceBar,
  club.danceFloor,
  club.backstage,
  club.rooftopFinale,
  club.buffetLine,
  club.balloonRoom,
  openAir.poolParty,
  club.rollerRink,
  openAir.beachBonfire,
  openAir.nightMarket,
  openAir.carnivalParade,
  openAir.yachtDeck,
  openAir.sunriseFestival,
];

export const border = lightingRig;
export const dusk = 0.22;
export { steps } from './steps';
