/** Below 0 inside a shape, and above it outside. Near the edge it is about the distance in tiles. */
export type Field = (x: number, z: number) => number;

type Point = readonly [x: number, z: number];

/** Triangles, as lists of coordinates. */
export interface Terrace {
  readonly top: number[];
  readonly wall: number[];
}

/** Where fields are sampled along each axis: on every quarter tile near the board, and ever more thinly beyond. */
const STOPS: number[] = [0];
for (let stop = 0; stop < 45; ) {
  stop += Math.max(0.25, 0.16 * (stop - 4));
  STOPS.push(stop);
  STOPS.unshift(-stop);
}

/** The shape of a field as a level top and an upright wall, by marching squares. */
export function terraceOf(field: Field, top: number, bottom: number): Terrace {
  const terrace: Terrace = { top: [], wall: [] };
  const values = STOPS.map((z) => STOPS.map((x) => field(x, z)));
  const cover = (outline: readonly Point[]): void => {
    for (let index = 2; index < outline.length; index++) {
      for (const [x, z] of [outline[0], outline[index - 1], outline[index]]) terrace.top.push(x, top, z);
    }
  };
  for (let row = 1; row < STOPS.length; row++) {
    const [far, near] = [STOPS[row - 1], STOPS[row]];
    let runStart: number | undefined;
    for (let col = 1; col < STOPS.length; col++) {
      const [left, right] = [STOPS[col - 1], STOPS[col]];
      const at = [values[row - 1][col - 1], values[row][col - 1], values[row][col], values[row - 1][col]];
      const inside = at.filter((value) => value < 0).length;
      const cornersFrom = (start: number, end: number): Point[] => [
        [start, far],
        [start, near],
        [end, near],
        [end, far],
      ];
      // Whole squares in a row are joined, so that wide ground takes few triangles.
      if (inside === 4) runStart ??= left;
      if (runStart !== undefined && (inside < 4 || col === STOPS.length - 1)) {
        cover(cornersFrom(runStart, inside < 4 ? left : right));
        runStart = undefined;
      }
      if (inside % 4 === 0) continue;
      const { outline, edges } = clip(cornersFrom(left, right), at);
      cover(outline);
      for (const [[ax, az], [bx, bz]] of edges)
        terrace.wall.push(ax, top, az, ax, bottom, az, bx, bottom, bz, ax, top, az, bx, bottom, bz, bx, top, bz);
    }
  }
  return terrace;
}

/** The part of a square that is inside, and those of its edges that cross the square. */
function clip(corners: readonly Point[], values: readonly number[]): { outline: Point[]; edges: Point[][] } {
  const outline: Point[] = [];
  const exits: number[] = [];
  for (const [index, [x, z]] of corners.entries()) {
    const next = (index + 1) % 4;
    const [here, there] = [values[index], values[next]];
    if (here < 0) outline.push([x, z]);
    if (here < 0 === there < 0) continue;
    const share = here / (here - there);
    if (here < 0) exits.push(outline.length);
    outline.push([x + share * (corners[next][0] - x), z + share * (corners[next][1] - z)]);
  }
  return { outline, edges: exits.map((exit) => [outline[exit], outline[(exit + 1) % outline.length]]) };
}
