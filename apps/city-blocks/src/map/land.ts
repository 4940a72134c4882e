// The ground of the three landscapes. `side` is that of the road's first bend.
import {
  boardwalk,
  darker,
  lighter,
  mix,
  type Part,
  roadPath,
  type Side,
  type Sketch,
  water,
} from '@puzzle/three-kit/map';
import { square } from './blocks';

/** Where a river or a cliff crosses the scene: behind a district, and where the road runs straight up. */
const CROSSINGS = [132, 528];
const [RIVER_HALF, CLIFF_HALF] = [27, 17];

const crossingAt = (middle: number, x: number, side: Side): number => middle + 20 * Math.sin((x * side) / 72);

const isNearCrossing = (x: number, y: number, side: Side, distance: number): boolean =>
  CROSSINGS.some((middle) => Math.abs(y - crossingAt(middle, x, side)) < distance);

/** Points along a crossing, `gap` apart, from beyond one edge of the picture to beyond the other. */
function along(s: Sketch, middle: number, side: Side, gap: number): [x: number, y: number][] {
  const count = Math.ceil(s.reach / gap) + 1;
  return Array.from({ length: count * 2 + 1 }, (_, index) => {
    const x = (index - count) * gap;
    return [x, Math.round(crossingAt(middle, x, side))];
  });
}

/** Path data for a strip from `above` to `below` each crossing. */
const strips = (s: Sketch, side: Side, above: number, below: number): string =>
  CROSSINGS.map((middle) => {
    const points = along(s, middle, side, 12);
    const edge = (shift: number): string[] => points.map(([x, y]) => `${x} ${y + shift}`);
    return `M${[...edge(-above), ...edge(below).reverse()].join(' ')}z`;
  }).join('');

/** Level ground, with patches in the shape of the board's tiles. */
export const meadow =
  (color: string, speck?: Part): Part =>
  (s) => {
    s.wash(s.band(0, 700), lighter(color, 0.18), color, darker(color, 0.05));
    for (const [index, shade] of [lighter(color, 0.25), darker(color, 0.14)].entries()) {
      let patches = '';
      s.scatter(30 + index, 30, 690, (x, y, random) => {
        const [column, row] = [Math.round(x / 48) * 48, Math.round(y / 24) * 24];
        patches += square(22, [column / 2 + row, row - column / 2, 0], random.below(2) ? 22 : 46);
      });
      s.flat(patches, shade, 0.45);
    }
    if (speck) s.scatter(22, 20, 700, (x, y) => s.put(speck, x, y));
  };

/** A long island that the road runs along. */
export const sandbar =
  (side: Side): Part =>
  (s) => {
    const road = roadPath(side);
    s.line(road, '#9af0dc', 178, 0.35);
    s.line(road, '#b8fbe8', 150, 0.5);
    s.put(() => s.line(road, '#ffffff', 126, 0.9), 0, 7);
    s.put(() => s.line(road, '#d9a45c', 116), 0, 7);
    s.line(road, '#fbe2a4', 116);
    s.line(road, '#8fd468', 80);
  };

/** The shallows round a district that stands in the sea. */
export const shallows: Part = (s) => {
  s.flat(square(104, [0, 0, -4]), '#9af0dc', 0.35);
  s.flat(square(82, [0, 0, -5]), '#e8fff8', 0.6);
};

export const isInRiver =
  (side: Side) =>
  (x: number, y: number): boolean =>
    isNearCrossing(x, y, side, RIVER_HALF + 10);

/** Two reaches of a river, on which `boat` sails. */
export const river =
  (side: Side, far: string, near: string, boat: Part): Part =>
  (s) => {
    s.flat(strips(s, side, RIVER_HALF + 9, RIVER_HALF + 6), '#fbe8b4');
    s.flat(strips(s, side, RIVER_HALF + 3, RIVER_HALF), '#b9844c');
    s.within(strips(s, side, RIVER_HALF - 4, RIVER_HALF), water(far, near, 70, 590));
    for (const middle of CROSSINGS) {
      for (const [x, y] of along(s, middle, side, 380)) s.put(boat, x + 10 * side, y + 12, 0.9);
    }
  };

/** A road that crosses the river by wooden bridges. */
export const bridged =
  (side: Side, road: (data: string) => Part) =>
  (data: string): Part =>
  (s) => {
    road(data)(s);
    s.within(strips(s, side, RIVER_HALF + 14, RIVER_HALF + 14), () => {
      s.line(data, '#6e3a1c', 66);
      s.line(data, '#c2542e', 62);
      boardwalk('#d99a55')(data)(s);
    });
  };

export const isOnCliff =
  (side: Side) =>
  (x: number, y: number): boolean =>
    isNearCrossing(x, y, side, CLIFF_HALF + 8);

/** Two cliffs of square columns, which part the ground into terraces. */
export const cliffs =
  (side: Side, rock: string, top: string): Part =>
  (s) => {
    let [lit, shaded, caps, shadows] = ['', '', '', ''];
    for (const middle of CROSSINGS) {
      for (const [x, y] of along(s, middle, side, 36)) {
        const [from, drop] = [y - CLIFF_HALF - 6, CLIFF_HALF * 2 + 4];
        lit += `M${x - 18} ${from}l18 9v${drop}l-18-9z`;
        shaded += `M${x + 18} ${from}l-18 9v${drop}l18-9z`;
        caps += `M${x - 18} ${from - 2}l18-9 18 9v7l-18 9-18-9z`;
        shadows += `M${x - 18} ${from + drop}h36v14l-18 9-18-9z`;
      }
    }
    s.flat(shadows, '#2a1040', 0.16);
    s.flat(lit, rock);
    s.flat(shaded, darker(rock, 0.27));
    s.flat(caps, top);
  };

/** A road that climbs the cliffs by stairs. */
export const stepped =
  (side: Side, road: (data: string) => Part, stone: string) =>
  (data: string): Part =>
  (s) => {
    road(data)(s);
    s.within(strips(s, side, CLIFF_HALF + 14, CLIFF_HALF + 14), () => {
      s.line(data, darker(stone, 0.4), 56);
      s.line(data, stone, 56, 1, '5 4');
    });
  };

/** Hills of stacked slabs on the horizon, hazy with the colour of the sky. */
export const steppedHills =
  (color: string, haze: string, height: number, cap = color): Part =>
  (s) =>
    s.scatter(3, -height, -height * 0.55, (x, y) => {
      const [courses, rise] = [6, -y / 6];
      for (let course = 0; course < courses; course++) {
        const [half, foot] = [(courses - course) * 19, -course * rise];
        const shade = mix(course >= courses - 2 ? cap : color, haze, 0.45 - course * 0.06);
        s.flat(`M${x - half} ${foot + 1}h${half * 2}v${-rise - 1}h${-half * 2}z`, shade);
        s.flat(`M${x + half * 0.2} ${foot + 1}H${x + half}v${-rise - 1}H${x + half * 0.2}z`, darker(shade, 0.14));
      }
    });
