import { Random } from '@puzzle/three-kit/rules';
import { type Brush, mix, type Point } from './brush';
import type { Chamber, Hall } from './chambers';
import { boulder, cluster, NIGHT, spike } from './formations';

/** Rings of rock from far to near: each one's share of the picture, and how deep in fog it stands. */
const RINGS = [
  [0.3, 0.92],
  [0.48, 0.66],
  [0.63, 0.4],
  [0.79, 0.18],
  [0.95, 0],
] as const;
const RING_CORNERS = 34;

/** Each shaft's place along the roof, its width and its strength. */
const SHAFTS = [
  [-0.62, 0.07, 0.3],
  [-0.3, 0.2, 0.36],
  [0.02, 0.05, 0.34],
  [0.3, 0.13, 0.28],
  [0.52, 0.06, 0.3],
] as const;

/** The crystals in front: where, as shares of the picture, their size and their lean. */
const CLUSTERS = [
  [-1, 0.58, 0.38, 1.7],
  [1, 0.52, 0.32, -1.35],
  [0.56, -0.94, 0.36, -0.15],
  [-0.52, -0.95, 0.38, 0.1],
  [0.3, -0.8, 0.26, 0.1],
  [-0.25, -0.86, 0.3, -0.1],
  [0.84, -0.84, 0.56, -0.3],
  [-0.8, -0.86, 0.66, 0.25],
] as const;

interface Cave {
  readonly brush: Brush;
  readonly chamber: Chamber;
  readonly random: Random;
  /** The top right corner. */
  readonly edge: Point;
}

function paintRing({ brush, chamber, random, edge }: Cave, share: number, haze: number): void {
  const { fog, light, crystals } = chamber;
  const rock = mix(mix(chamber.rock, NIGHT, haze ? 0.5 : 0.66), fog, haze * 0.85);
  const lit = mix(mix(rock, fog, 0.55), light, 0.07 + haze * 0.1);
  const outline = (reach: number): Point[] =>
    Array.from({ length: RING_CORNERS }, (_, corner) => {
      const angle = ((corner + 0.7 * random.fraction()) * 2 * Math.PI) / RING_CORNERS;
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      const radius = (reach + 0.08 * (random.fraction() - 0.5)) / Math.cbrt(Math.abs(x) ** 3 + Math.abs(y) ** 3);
      return [x * radius * edge[0] * 1.08, y * radius * edge[1]];
    });
  const outlines = [share, share + 0.08, haze ? share + 0.28 : 1.45].map(outline);
  for (const band of [0, 1]) {
    const [inner, outer] = outlines.slice(band);
    const tone = (): number => mix(rock, lit, random.fraction() * (band ? 0.3 : 0.9));
    for (let here = 0; here < RING_CORNERS; here++) {
      const next = (here + 1) % RING_CORNERS;
      brush.facet([inner[here], inner[next], outer[here]], tone(), rock);
      brush.facet([outer[here], outer[next], inner[next]], mix(tone(), NIGHT, 0.18), tone());
    }
  }
  for (const [x, y] of outlines[0]) {
    if (Math.abs(y) < share * edge[1] * 0.66 || random.fraction() > share + 0.2) continue;
    const length = (0.1 + 0.42 * random.fraction() ** 2) * (y > 0 ? -1.25 : 0.7) * (1.15 - haze * 0.5);
    const root: Point = [x, y * 1.03];
    if (y < 0 && haze && random.fraction() < 0.22) {
      cluster(brush, random, root, 0.12 + length * 0.4, -x * 0.2, mix(crystals[Number(x > 0)], fog, haze * 0.8));
    } else spike(brush, root, length, rock, lit);
  }
}

/** A cave that runs from `-edge` to `edge`, in units of about half a phone's width. */
export function paintCave(brush: Brush, chamber: Chamber, edge: Point, hall?: Hall): void {
  const { fog, light, crystals, seed } = chamber;
  const [width, height] = edge;
  const random = new Random(seed);
  const [right, top] = [width * 0.42, height * 0.42];
  const far: Point[] = [
    [-right, top],
    [right, top],
    [right, -top],
    [-right, -top],
  ];
  brush.facet(far, mix(fog, light, 0.2), fog);
  for (const [share, haze] of RINGS) paintRing({ brush, chamber, random, edge }, share, haze);
  for (const [along, girth, opacity] of SHAFTS) {
    const at: Point = [along * width, height * 0.62];
    brush.glow({
      at,
      radii: [girth * width, Math.max(2, height * 0.95)],
      color: light,
      opacity,
      turn: 0.3,
      drift: 0.05,
    });
  }
  for (const side of [-1, 1]) {
    const at: Point = [side * width * 0.45, height * (side * 0.05 - 0.7)];
    brush.glow({ at, radii: [width * 0.95, 0.2], color: mix(fog, light, 0.45), opacity: 0.26, drift: 0.25 });
  }
  hall?.landmark(brush, edge, mix(chamber.rock, fog, 0.4));
  for (const [index, [across, up, size, lean]] of CLUSTERS.entries()) {
    const flip = seed % 2 ? 1 : -1;
    const at: Point = [across * width * flip, up * height];
    const color = crystals[index % 2];
    const rock = mix(chamber.rock, NIGHT, 0.6);
    // A landmark takes the place of the crystals on the walls.
    if (up > 0 && hall) continue;
    if (hall?.fitting) hall.fitting(brush, at, size, color);
    else cluster(brush, random, at, size, lean * flip, color);
    if (up < 0) boulder(brush, at, size * 0.42, rock, mix(rock, color, 0.4));
  }
}
