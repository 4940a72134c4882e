import { boulder, crag, peak } from '../models/country-props';
import type { Mason } from '../models/mason';
import { pine, wildFlowers } from '../models/plants';
import { tiles } from '../models/slab';
import type { Ground } from './ground';
import type { Surroundings } from './surroundings';
import type { Field } from './terrace';
import { birds, passing } from './travel';

const [LAKE, VALLEY, SLOPE, LEDGE, TOWN] = [-1.7, -1.6, -1.05, -0.45, -0.05];

const SEASONS = [
  {
    tiles: [0xf4f0cc, 0xe4e4b0],
    town: [0xb8a888, 0xb0907c],
    levels: [0x8cc85c, 0x6cb454, 0x50a054],
    cliff: 0xb49c88,
    crag: [0xa89ca4, 0xe0d8d4],
    pine: [0x1f6b52, 0x2a8060, 0x3f9670],
    lake: [0x5cd0dc, 0x1c74b0],
  },
  {
    tiles: [0xfff4dc, 0xf0e0c0],
    town: [0xa89888, 0x80747c],
    levels: [0xe4eefc, 0xccdcf4, 0xb4c8ec],
    cliff: 0x7c84a4,
    crag: [0x8890b8, 0xffffff],
    pine: [0x1f5f58, 0x3f8478, 0xf0f6ff],
    lake: [0xa8ecf8, 0x4ca4dc],
  },
] as const;

/** A town on a cliff in the shape of the land, with crags and pines in the blocked cells and peaks behind. */
export function mountain(ground: Ground): Surroundings {
  const { layout, near, horizon } = ground;
  const { viewpoint, grid } = layout;
  const season = SEASONS[layout.chapter % 2];
  const fir = (model: Mason): void => pine(model, season.pine);
  const rough: Field = (x, z) => ground.noise(x, z) + 0.35 * ground.noise(3 * z, 3 * x);
  const ledge: Field = (x, z) =>
    Math.min(ground.toBoard(x, z) - 0.5, viewpoint.down(x, z) + near - 1) + 0.2 * rough(x, z);
  const slope: Field = (x, z) =>
    Math.min(ground.toBoard(x, z) - 1.4, viewpoint.down(x, z) - 0.5) + 0.4 * rough(0.7 * z, 0.7 * x);
  const [lakeX, lakeZ] = viewpoint.onGround(-1.6, near + 3);
  const toShore: Field = (x, z) => 1.5 + 0.25 * ground.noise(x, z) - Math.hypot(0.6 * (x - lakeX), z - lakeZ);

  if (!ground.isCutOut) {
    ground.terrace(toShore, [VALLEY, LAKE], [season.levels[2], season.cliff]);
    ground.terrace(slope, [SLOPE, LAKE], [season.levels[1], season.cliff]);
  }
  ground.terrace(ledge, [LEDGE, SLOPE], [season.levels[0], season.cliff]);
  ground.terrace((x, z) => ground.toLand(x, z) - 0.06, [TOWN, LEDGE], season.town);
  tiles(ground.model, layout, season.tiles);

  for (const [index, place] of layout.blocked.entries()) {
    const { x, z } = grid.toWorld(place);
    // Whatever has a tile behind it stays low.
    const isLow = layout.land.some(({ row, col }) => col === place.col && row === place.row - 1);
    const height = isLow ? ground.between(1.1, 1.25) : ground.between(1.3, 1.8);
    if (index % 3 === 1) {
      for (const [dx, dz, scale] of [
        [-0.17, -0.14, 0.8],
        [0.2, 0.02, 0.65],
        [-0.08, 0.24, 0.55],
      ])
        ground.put(fir, [x + dx, z + dz], LEDGE, { scale: 0.9 * scale * height, turn: index });
    } else {
      const rocks = (model: Mason): unknown => model.group({ scale: [1, height, 1] }, () => crag(model, season.crag));
      ground.put(rocks, [x, z], LEDGE, { turn: ground.between(-0.6, 0.6), radius: 0.55 });
    }
  }
  for (let index = -8; index <= 8; index++) {
    const summit = (model: Mason): void => peak(model, 0.55, [season.crag[0], 0xffffff]);
    const at = viewpoint.onGround(index * 1.8 + ground.between(-0.3, 0.3) - 0.4, horizon + ground.between(0, 0.3));
    // The sun sets in a gap.
    const scale = index === 1 ? 1.4 : ground.between(1.9, 2.6);
    ground.put(summit, at, LEDGE - 0.2, { scale, turn: ground.between(0, 6), radius: 0.35 });
  }
  const onLevel = (x: number, z: number): number | false => {
    const edges = [ledge(x, z), slope(x, z), toShore(x, z)];
    const level = edges.findIndex((edge) => edge < 0.2);
    return level >= 0 && edges[level] < -0.15 && [LEDGE, SLOPE, VALLEY][level];
  };
  ground.scatter(fir, 110, 1.2, onLevel, 0.26);
  ground.scatter((model) => boulder(model, season.crag[0]), 16, 0.2, onLevel);
  if (layout.chapter % 2 === 0) ground.scatter(wildFlowers, 24, 0.1, onLevel, 0.2);

  return {
    level: ground.isCutOut ? SLOPE : LAKE,
    water: ground.isCutOut ? undefined : { colors: season.lake, toShore },
    ridge: { color: 0x6478b8, base: 0.75, height: 0.9, jagged: 1 },
    travel(move, time): void {
      move('balloon', [passing(2.4, -0.07 * time, 9), 0.2 + 0.1 * Math.sin(0.5 * time), near + 2.4], 0);
      birds(move, time, horizon + 0.4);
    },
  };
}
