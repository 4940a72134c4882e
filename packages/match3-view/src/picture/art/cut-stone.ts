import { ModelBuilder, type Triple } from '@puzzle/three-kit';
import { BufferGeometry, Float32BufferAttribute, Triangle, Vector3 } from 'three';

/** Anticlockwise round the origin, from which all of it can be seen. */
export type Outline = readonly (readonly [x: number, y: number])[];

/** A regular outline, starting at the top unless it is turned by some radians. */
export const polygon = (sides: number, width: number, height = width, turn = 0): Outline =>
  Array.from({ length: sides }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / sides + turn;
    return [(-width / 2) * Math.sin(angle), (height / 2) * Math.cos(angle)];
  });

/** Cuts a share of each side off at every corner. */
export const clipped = (outline: Outline, share: number): Outline =>
  outline.flatMap(([x, y], corner) =>
    [outline.at(corner - 1) ?? [x, y], outline[(corner + 1) % outline.length]].map(
      ([towardX, towardY]) => [x + (towardX - x) * share, y + (towardY - y) * share] as const,
    ),
  );

/** A `step` cut has terraces, and a `brilliant` one triangular facets. Both faces are cut, so that it can spin. */
export function stoneGeometry(outline: Outline, cut: 'brilliant' | 'step', table = 0.52): BufferGeometry {
  const count = outline.length;
  const ring = (scale: number, z: number, between = false): Triple[] =>
    outline.map(([x, y], corner) => {
      const [nextX, nextY] = between ? outline[(corner + 1) % count] : [x, y];
      return [((x + nextX) / 2) * scale, ((y + nextY) / 2) * scale, z];
    });
  const staggered = cut === 'brilliant';
  const rings = [
    ring(1, 0),
    ring(1, 0.025),
    ring(staggered ? 0.88 : 0.8, 0.15, staggered),
    ring(table, 0.235),
    ring(0, 0.24),
  ];
  const front: Triple[] = [];
  for (let level = 0; level < rings.length - 1; level++) {
    const [outer, inner] = [rings[level], rings[level + 1]];
    for (let here = 0; here < count; here++) {
      const next = (here + 1) % count;
      if (staggered && level === 1)
        front.push(outer[here], outer[next], inner[here], outer[next], inner[next], inner[here]);
      else front.push(outer[here], outer[next], inner[next], outer[here], inner[next], inner[here]);
    }
  }
  const back = front.toReversed().map(([x, y, z]) => [x, y, -z]);
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute([...front, ...back].flat(), 3));
}

/** Farther than any point of a stone is from an edge. */
const NO_EDGE = 9;

/** For each vertex, its distance from each side of its triangle, then `folds`. A side within one facet is no edge. */
function facetsOf({ attributes: { position, normal } }: BufferGeometry, folds: number): Float32BufferAttribute {
  const facets = new Float32BufferAttribute(new Float32Array(position.count * 4), 4);
  const cornersBySide = new Map<string, number>();
  const flatSides: number[] = [];
  const triangle = new Triangle();
  const normalAt = (vertex: number): Vector3 => new Vector3().fromBufferAttribute(normal, vertex);
  const hideSideFacing = (vertex: number): void => {
    for (const corner of [0, 1, 2]) facets.setComponent(vertex - (vertex % 3) + corner, vertex % 3, NO_EDGE);
  };
  for (let vertex = 0; vertex < position.count; vertex++) {
    const first = vertex - (vertex % 3);
    const [next, last] = [first + ((vertex + 1) % 3), first + ((vertex + 2) % 3)];
    const { b, c } = triangle.setFromAttributeAndIndices(position, vertex, next, last);
    facets.setComponent(vertex, vertex % 3, (2 * triangle.getArea()) / (b.distanceTo(c) || 1));
    facets.setW(vertex, folds);
    const side = `${b.add(c).toArray()}`;
    const across = cornersBySide.get(side);
    cornersBySide.set(side, vertex);
    if (across !== undefined && normalAt(across).dot(normalAt(vertex)) > 0.999) flatSides.push(vertex, across);
  }
  for (const vertex of flatSides) hideSideFacing(vertex);
  return facets;
}

/** A stone for `gemMaterials`, which show a star of `folds` points inside it. */
export function cutStone(outline: Outline, cut: 'brilliant' | 'step', color: number, folds = 8): BufferGeometry {
  const stone = new ModelBuilder().add(stoneGeometry(outline, cut, 0.56), color, { flat: true }).build();
  return stone.setAttribute('facet', facetsOf(stone, folds));
}
