import type { Side } from './road';
import type { Part } from './sketch';

/** What stands beside a road. */
export interface Roadside {
  /** One for each of the road's bends, from the far one. Each may be 140 units wide and 160 tall. */
  readonly props: readonly Part[];
  /** Small things that stand along the road, used in turn. */
  readonly trim: readonly Part[];
  /** Lies on the ground under each prop, such as a rug. It may reach 90 units to each side and 40 up and down. */
  readonly plot?: Part;
  /** Grows in clumps along both edges, such as a bush or a rock. */
  readonly fringe?: Part;
  /** Draws whoever stands at one of 18 places, which are spread so that the first few are far apart. */
  readonly visitor?: (place: number) => Part;
  /** Lights the road. */
  readonly lamp: Part;
  /** Where nothing may stand but a prop, such as in a river. */
  isBare?(x: number, y: number): boolean;
}

export type Placed = readonly [part: Part, x: number, y: number, scale: number];

// X and Y of places that are clear of a road whose first bend is to the right.
const PROPS = [-104, 192, 106, 396, -100, 606];
const LAMPS = [100, 56, -164, 290, 166, 488, 146, 684];
const TRIM = [-76, 40, -160, 70, 166, 96, 0, 180, 172, 276, 4, 366, -168, 468, 4, 560];
const FRINGE = [
  -200, 26, 196, 34, -204, 250, 204, 230, 198, 304, -206, 440, -196, 504, 206, 452, 208, 610, 190, 664, -170, 690, -202,
  664,
];
const VISITORS = [
  -44, 366, 46, 178, -36, 646, 62, 12, 46, 564, -118, 24, -44, 220, 48, 408, -150, 648, 138, 26, -14, 128, 164, 420,
  -16, 514, -158, 226, 24, 318, 172, 190, -172, 380, 174, 562,
];
/** The columns of the ground that only a wide screen shows. */
const WING = { first: 320, gap: 210, rows: [130, 300, 470, 640] };

const sizeAt = (y: number): number => 0.88 + y / 3000;

/** Where a scene's parts go on its ground: those that lie flat, and those that stand, from the back. */
export function furnish(scene: Roadside, side: Side, reach: number): { lying: Placed[]; standing: Placed[] } {
  const { props, plot, trim, lamp, fringe, visitor } = scene;
  const [lying, standing]: Placed[][] = [[], []];
  const stand = (part: Part | undefined, x: number, y: number, scale = sizeAt(y)): void => {
    if (part && !scene.isBare?.(x, y)) standing.push([part, x, y, scale]);
  };
  const standProp = (index: number, x: number, y: number, scale = 1): void => {
    if (plot) lying.push([plot, x, y - 6, scale]);
    standing.push([props[index % props.length], x, y, scale]);
  };
  const each = (places: readonly number[], use: (index: number, x: number, y: number) => void): void => {
    for (let at = 0; at < places.length; at += 2) use(at / 2, places[at] * side, places[at + 1]);
  };

  each(PROPS, standProp);
  each(LAMPS, (_, x, y) => stand(lamp, x, y));
  each(TRIM, (index, x, y) => stand(trim[index % trim.length], x, y));
  each(FRINGE, (index, x, y) => stand(fringe, x, y, 1.1 + (index % 3) * 0.2));
  each(VISITORS, (index, x, y) => stand(visitor?.(index), x, y));

  let nextProp = 1;
  for (let column = 0; WING.first + (column - 0.55) * WING.gap < reach; column++) {
    for (const [half, wing] of [-1, 1].entries()) {
      for (const [row, height] of WING.rows.entries()) {
        const turn = column * 7 + row * 2 + half * 5;
        const [x, y] = [wing * (WING.first + column * WING.gap + ((turn * 37) % 44)), height + ((turn * 53) % 70) - 35];
        stand(visitor?.(turn % 18), x + 62, y + 34);
        if ((row + column * 2 + half) % 3 === 1 && !scene.isBare?.(x, y)) {
          standProp(nextProp++, x, y, (column % 2 ? -1 : 1) * (0.7 + y / 1800));
          continue;
        }
        stand(fringe, x + 30, y - 46, 1.3);
        stand(lamp, x, y - 30);
        stand(trim[turn % trim.length], x - 38, y - 14);
        stand(visitor?.((turn + 7) % 18), x - 6, y + 12);
      }
    }
  }
  return { lying, standing: standing.sort((a, b) => a[2] - b[2]) };
}
