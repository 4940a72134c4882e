import type { BufferGeometry } from 'three';
import { apartments, house, tent } from './homes';
import { blueDome, castle, goldKeep, skyscraper, sunSpire } from './landmarks';
import { Mason } from './mason';

export function modelOf(build: (model: Mason) => void): BufferGeometry {
  const model = new Mason();
  build(model);
  return model.build();
}

/** One for each tier. */
export const buildingModels = (): BufferGeometry[] =>
  [tent, house, apartments, goldKeep, blueDome, castle, skyscraper, sunSpire].map(modelOf);
