import { type MapArt } from '@puzzle/match3-view/map';
import { steps } from './steps';
import { lightingRig } from './lights';
import * as club from './club-scenes';
import * as openAir from './open-air-scenes';

export const map: MapArt = {
  scenes: [
    openAir.warmUp, club.velvetRope, club.iceBar, club.danceFloor, club.backstage, club.rooftopFinale, club.buffetLine, club.balloonRoom,
    openAir.poolParty, club.rollerRink, openAir.beachBonfire, openAir.nightMarket, openAir.carnivalParade, openAir.yachtDeck, openAir.sunriseFestival,
  ],
  border: lightingRig,
  steps,
  dusk: 0.32,
};
