import type { Landscape, Layout, Scene, SceneTools } from '@puzzle/merge-view';
import type { BufferGeometry } from 'three';
import { Backdrop } from './backdrop';
import { desert } from './desert';
import { Ground } from './ground';
import { island } from './island';
import { Land } from './land';
import { mountain } from './mountain';
import { river } from './river';
import type { LandBuilder, Surroundings } from './surroundings';
import { Travellers } from './travel';

export const BUILDERS: Record<Landscape, LandBuilder> = { desert, island, river, mountain };

/** The board with a little of its landscape round it, on a block of water if it has any. */
export function cutOut(layout: Layout): BufferGeometry {
  const ground = new Ground(layout, true);
  const { level, water } = BUILDERS[layout.landscape](ground);
  if (water) ground.terrace(() => -1, [level, level - 0.3], water.colors);
  return ground.build();
}

/** The land, the water, the sky and what moves in them. */
export class Scenery implements Scene {
  private readonly land: Land;
  private readonly backdrop: Backdrop;
  private readonly travellers: Travellers;
  private shown?: { readonly layout: Layout; readonly surroundings: Surroundings };

  constructor({ kit, light, material }: SceneTools) {
    this.land = new Land(light);
    this.backdrop = new Backdrop(light);
    this.travellers = new Travellers(material);
    kit.stage.scene.add(this.land, this.backdrop, this.travellers);
  }

  show(layout: Layout): void {
    const ground = new Ground(layout);
    const surroundings = BUILDERS[layout.landscape](ground);
    this.land.show(ground.build());
    this.backdrop.show(ground, surroundings);
    this.shown = { layout, surroundings };
  }

  update(time: number): void {
    this.backdrop.time = time;
    this.shown?.surroundings.travel(this.travellers.begin(this.shown.layout), time);
  }
}
