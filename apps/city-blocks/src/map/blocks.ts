// Blocks as seen from a corner, like those on the board. U runs down to the right, V down to the left, and Z up.
import { darker, lighter, type Part, type Sketch, spaced } from '@puzzle/three-kit/map';

/** The middle of a block's foot. */
export type Foot = readonly [u: number, v: number, z: number];

/** Along U, upward, and along V, which is the same as along U if it is left out. */
export type Size = readonly [width: number, height: number, depth?: number];

const ORIGIN: Foot = [0, 0, 0];

const polygon = ([u, v, z]: Foot, ...corners: Foot[]): string =>
  `M${corners.map(([du, dv, dz]) => `${u + du - v - dv} ${(u + du + v + dv) / 2 - z - dz}`).join(' ')}z`;

/** Draws a part with its origin at a foot. */
export const putAt = (s: Sketch, part: Part, [u, v, z]: Foot, scale = 1): void =>
  s.put(part, u - v, (u + v) / 2 - z, scale);

/** Path data for a level square. */
export function square(side: number, foot = ORIGIN, depth = side): string {
  const [u, v] = [side / 2, depth / 2];
  return polygon(foot, [-u, -v, 0], [u, -v, 0], [u, v, 0], [-u, v, 0]);
}

/** `taper` is the top's share of the foot along U and along V: `[0, 0]` makes a pyramid, and `[0, 1]` a ridge. */
export function block(s: Sketch, color: string, size: Size, foot = ORIGIN, taper = [1, 1]): void {
  const [width, height, depth = width] = size;
  const [u, v] = [width / 2, depth / 2];
  const [topU, topV] = [u * taper[0], v * taper[1]];
  s.flat(polygon(foot, [-u, v, 0], [u, v, 0], [topU, topV, height], [-topU, topV, height]), color);
  s.flat(polygon(foot, [u, v, 0], [u, -v, 0], [topU, -topV, height], [topU, topV, height]), darker(color, 0.27));
  if (topU && topV) s.flat(square(topU * 2, [foot[0], foot[1], foot[2] + height], topV * 2), lighter(color, 0.2));
}

/** Blocks one upon another. It returns the height of the top. */
export function stack(s: Sketch, courses: readonly (readonly [string, ...Size])[], [u, v, z] = ORIGIN): number {
  let top = z;
  for (const [color, ...size] of courses) {
    block(s, color, size, [u, v, top]);
    top += size[1];
  }
  return top;
}

/** Path data for openings in both the walls that show of a block `side` wide: `count` in a row at each height. */
export function openings(side: number, [width, height]: Size, count: number, sills: readonly number[]): string {
  const [wall, half] = [side / 2, width / 2];
  const inRow = (z: number): string[] =>
    spaced(count, Math.round(side / (count + 0.4))).flatMap((along) => [
      polygon([along, wall, z], [-half, 0, 0], [half, 0, 0], [half, 0, height], [-half, 0, height]),
      polygon([wall, along, z], [0, -half, 0], [0, half, 0], [0, half, height], [0, -half, height]),
    ]);
  return sills.flatMap(inRow).join('');
}

/** Path data for a doorway in the left wall of a block `side` wide. `top` is the share of its width at the top. */
export const doorway = (side: number, [width, height]: Size, top = 1): string =>
  polygon(
    [0, side / 2, 0],
    [-width / 2, 0, 0],
    [width / 2, 0, 0],
    [(width / 2) * top, 0, height],
    [(-width / 2) * top, 0, height],
  );

/** The shadow that a block casts down to the right. */
export function castShadow(s: Sketch, side: number, length: number): void {
  const half = side / 2;
  s.flat(
    polygon(ORIGIN, [-half, -half, 0], [half + length, -half, 0], [half + length, half, 0], [-half, half, 0]),
    '#2a1040',
    0.2,
  );
}
