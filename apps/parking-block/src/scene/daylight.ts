import { BOARD_REACH } from '@puzzle/slide-view';
import { paintedTexture, traceShadow } from '@puzzle/three-kit';
import { type BufferGeometry, type CanvasTexture, Color, DirectionalLight, HemisphereLight, type Light } from 'three';
import { type Glow, type Hour, TOWN_REACH } from './place';

/** Where the shadow of a point one unit high falls. */
export const SHADOW = { x: 0.42, z: 0.22 };
/** Nothing lower than this casts a shadow; the baked ones lie at this height. */
export const GROUND_TOP = 0.07;
/** A lamp must look bright on a wall too, which little sun reaches. */
const GLARE = 1.5;

export const MIDDAY: Hour = { sun: 0xfff0d2, sky: 0xe4eeff, tint: 0xffffff, shadow: SHADOW, shade: '#10205a' };

/** The sun and the sky. An hour changes only their colours, since another light would need new shaders. */
export class Daylight {
  private readonly sun = new DirectionalLight(MIDDAY.sun, 2.1);
  private readonly sky = new HemisphereLight(MIDDAY.sky, 0xffe2c4, 1.55);

  constructor() {
    this.sun.position.set(-SHADOW.x, 1, -SHADOW.z + 0.5);
  }

  get lights(): Light[] {
    return [this.sun, this.sky];
  }

  set hour({ sun, sky }: Hour) {
    this.sun.color.set(sun);
    this.sky.color.set(sky);
  }
}

/** Gives a model the colour of an hour. Parts that are `LIT` keep their own. */
export function tintModel(model: BufferGeometry, hour: Hour): BufferGeometry {
  const { color, paint } = model.attributes;
  const { r, g, b } = new Color(hour.tint);
  for (let vertex = 0; vertex < color.count; vertex++) {
    const [red, green, blue] = paint.getX(vertex) ? [GLARE, GLARE, GLARE] : [r, g, b];
    color.setXYZ(vertex, color.getX(vertex) * red, color.getY(vertex) * green, color.getZ(vertex) * blue);
  }
  return model;
}

/** Darkens a model toward the ground, where less of the sky reaches it. */
export function shadeFeet(model: BufferGeometry): BufferGeometry {
  const { position, normal, color } = model.attributes;
  for (let vertex = 0; vertex < color.count; vertex++) {
    const shade = 0.5 * Math.max(0, 1 - Math.abs(position.getY(vertex)) / 0.5) * Math.min(1, 1 - normal.getY(vertex));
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

/** What lies on the ground: the shadows of models, a shade that leads the eye inward, and pools of light. */
export function bakeLight(
  models: readonly BufferGeometry[],
  { shade, shadow }: Hour,
  glows: readonly Glow[],
): CanvasTexture {
  return paintedTexture(1024, TOWN_REACH, (pen) => {
    const outskirts = pen.createRadialGradient(0, 0, 4.5, 0, 0, 11);
    outskirts.addColorStop(0, `${shade}00`);
    outskirts.addColorStop(1, `${shade}2a`);
    pen.fillStyle = outskirts;
    pen.fillRect(-TOWN_REACH, -TOWN_REACH, 2 * TOWN_REACH, 2 * TOWN_REACH);
    Object.assign(pen, { fillStyle: `${shade}48`, shadowColor: `${shade}70`, shadowBlur: 7 });
    for (const model of models) traceShadow(pen, model, shadow, GROUND_TOP);
    pen.fill();
    pen.shadowColor = 'transparent';
    for (const { x, z, radius, color } of glows) {
      const pool = pen.createRadialGradient(x, z, 0, x, z, radius);
      for (const [stop, alpha] of ['a0', '40', '00'].entries()) pool.addColorStop(stop / 2, color + alpha);
      pen.fillStyle = pool;
      pen.fillRect(x - radius, z - radius, 2 * radius, 2 * radius);
    }
    // Nothing outside may hide a bay.
    const clear = BOARD_REACH - 0.05;
    pen.clearRect(-clear, -clear, 2 * clear, 2 * clear);
  });
}
