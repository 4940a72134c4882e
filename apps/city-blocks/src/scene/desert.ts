import { pyramid, rocks, ruin } from '../models/desert-props';
import { cactus, palm, shrub } from '../models/plants';
import { SLAB_DEPTH, slab, tiles } from '../models/slab';
import type { Ground } from './ground';
import type { Surroundings } from './surroundings';
import { type Move, passing, RIGHTWARD } from './travel';

const SAND = -SLAB_DEPTH;

function caravan(move: Move, time: number, down: number): void {
  for (let index = 0; index < 3; index++) {
    const across = passing(-1.3 - index * 0.95, time * 0.2);
    const stride = time * 3.2 + index * 2;
    move('camel', [across, SAND + 0.012 * Math.sin(2 * stride), down], RIGHTWARD);
    for (const [leg, along] of [-0.19, -0.19, 0.19, 0.19].entries()) {
      move('camelLeg', [across + along, SAND + 0.32, down + (leg % 2 ? 0.06 : -0.06)], RIGHTWARD, (pose) =>
        pose.rotateX(0.35 * Math.sin(stride + leg * Math.PI)),
      );
    }
  }
}

/** A slab among dunes, with an oasis in front, and a caravan that passes the pyramids behind. */
export function desert(ground: Ground): Surroundings {
  const { model, layout, near, side, horizon } = ground;
  const { viewpoint, grid } = layout;
  const trail = horizon + 1.05;
  const [poolX, poolZ] = viewpoint.onGround(-2.3, near + 1.35);
  const toShore = (x: number, z: number): number =>
    0.95 +
    0.16 * ground.noise(x, z) -
    Math.hypot(0.75 * viewpoint.across(x - poolX, z - poolZ), viewpoint.down(x - poolX, z - poolZ));
  const level = SAND - 0.1;
  const surroundings: Surroundings = {
    level,
    ridge: { color: 0xd98a5c, base: 0.1, height: 0.55, jagged: 0.2 },
    travel: (move, time) => caravan(move, time, trail),
  };
  slab(model, layout);
  tiles(model, layout, [0xfff3d6, 0xfbe6bc]);
  for (const place of layout.blocked) ground.put(rocks, [grid.toWorld(place).x, grid.toWorld(place).z], 0);
  if (ground.isCutOut) return surroundings;

  ground.terrace(toShore, [SAND - 0.02, level], [0xe6ae70, 0xb98250]);
  for (const [index, color] of [0xeebd7e, 0xf6cd8f].entries()) {
    const dune = (x: number, z: number): number =>
      -Math.sin(1.15 * viewpoint.down(x, z) + 1.5 * Math.sin(0.5 * viewpoint.across(x, z))) - 0.45 + 0.95 * index;
    ground.terrace((x, z) => Math.max(dune(x, z), toShore(x, z) + 0.1), [SAND - 0.014 + 0.006 * index, 0], [color]);
  }
  ground.terrace((x, z) => Math.abs(toShore(x, z) + 0.17) - 0.18, [SAND, level], [0x9ccb6a, 0x7a9c4c]);

  for (const [prop, across, down, scale, turn] of [
    [pyramid, 3.2, horizon, 0.7, viewpoint.turn - 0.7],
    [pyramid, 4.9, horizon + 0.2, 0.45, viewpoint.turn - 0.7],
    [pyramid, -7.4, horizon, 1.1, viewpoint.turn - 0.7],
    [ruin, -side - 1.7, -2, 1, 0],
    [palm, -3.7, near + 0.9, 0.95, 0.5],
    [palm, -0.7, near + 2, 0.7, 5],
    [palm, -3.1, horizon + 0.4, 0.8, 2],
    [cactus, 2.9, near + 0.9, 1, viewpoint.turn],
  ] as const)
    ground.put(prop, viewpoint.onGround(across, down), SAND, { scale, turn, radius: prop === pyramid ? 1.6 : 0.5 });
  const onSand = (x: number, z: number): number | false =>
    toShore(x, z) < -0.3 && ground.toBoard(x, z) > 0.5 && Math.abs(viewpoint.down(x, z) - trail) > 0.45 && SAND;
  ground.scatter(
    palm,
    6,
    2,
    (x, z) => Math.abs(viewpoint.across(x, z)) + viewpoint.down(x, z) > 3 && onSand(x, z),
    0.5,
  );
  ground.scatter(cactus, 7, 0.9, onSand);
  ground.scatter(rocks, 9, 0.4, onSand, 0.4);
  ground.scatter(shrub, 40, 0.3, onSand);
  return { ...surroundings, water: { colors: [0x5fdcdc, 0x1690c8], toShore } };
}
