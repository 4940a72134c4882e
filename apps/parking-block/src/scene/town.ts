import { BOARD_REACH, type Exit } from '@puzzle/slide-view';
import { ModelBuilder } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import type { BufferGeometry } from 'three';
import type { District } from './districts';
import { bench, booth, bush, flowers, hydrant, lamp, type Prop, parasol, pond, shop, shrub, tree } from './props';

export const TOWN_REACH = 16;
export const STREET_Z = 5.75;
export const ASPHALT = 0x566180;

const KERB = 0.2;
const WHITE = 0xf6f4ee;
const FAR = 80;

function streets(model: ModelBuilder, { paving }: District, exit: Exit): void {
  model.box([FAR, 0.01, 1.7], 0x68718c, { at: [0, -0.01, STREET_Z] });
  model.box([FAR / 2, 0.01, exit.width + 0.1], ASPHALT, { at: [BOARD_REACH + FAR / 4, -0.012, exit.z] });
  for (const side of [-1, 1]) {
    const z = exit.z + side * (exit.width / 2 + 0.11);
    model.box([FAR / 2, 0.06, 0.12], WHITE, { at: [BOARD_REACH + KERB + FAR / 4, 0, z] });
  }
  for (const [z, depth] of [
    [STREET_Z, 2.76],
    [-4.85, 0.98],
  ])
    model.box([FAR, 0.01, depth], 0xb4ada4, { at: [0, -0.02, z] });
  for (let x = -TOWN_REACH; x <= TOWN_REACH; x += 0.8) {
    model.box([0.4, 0.01, 0.06], 0xffe28a, { at: [x, 0, STREET_Z] });
    for (const z of [STREET_Z - 1.12, STREET_Z + 1.12]) model.box([0.77, 0.05, 0.54], paving, { at: [x, 0, z] });
    model.box([0.77, 0.05, 1], paving, { at: [x, 0, -4.85] });
  }
  model.box([1.6, 0.012, 1.7], 0x68718c, { at: [-2, 0.002, STREET_Z] });
  for (let stripe = -2; stripe <= 2; stripe++)
    model.box([0.8, 0.02, 0.17], WHITE, { at: [-2, 0, STREET_Z + stripe * 0.32] });
}

function kerbs(model: ModelBuilder, exit: Exit): void {
  const middle = BOARD_REACH + KERB / 2 + 0.02;
  const run = (from: number, to: number, place: (along: number, length: number, color: number) => void): void => {
    const stones = Math.max(1, Math.round((to - from) / 0.64));
    const length = (to - from) / stones;
    for (let stone = 0; stone < stones; stone++) {
      place(from + (stone + 0.5) * length, length - 0.015, stone % 2 ? 0xffcf3d : WHITE);
    }
  };
  const across = (z: number) => (x: number, length: number, color: number) =>
    model.box([length, 0.2, KERB], color, { at: [x, 0, z], taper: [0.95, 0.65], flat: true });
  const down = (x: number) => (z: number, length: number, color: number) =>
    model.box([KERB, 0.2, length], color, { at: [x, 0, z], taper: [0.65, 0.95], flat: true });
  const outer = middle + KERB / 2;
  const inner = middle - KERB / 2;
  run(-outer, outer, across(-middle));
  run(-outer, outer, across(middle));
  run(-inner, inner, down(-middle));
  run(-inner, exit.z - exit.width / 2, down(middle));
  run(exit.z + exit.width / 2, inner, down(middle));
}

/** Everything round the lot that never moves, as one model. */
export function buildTown(district: District, exit: Exit): BufferGeometry {
  const model = new ModelBuilder();
  const random = new Random(district.ground);
  const jitter = (reach: number): number => (random.fraction() * 2 - 1) * reach;
  const place = (prop: Prop, x: number, z: number, scale = 1, turn = 0): void => {
    model.group({ at: [x, 0, z], scale, turn: [0, turn, 0] }, () => prop(model, district, random));
  };
  const scatter = (prop: Prop, x: number, z: number, scale = 1): void => {
    const onExitRoad = x > BOARD_REACH && Math.abs(z - exit.z - 0.2) < exit.width / 2 + (prop === tree ? 1.1 : 0.6);
    const atBooth = x > BOARD_REACH && x < 4.4 && Math.abs(z - exit.z + 1.3) < 0.9;
    if (!onExitRoad && !atBooth) place(prop, x, z, scale * (1 + jitter(0.18)), jitter(3));
  };

  streets(model, district, exit);
  kerbs(model, exit);
  model.group({ at: [3.62, 0, exit.z - exit.width / 2 - 0.78] }, () => booth(model));
  model.box([0.22, 0.46, 0.22], 0xffb81f, { at: [3.42, 0, exit.z - exit.width / 2 - 0.16], round: 0.04 });

  for (let index = -4; index <= 4; index++) {
    const color = district.shops[(index + 4) % district.shops.length];
    model.group({ at: [index * 2.6 + 0.35, 0, -5.35] }, () => shop(model, district, color, index % 2 === 0));
    place([lamp, parasol, bench][(index + 4) % 3], index * 2.6 + 1.65, -4.6, 0.8);
  }
  for (let step = -3; step <= 3.7; step += 0.74) {
    scatter(shrub, step, -3.72);
    scatter(shrub, step, 3.84);
    scatter(shrub, -3.75, step);
    scatter(shrub, 3.7, step);
  }
  place(hydrant, -0.6, STREET_Z - 1.1);
  for (const x of [-7.5, -4.4, 4.4, 7.5]) place(lamp, x, STREET_Z - 1.1, 0.8);
  place(pond, 0.9, 8.5);
  place(pond, -7.2, 0.6, 1, 1.2);
  place(bench, -1.6, 7.6);
  for (let x = -13; x <= 13; x += 2) {
    for (const z of [-12.5, -10.5, -8.6, -2.6, -0.4, 1.6, 3.4, 8.4, 10.4, 12.4]) {
      const nearLot = Math.abs(x) < 4.5 && Math.abs(z) < 4;
      const nearPond = Math.hypot(x - 0.6, z - 8.4) < 2.4 || Math.hypot(x + 7.2, z - 0.6) < 2.1;
      if (nearLot || nearPond || Math.hypot(x, z) > 15) continue;
      scatter(random.below(5) ? tree : bush, x + jitter(0.35), z + jitter(0.35));
      scatter(flowers, x + 1, z + jitter(0.5));
    }
  }
  return model.build();
}
