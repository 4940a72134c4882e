import type { Random } from '@puzzle/three-kit/rules';
import { type Brush, mix, type Point } from './brush';

export const NIGHT = 0x08061e;

/** A stalagmite, or with a negative height a stalactite. */
export function spike(brush: Brush, [x, y]: Point, height: number, rock: number, lit: number): void {
  const half = 0.03 + Math.abs(height) * 0.17;
  const at = (across: number, up: number): Point => [x + across * half, y + up * height];
  const shade = mix(rock, NIGHT, 0.25);
  brush.facet([at(-1.3, -0.15), at(0, -0.25), at(-0.1, 0.36), at(-0.62, 0.42)], rock, mix(rock, lit, 0.55));
  brush.facet([at(0, -0.25), at(1.3, -0.15), at(0.55, 0.46), at(-0.1, 0.36)], rock, shade);
  brush.facet([at(-0.62, 0.42), at(-0.1, 0.36), at(0.05, 1)], mix(rock, lit, 0.75), lit);
  brush.facet([at(-0.1, 0.36), at(0.55, 0.46), at(0.05, 1)], shade, rock);
}

function prism(brush: Brush, [x, y]: Point, length: number, lean: number, color: number): void {
  const [sin, cos] = [Math.sin(lean) * length, Math.cos(lean) * length];
  const at = (across: number, up: number): Point => [x + across * cos + up * sin, y + up * cos - across * sin];
  const shoulders = [at(-0.17, 0.76), at(-0.07, 0.7), at(0.08, 0.72), at(0.17, 0.78)];
  const feet = [at(-0.1, 0), at(-0.04, 0), at(0.05, 0), at(0.1, 0)];
  for (const [side, shine] of [0.4, 0.08, -0.35].entries()) {
    const face = shine > 0 ? mix(color, 0xffffff, shine) : mix(color, 0x180860, -shine);
    const [left, right] = shoulders.slice(side);
    brush.facet([feet[side], feet[side + 1], right, left], mix(face, 0x180860, 0.72), face);
    brush.facet([left, right, at(0, 1)], mix(face, 0xffffff, 0.3), mix(face, 0xffffff, 0.8));
  }
}

/** A fan of glowing crystals. `lean` is in radians, clockwise from upright. */
export function cluster(brush: Brush, random: Random, [x, y]: Point, size: number, lean: number, color: number): void {
  const heart: Point = [x + Math.sin(lean) * size * 0.45, y + Math.cos(lean) * size * 0.45];
  brush.glow({ at: heart, radii: [size * 1.15, size * 1.15], color, opacity: 0.5, drift: 0.004 });
  for (const spread of [-0.5, 0.55, 0, -1, 1.05, 0.25]) {
    const length = size * (spread === 0.25 ? 0.42 : 1 - 0.52 * Math.abs(spread)) * (0.85 + 0.3 * random.fraction());
    const foot: Point = [x + Math.cos(lean) * spread * size * 0.14, y - Math.sin(lean) * spread * size * 0.14];
    prism(brush, foot, length, lean + spread * 0.95, color);
  }
}

/** A low rock, lit from above. */
export function boulder(brush: Brush, [x, y]: Point, size: number, rock: number, lit: number): void {
  const at = (across: number, up: number): Point => [x + across * size, y + up * size];
  const [left, peak, right, front] = [at(-0.65, 0.22), at(0.05, 0.4), at(0.7, 0.16), at(-0.1, 0)];
  brush.facet([left, front, at(0.1, -0.7), at(-1.15, -0.5)], mix(rock, lit, 0.35), rock);
  brush.facet([front, right, at(1.15, -0.5), at(0.1, -0.7)], mix(rock, NIGHT, 0.4), rock);
  brush.facet([left, peak, right, front], lit, mix(rock, lit, 0.5));
}
