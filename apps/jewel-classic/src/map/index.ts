import type { MapScene } from '@puzzle/match3-view/map';
import { cloudBank } from './architecture';
import * as indoors from './indoor-scenes';
import * as outdoors from './outdoor-scenes';

export const scenes: readonly MapScene[] = [
  outdoors.sunriseCourt,
  indoors.azureGallery,
  outdoors.hangingGarden,
  outdoors.amberTerrace,
  outdoors.violetCloister,
  indoors.starlitThrone,
  indoors.porcelainPantry,
  outdoors.fireworkBalcony,
  indoors.mirrorHall,
  indoors.royalLibrary,
  outdoors.moonlitBaths,
  outdoors.clockTower,
  outdoors.winterOrangery,
  indoors.treasureVault,
  outdoors.auroraObservatory,
];

export const border = cloudBank;
export const dusk = 0.22;
export { steps } from './steps';
