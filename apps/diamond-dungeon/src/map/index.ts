import { type MapArt } from '@puzzle/match3-view/map';
import { bedrock } from './rock';
import { steps } from './steps';
import * as caves from './cave-scenes';
import * as halls from './hall-scenes';

export const map: MapArt = {
  scenes: [
    caves.caveMouth, caves.buriedHoard, halls.portalHalls, halls.tiltingVaults, caves.creepingDeep, caves.dragonsLair, caves.powderMine, halls.sealedCrypt,
    caves.glowcapGrotto, halls.sunkenTemple, caves.magmaForge, caves.frozenChasm, halls.clockworkKeep, halls.starlessLibrary, caves.diamondHeart,
  ],
  border: bedrock,
  steps,
  dusk: 0.36,
};
