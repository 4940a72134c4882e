import type { MapScene } from '@puzzle/match3-view/map';
import * as caves from './cave-scenes';
import * as halls from './hall-scenes';
import { bedrock } from './rock';

export const scenes: readonly MapScene[] = [
  caves.caveMouth,
  caves.buriedHoard,
  halls.portalHalls,
  halls.tiltingVaults,
  caves.creepingDeep,
  caves.dragonsLair,
  caves.powderMine,
  halls.sealedCrypt,
  caves.glowcapGrotto,
  halls.sunkenTemple,
  caves.magmaForge,
  caves.frozenChasm,
  halls.clockworkKeep,
  halls.starlessLibrary,
  caves.diamondHeart,
];

export const border = bedrock;
export const dusk = 0.22;
export { steps } from './steps';
