import type { Layout } from '@puzzle/merge-view';
import { MathUtils } from 'three';
import { bridge, crops, lilies, reeds, windmill } from '../models/country-props';
import { palm, tree, wildFlowers } from '../models/plants';
import { tiles } from '../models/slab';
import type { Ground } from './ground';
import type { Surroundings } from './surroundings';
import type { Field } from './terrace';
import { RIGHTWARD } from './travel';

const [WATER, MUD, MEADOW, KERB] = [-0.22, -0.18, -0.1, -0.05];
/** Half the width of the river in front of the board, and of a stream. */
const [RIVER, STREAM] = [0.7, 0.4];

const SEASONS = [
  {
    water: [0x62d0e4, 0x1478c0],
    meadow: [0x84bc4c, 0x8a6238],
    light: 0x98c858,
    tiles: [0xfbf0c4, 0xf0e2a8],
    crop: 0xf4c844,
  },
  {
    water: [0x54d4c4, 0x0c80a0],
    meadow: [0x4ca850, 0x7a5432],
    light: 0x5cb65a,
    tiles: [0xe8f4c0, 0xd6eaa4],
    crop: 0xa8e060,
  },
] as const;

/** Where water leaves the board: the middle of each run of blocked cells along an edge, and the way out. */
function outletsOf({ grid, blocked }: Layout): { x: number; z: number; dx: number; dz: number }[] {
  const isBlocked = (row: number, col: number): boolean => blocked.some((each) => each.row === row && each.col === col);
  return blocked.flatMap(({ row, col }) => {
    const dz = Number(row === grid.rows - 1) - Number(row === 0);
    const dx = dz ? 0 : Number(col === grid.cols - 1) - Number(col === 0);
    const [down, right] = [Math.abs(dx), Math.abs(dz)];
    if (!(dx || dz) || isBlocked(row - down, col - right)) return [];
    let length = 1;
    while (isBlocked(row + length * down, col + length * right)) length++;
    // A run that turns a corner has its outlet on the far or the near edge.
    if (dx && row + length === grid.rows) return [];
    const { x, z } = grid.toWorld({ row: row + (down * (length - 1)) / 2, col: col + (right * (length - 1)) / 2 });
    return { x, z, dx, dz };
  });
}

/** Meadows, where the blocked cells are water that runs off the board, and a river passes in front. */
export function river(ground: Ground): Surroundings {
  const { layout, near, horizon } = ground;
  const { viewpoint } = layout;
  const season = SEASONS[layout.chapter % 2];
  const outlets = outletsOf(layout);
  const pools = layout.blocked.map((place) => layout.grid.toWorld(place));
  const course = (across: number): number => near + 1.45 + 0.3 * Math.sin(0.7 * across + 1);
  const pastRiver: Field = (x, z) => viewpoint.down(x, z) - course(viewpoint.across(x, z));
  const inStream: Field = (x, z) => {
    let depth = -9;
    for (const outlet of outlets) {
      const along = (x - outlet.x) * outlet.dx + (z - outlet.z) * outlet.dz;
      const bend = 0.35 * MathUtils.smoothstep(along, 0.5, 2) * Math.sin(1.3 * along + outlet.x);
      const aside = (x - outlet.x) * outlet.dz + (z - outlet.z) * outlet.dx + bend;
      depth = Math.max(depth, STREAM - Math.hypot(aside, Math.min(0, along)));
    }
    // A stream narrows toward the horizon.
    return Math.min(
      depth - 0.25 * MathUtils.smoothstep(horizon + 1.2 - viewpoint.down(x, z), 0, 1.2),
      -pastRiver(x, z),
    );
  };
  const toShore: Field = (x, z) => {
    // Each blocked cell is a round pool, and those that touch run together.
    const pooled = pools.reduce((sum, pool) => sum + Math.exp(-4 * Math.hypot(x - pool.x, z - pool.z)), 1e-9);
    const inPond = 0.74 + 0.1 * ground.noise(x, z) + Math.log(pooled) / 4;
    const onBoard = Math.min(ground.toLand(x, z) - 0.06, Math.max(inPond, inStream(x, z)));
    return Math.max(onBoard, RIVER - Math.abs(pastRiver(x, z)));
  };

  ground.terrace(toShore, [MUD, WATER], [0xe4cc94, 0xb89868]);
  ground.terrace((x, z) => toShore(x, z) + 0.09, [MEADOW, MUD], season.meadow);
  ground.terrace(
    (x, z) => Math.max(toShore(x, z) + 0.3, ground.noise(0.5 * x, 0.5 * z)),
    [MEADOW + 0.004, 0],
    [season.light],
  );
  ground.terrace((x, z) => ground.toLand(x, z) - 0.03, [KERB, MUD], [0xc8a870, 0x9a7448]);
  tiles(ground.model, layout, season.tiles);

  const isDry = (across: number, down: number): boolean => toShore(...viewpoint.onGround(across, down)) < -0.4;
  const millAt = [2.9, 0.2, -0.8, 3.5, -2.6].find((across) => isDry(across, horizon + 0.5));
  const mill = millAt === undefined ? undefined : ([millAt, horizon + 0.5] as const);
  if (mill) ground.put(windmill, viewpoint.onGround(...mill), MEADOW, { turn: viewpoint.turn, radius: 0.7 });
  const crossing = [1.6, 0.6, -0.6, 2.6, -1.8].find((across) => isDry(across, course(across) - 1.25));
  if (crossing)
    ground.put(bridge, viewpoint.onGround(crossing, course(crossing)), MEADOW, { turn: viewpoint.turn, radius: 1.1 });

  const inland =
    (margin: number) =>
    (x: number, z: number): number | false =>
      toShore(x, z) < -margin && MEADOW;
  const offshore =
    (least: number, most: number) =>
    (x: number, z: number): number | false =>
      toShore(x, z) > least && toShore(x, z) < most && WATER;
  for (let across = -14; across < 14; across += ground.between(0.3, 0.75)) {
    const at = viewpoint.onGround(across, horizon + ground.between(0.05, 0.25));
    if (toShore(...at) < -0.15) ground.put(tree, at, MEADOW, { scale: ground.between(0.4, 0.7), turn: across });
  }
  ground.scatter((model) => crops(model, season.crop), 8, 0.1, inland(0.8), 0.75);
  if (layout.chapter % 2)
    ground.scatter((model) => model.group({ scale: 0.7 }, () => palm(model)), 8, 1.4, inland(0.3), 0.4);
  ground.scatter(tree, 36, 1, inland(0.35), 0.4);
  ground.scatter(reeds, 26, 0.5, offshore(0, 0.14), 0.12);
  ground.scatter(lilies, 16, 0, offshore(0.25, 2), 0.28);
  ground.scatter(wildFlowers, 36, 0.1, inland(0.3), 0.2);

  return {
    level: WATER,
    water: { colors: ground.isCutOut ? [season.water[0], season.meadow[1]] : season.water, toShore },
    ridge: { color: 0x3f9460, base: 0.15, height: 0.6, jagged: 0 },
    travel(move, time): void {
      if (mill)
        move('sails', [mill[0], MEADOW + 1.05, mill[1] + 0.4], 0, (pose) =>
          pose.rotateX(-0.3).rotateZ(0.6 * time + 0.5),
        );
      // Boats turn back short of the bridge, which their masts would not pass.
      for (const way of [-1, 1]) {
        const phase = 0.07 * time + 1.1 - way * 0.5;
        const across = (crossing ?? 0) + way * (4.6 - 3.5 * Math.cos(phase));
        const heading = RIGHTWARD * way * MathUtils.clamp(8 * Math.sin(phase), -1, 1);
        move('boat', [across, WATER, course(across)], heading, (pose) => pose.scale.setScalar(0.85));
      }
    },
  };
}
