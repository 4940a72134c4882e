import type { Scene, SceneTools } from '@puzzle/slide-view';
import { Color } from 'three';
import { daylight } from './daylight';
import { DISTRICTS } from './districts';
import { coverModel, landmarkModels } from './menu-models';
import { Scenery } from './scenery';
import { STREET_Z } from './town';

const TAXI = new Color(0xf0d678);

/** The lot and its gate, the town round it, and a taxi that passes by. */
export function carPark({ kit, batches, shade }: SceneTools): Scene {
  const scenery = new Scenery();
  kit.stage.scene.add(...daylight(), scenery);
  return {
    lay: (chapter, size, exit) => scenery.build(DISTRICTS[chapter], size, exit),
    openGate(share): void {
      scenery.gateOpening = share;
    },
    update(time): void {
      const passing = { x: ((time * 1.7 + 19) % 34) - 17, z: STREET_Z + 0.42, width: 1.3, depth: 0.6 };
      const { taxi } = batches;
      taxi.pose.position.set(passing.x, 0, passing.z);
      taxi.pose.scale.setScalar(0.7);
      taxi.put(TAXI);
      shade(passing, 0.7);
    },
    landmarks: (chapter) => landmarkModels(DISTRICTS[chapter], scenery.matte),
    cover: (chapter, vehicle) => coverModel(DISTRICTS[chapter], scenery.matte, vehicle),
  };
}
