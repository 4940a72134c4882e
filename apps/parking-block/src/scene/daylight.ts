import { paintedTexture, traceShadow } from '@puzzle/three-kit';
import { type BufferGeometry, type CanvasTexture, DirectionalLight, HemisphereLight, type Light } from 'three';

/** Where the shadow of a point one unit high falls. */
export const SHADOW = { x: 0.42, z: 0.22 };
/** Nothing lower than this casts a shadow; the baked ones lie at this height. */
export const GROUND_TOP = 0.07;

export function daylight(): Light[] {
  const sun = new DirectionalLight(0xfff0d2, 2.1);
  sun.position.set(-SHADOW.x, 1, -SHADOW.z + 0.5);
  return [sun, new HemisphereLight(0xe4eeff, 0xffe2c4, 1.55)];
}

/** Darkens a model toward the ground, where less of the sky reaches it. */
export function shadeFeet(model: BufferGeometry): BufferGeometry {
  const { position, normal, color } = model.attributes;
  for (let vertex = 0; vertex < color.count; vertex++) {
    const shade = 0.5 * Math.max(0, 1 - position.getY(vertex) / 0.5) * Math.min(1, 1 - normal.getY(vertex));
    const light = 1 - shade;
    color.setXYZ(
      vertex,
      color.getX(vertex) * light,
      color.getY(vertex) * light,
      color.getZ(vertex) * (1 - 0.8 * shade),
    );
  }
  return model;
}

/** The shadows that a model casts on the ground, out to `reach` each way, and a shade that leads the eye inward. */
export function bakeShadows(model: BufferGeometry, reach: number): CanvasTexture {
  return paintedTexture(1024, reach, (pen) => {
    const outskirts = pen.createRadialGradient(0, 0, 4.5, 0, 0, 11);
    outskirts.addColorStop(0, '#10205a00');
    outskirts.addColorStop(1, '#10205a80');
    pen.fillStyle = outskirts;
    pen.fillRect(-reach, -reach, 2 * reach, 2 * reach);
    Object.assign(pen, { fillStyle: '#10205ad0', shadowColor: '#10205a', shadowBlur: 7 });
    traceShadow(pen, model, SHADOW, GROUND_TOP);
    pen.fill();
  });
}
