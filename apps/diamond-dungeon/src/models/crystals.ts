import { msg } from '@lingui/core/macro';
import { clipped, type GemLook, type Outline, polygon } from '@puzzle/match3-view';
import { BufferGeometry, Color, Float32BufferAttribute } from 'three';

/** From the back to the front: each ring's share of the outline, and its height. */
type Profile = readonly (readonly [share: number, z: number])[];

const SLAB: Profile = [
  [1, -0.2],
  [1, 0.04],
  [0.94, 0.12],
  [0.78, 0.21],
  [0.68, 0.235],
  [0, 0.25],
];
const PILLOW: Profile = [
  [0.9, -0.16],
  [1, 0],
  [0.94, 0.1],
  [0.78, 0.2],
  [0.45, 0.27],
  [0, 0.29],
];
const PYRAMID: Profile = [
  [0, -0.34],
  [1, 0],
  [0.94, 0.07],
  [0.8, 0.135],
  [0.1, 0.38],
  [0, 0.39],
];

const HEART: Outline = Array.from({ length: 28 }, (_, step) => {
  const angle = (step * Math.PI) / 14;
  const wave = (times: number): number => Math.cos(times * angle);
  const across = Math.sin(angle);
  return [
    -0.45 * across * Math.abs(across) ** 1.1,
    0.07 + 0.36 * wave(1) - 0.125 * wave(2) - 0.04 * wave(3) - 0.018 * wave(4),
  ];
});

/** Corners are softened, so that sides stay flat and a highlight runs round each bend. */
const softened = (outline: Outline, share: number): Outline => clipped(clipped(outline, share), 0.04);

/** Moulded glass. `reach` runs from 0 in its middle to 1 at its outline. */
function mould(outline: Outline, profile: Profile, color: number): BufferGeometry {
  const count = outline.length;
  const points = profile.flatMap(([share, z]) => outline.map(([x, y]) => ({ at: [x * share, y * share, z], share })));
  const faces = points.slice(count).flatMap((_, here) => {
    const next = here - (here % count) + ((here + 1) % count);
    return [here, next, next + count, here, next + count, here + count];
  });
  const attribute = (size: number, read: (point: (typeof points)[0]) => number[]): Float32BufferAttribute =>
    new Float32BufferAttribute(points.flatMap(read), size);
  const tint = new Color(color).toArray();
  const geometry = new BufferGeometry().setIndex(faces);
  geometry.attributes = {
    position: attribute(3, ({ at }) => at),
    reach: attribute(1, ({ share }) => [share]),
    color: attribute(3, () => tint),
  };
  geometry.computeVertexNormals();
  return geometry;
}

const crystal = (name: GemLook['name'], color: number, outline: Outline, profile: Profile): GemLook => ({
  name,
  color,
  model: mould(outline, profile, color),
});

export const crystals: readonly GemLook[] = [
  crystal(msg`Red heart`, 0xff1838, HEART, PILLOW),
  crystal(msg`Green hexagon`, 0x1ce85a, softened(polygon(6, 0.9, 0.88, Math.PI / 6), 0.08), SLAB),
  crystal(msg`Blue square`, 0x1484ff, softened(polygon(4, 1.02, 1.02, Math.PI / 4), 0.08), SLAB),
  crystal(msg`Yellow rectangle`, 0xffc410, softened(polygon(4, 0.76, 1.16, Math.PI / 4), 0.08), SLAB),
  crystal(msg`Purple diamond`, 0xb830ff, softened(polygon(4, 0.92, 1.02), 0.04), PYRAMID),
];
