import { MathUtils } from 'three';
import { boulder, lighthouse, parasol } from '../models/country-props';
import { palm, shrub } from '../models/plants';
import { tiles } from '../models/slab';
import type { Ground } from './ground';
import type { Surroundings } from './surroundings';
import { birds, passing, RIGHTWARD } from './travel';

const [SEA, BEACH, TURF] = [-0.3, -0.22, -0.05];

const SEASONS = [
  {
    sea: [0x52e0d8, 0x1488d0],
    sand: [0xfbe3a8, 0xdcb478],
    turf: [0x6cbf4c, 0xa8703e],
    tiles: [0xd4f0a0, 0xc2e688],
    rock: 0x9a9aa8,
  },
  {
    sea: [0x38d0e8, 0x0878c0],
    sand: [0xffe2d0, 0xe8ac98],
    turf: [0x58b868, 0xc8705a],
    tiles: [0xe4f4b8, 0xd0eca0],
    rock: 0xff7c8c,
  },
] as const;

/** Turf on a beach in the shape of the land, with islets and boats in the sea round it. */
export function island(ground: Ground): Surroundings {
  const { layout, near, side, horizon } = ground;
  const { viewpoint } = layout;
  const season = SEASONS[layout.chapter % 2];
  const islets = [
    [Math.min(3, side - 0.2), horizon + 0.7, 0.6],
    [2.7, near + 1.5, 0.85],
    [-3.3, near + 4.2, 1.2],
    [-side - 2.6, 0.6, 1.1],
    [side + 2.8, -1.8, 1],
  ]
    .filter(() => !ground.isCutOut)
    .map(([across, down, radius]) => ({ at: viewpoint.onGround(across, down), radius }));
  const toIslet = (x: number, z: number): number =>
    Math.min(9, ...islets.map(({ at, radius }) => Math.hypot(x - at[0], z - at[1]) - radius)) +
    0.14 * ground.noise(x, z);
  // A beach is narrow on the board, so that one blocked cell still holds water, and wide round it.
  const toShore = (x: number, z: number): number => {
    const width = 0.16 + MathUtils.smoothstep(ground.toBoard(x, z), -0.1, 0.3) * (0.3 + 0.2 * ground.noise(x, z));
    return Math.min(ground.toLand(x, z) - width, toIslet(x, z));
  };

  ground.terrace(toShore, [BEACH, SEA], season.sand);
  ground.terrace((x, z) => Math.min(ground.toLand(x, z) - 0.04, toIslet(x, z) + 0.45), [TURF, BEACH], season.turf);
  tiles(ground.model, layout, season.tiles);

  for (const [index, { at }] of islets.entries())
    ground.put(index ? palm : lighthouse, at, TURF - 0.1, { scale: index === 1 ? 0.7 : 0.9, turn: index });
  const onBeach = (x: number, z: number): number | false => toShore(x, z) < -0.14 && toIslet(x, z) > -0.4 && BEACH;
  ground.scatter((model) => model.group({ scale: 0.6 }, () => palm(model)), 9, 1.2, onBeach, 0.2);
  ground.scatter(parasol, 4, 0.4, onBeach, 0.2);
  ground.scatter(shrub, 10, 0.3, onBeach, 0.15);
  const inShallows = (x: number, z: number): number | false =>
    Math.abs(toShore(x, z) - 0.3) < 0.15 && ground.toBoard(x, z) > 0.1 && SEA;
  ground.scatter((model) => boulder(model, season.rock), 12, 0.2, inShallows);

  return {
    level: SEA,
    water: { colors: season.sea, toShore },
    ridge: { color: 0x3a9a8a, base: -0.36, height: 0.8, jagged: 0.3 },
    travel(move, time): void {
      for (const [index, [start, speed, down]] of [
        [-1.6, 0.16, near + 2.8],
        [-1.2, -0.11, horizon + 0.05],
      ].entries()) {
        move('boat', [passing(start, speed * time), SEA, down], Math.sign(speed) * RIGHTWARD, (pose) =>
          pose.rotateX(0.07 * Math.sin(1.4 * time + index)).scale.setScalar(index ? 0.7 : 1.1),
        );
      }
      birds(move, time, horizon + 0.6);
    },
  };
}
