import type { Scene, SceneTools } from '@puzzle/slide-view';
import { Color } from 'three';
import { Daylight } from './daylight';
import { coverModel } from './menu-models';
import type { Place } from './place';
import type { Places } from './places';
import { Scenery } from './scenery';

/** The lot and its gate, the place round it, and the traffic that passes by. */
export function carPark({ kit, batches, shade }: SceneTools, places: Places): Scene {
  const [scenery, daylight, paint] = [new Scenery(), new Daylight(), new Color()];
  let traffic: Place['traffic'];
  kit.stage.scene.add(...daylight.lights, scenery);
  return {
    lay(chapter, size, exit): void {
      const place = places.of(chapter);
      traffic = place.traffic;
      daylight.hour = place.hour;
      scenery.build(place, size, exit);
    },
    openGate(share): void {
      scenery.gateOpening = share;
    },
    update(time): void {
      scenery.move(time);
      if (!traffic) return;
      const passing = { x: ((time * 1.7 + 19) % 34) - 17, z: traffic.z, width: 1.3, depth: 0.6 };
      const batch = batches[traffic.model];
      batch.pose.position.set(passing.x, 0, passing.z);
      batch.pose.scale.setScalar(0.7);
      batch.put(paint.set(traffic.color));
      shade(passing, 0.7);
    },
    cover: (chapter, vehicle) => coverModel(places.of(chapter), scenery.matte, vehicle),
  };
}
