import { ModelBuilder, type Placement, type Triple } from '@puzzle/three-kit';
import { BufferGeometry, Color, Float32BufferAttribute, Vector3 } from 'three';

/** The point of a surface at `angle` round it, `along` of the way from one end (0) to the other (1). */
export type Form = (angle: number, along: number) => Vector3;

type Steps = readonly [around: number, along: number];

export const QUARTER = Math.PI / 2;
const NUDGE = 0.002;
/** The two triangles of a quad, as steps around and along. */
const CORNERS = [0b00, 0b01, 0b10, 0b10, 0b01, 0b11];

/** A bump that is 0 at both ends and 1 in the middle. */
export const swell = (along: number): number => Math.abs(Math.sin(Math.PI * along));

export function model(build: (parts: ModelBuilder) => void): BufferGeometry {
  const parts = new ModelBuilder();
  build(parts);
  return parts.build();
}

/** Turned about Y, from the bottom up. */
export const turned =
  (profile: (along: number) => readonly [radius: number, y: number]): Form =>
  (angle, along) => {
    const [radius, y] = profile(along);
    return new Vector3(radius * Math.cos(angle), y, radius * Math.sin(angle));
  };

/** The side of a unit ball that faces the player. Its back is never seen, so it costs no triangles. */
export const dome: Form = (angle, along) =>
  new Vector3(Math.cos(angle), -Math.sin(angle), 0)
    .multiplyScalar(Math.sin(QUARTER * (1 - along * along)))
    .setZ(Math.cos(QUARTER * (1 - along * along)));

/** A stem, leaf or spike that bends toward `via`. `depth` is its thickness as a share of its width. */
export function limb(from: Triple, via: Triple, to: Triple, radius: (along: number) => number, depth = 1): Form {
  return (angle, along) => {
    const near = new Vector3(...from).lerp(new Vector3(...via), along);
    const far = new Vector3(...via).lerp(new Vector3(...to), along);
    const across = new Vector3(far.y - near.y, near.x - far.x, 0).setLength(Math.cos(angle));
    return near.lerp(far, along).addScaledVector(across.setZ(depth * Math.sin(angle)), radius(along));
  };
}

/** From the form itself and not from its few triangles, which keeps highlights round. */
function normalOf(form: Form, angle: number, along: number): Vector3 {
  const inside = NUDGE + along * (1 - 3 * NUDGE);
  const here = form(angle, inside);
  const onward = form(angle, inside + NUDGE).sub(here);
  return onward.cross(form(angle + NUDGE, inside).sub(here)).normalize();
}

/** Adds a smooth surface whose colours blend from one end to the other. */
export function sculpt(
  parts: ModelBuilder,
  form: Form,
  [sides, rings]: Steps,
  colors: readonly number[],
  placement?: Placement,
): void {
  const [positions, normals, tints]: number[][] = [[], [], []];
  const isPoint = (ring: number): boolean => form(0, ring / rings).distanceTo(form(2, ring / rings)) < NUDGE;
  for (let ring = 0; ring < rings; ring++) {
    // Half of each quad at a pointed end has no area.
    const corners = CORNERS.slice(isPoint(ring) ? 3 : 0, isPoint(ring + 1) ? 3 : 6);
    for (let side = 0; side < sides; side++) {
      for (const corner of corners) {
        const angle = ((side + (corner >> 1)) / sides) * 4 * QUARTER;
        const along = (ring + (corner & 1)) / rings;
        const stop = along * (colors.length - 1);
        positions.push(...form(angle, along));
        normals.push(...normalOf(form, angle, along));
        tints.push(...new Color(colors[Math.floor(stop)]).lerp(new Color(colors[Math.ceil(stop)]), stop % 1));
      }
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3));
  parts.add(geometry, 0, placement);
  geometry.setAttribute('color', new Float32BufferAttribute(tints, 3));
}
