import type { BufferGeometry } from 'three';

/**
 * Adds to the pen's path the shadow of a model on the plane of X and Z. A point one unit high casts its shadow
 * `cast` away, and nothing lower than `above` casts any.
 */
export function traceShadow(pen: CanvasPath, model: BufferGeometry, cast: { x: number; z: number }, above = 0): void {
  const { position } = model.attributes;
  for (let first = 0; first < position.count; first += 3) {
    const corners = [first, first + 1, first + 2];
    if (corners.every((corner) => position.getY(corner) <= above)) continue;
    const [a, b, c] = corners.map((corner) => ({
      x: position.getX(corner) + position.getY(corner) * cast.x,
      z: position.getZ(corner) + position.getY(corner) * cast.z,
    }));
    // Faces turned from the sun only repeat the shadow of those turned to it.
    if ((b.x - a.x) * (c.z - a.z) >= (c.x - a.x) * (b.z - a.z)) continue;
    pen.moveTo(a.x, a.z);
    pen.lineTo(b.x, b.z);
    pen.lineTo(c.x, c.z);
  }
}
