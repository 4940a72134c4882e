/**
 * A scene is measured in units of about a pixel, from the middle of its horizon, with Y down.
 * The road climbs from the foot of the ground to the landmark on the horizon.
 */
export const VISTA_HEIGHT = 420;
export const GROUND_HEIGHT = 700;
export const SCENE_HEIGHT = VISTA_HEIGHT + GROUND_HEIGHT;

/** How much wider a thing on the ground looks at `y` than on the horizon. */
export const spreadAt = (y: number): number => 1 + y / 620;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** 1 if the road's first bend is to the right, and -1 if to the left. */
export type Side = 1 | -1;

export const sideOf = (chapter: number): Side => (chapter % 2 ? -1 : 1);

/** Cubic Béziers, each as the X and Y of its four points. */
const CURVES = [
  [0, 710, 0, 610, 112, 650, 112, 540],
  [112, 540, 112, 410, -112, 480, -112, 350],
  [-112, 350, -112, 220, 112, 290, 112, 165],
  [112, 165, 112, 60, 0, 100, 0, -4],
];
const SAMPLES = 40;
/** The lengths of road before the first stop and after the last. */
const [LEAD_IN, LEAD_OUT] = [92, 46];

const POINTS: readonly Point[] = CURVES.flatMap((curve, index) =>
  Array.from({ length: SAMPLES + Number(index === CURVES.length - 1) }, (_, sample) => {
    const [t, u] = [sample / SAMPLES, 1 - sample / SAMPLES];
    const on = (axis: number): number =>
      u ** 3 * curve[axis] + 3 * u * t * (u * curve[axis + 2] + t * curve[axis + 4]) + t ** 3 * curve[axis + 6];
    return { x: on(0), y: on(1) };
  }),
);

const DISTANCES = [0];
for (const [index, { x, y }] of POINTS.slice(1).entries())
  DISTANCES.push(DISTANCES[index] + Math.hypot(x - POINTS[index].x, y - POINTS[index].y));

const ROAD_LENGTH = DISTANCES[DISTANCES.length - 1];

/** The road as SVG path data. */
export const roadPath = (side: Side): string =>
  `M0 ${CURVES[0][1]}${CURVES.map((curve) => `C${curve.slice(2).map((value, index) => (index % 2 ? value : value * side))}`).join('')}`;

/** The point `distance` along the road, moved `aside` to the right of someone who climbs it. */
function pointOnRoad(distance: number, side: Side, aside = 0): Point {
  const found = DISTANCES.findIndex((each) => each > distance);
  const next = found < 0 ? POINTS.length - 1 : Math.max(1, found);
  const [from, to, length] = [POINTS[next - 1], POINTS[next], DISTANCES[next] - DISTANCES[next - 1]];
  const [dx, dy] = [((to.x - from.x) * side) / length, (to.y - from.y) / length];
  const past = distance - DISTANCES[next - 1];
  return { x: from.x * side + dx * past - dy * aside, y: from.y + dy * past + dx * aside };
}

/** Places for `count` levels and chests, evenly spaced from the foot of the road. */
export function stopsOnRoad(count: number, side: Side): Point[] {
  const gap = (ROAD_LENGTH - LEAD_IN - LEAD_OUT) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, index) => pointOnRoad(LEAD_IN + index * gap, side));
}
