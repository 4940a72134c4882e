import { type MapArt } from '@puzzle/match3-view/map';
import { steps } from './steps';
import { cloudBank } from './architecture';
import * as indoors from './indoor-scenes';
import * as outdoors from './outdoor-scenes';

export const map: MapArt = {
  scenes: [
    outdoors.sunriseCourt, indoors.azureGallery, outdoors.hangingGarden, outdoors.amberTerrace, outdoors.violetCloister,
    indoors.starlitThrone, indoors.porcelainPantry, outdoors.fireworkBalcony, indoors.mirrorHall, indoors.royalLibrary,
    outdoors.moonlitBaths, outdoors.clockTower, outdoors.winterOrangery, indoors.treasureVault, outdoors.auroraObservatory,
  ],
  border: cloudBank,
  steps,
  dusk: 0.36,
};
