import { paintedTexture, traceShadow } from '@puzzle/three-kit';
import { type BufferGeometry, type CanvasTexture, DirectionalLight, HemisphereLight, type Light } from 'three';

/** Where the shadow of a point one unit high falls. */
export const SHADOW = { x: 0.42, z: 0.3 };
/** Nothing lower than this casts a shadow; the baked ones lie at this height. */
export const GROUND_TOP = 0.07;

export function daylight(): Light[] {
  const sun = new DirectionalLight(0xfff3dc, 1.75);
  sun.position.set(-SHADOW.x, 1, -SHADOW.z + 0.45);
  return [sun, new HemisphereLight(0xf0f6ff, 0xe8d8c8, 1.7)];
}

/** The shadows that a model casts on the ground, out to `reach` each way. */
export function bakeShadows(model: BufferGeometry, reach: number): CanvasTexture {
  return paintedTexture(1024, reach, (pen) => {
    pen.fillStyle = '#10204a';
    traceShadow(pen, model, SHADOW, GROUND_TOP);
    pen.fill();
  });
}
