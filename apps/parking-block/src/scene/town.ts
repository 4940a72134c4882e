import { BOARD_REACH } from '@puzzle/slide-view';
import type { ModelBuilder } from '@puzzle/three-kit';
import { TOWN_FLEET } from '../models/looks';
import { MIDDAY } from './daylight';
import type { District } from './districts';
import { paintLawn } from './lawn';
import { FAR, ROAD_WHITE } from './lot';
import { type Place, type Site, TOWN_REACH } from './place';
import { bench, bush, flowers, hydrant, lamp, type Prop, parasol, pond, shop, shrub, tree } from './props';

const STREET_Z = 5.75;

function streets(model: ModelBuilder, { paving }: District): void {
  model.box([FAR, 0.01, 1.7], 0x68718c, { at: [0, -0.01, STREET_Z] });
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
    model.box([0.8, 0.02, 0.17], ROAD_WHITE, { at: [-2, 0, STREET_Z + stripe * 0.32] });
}

function buildTown(district: District, { model, random, exit }: Site): void {
  const jitter = (reach: number): number => (random.fraction() * 2 - 1) * reach;
  const place = (prop: Prop, x: number, z: number, scale = 1, turn = 0): void => {
    model.group({ at: [x, 0, z], scale, turn: [0, turn, 0] }, () => prop(model, district, random));
  };
  const scatter = (prop: Prop, x: number, z: number, scale = 1): void => {
    const onExitRoad = x > BOARD_REACH && Math.abs(z - exit.z - 0.2) < exit.width / 2 + (prop === tree ? 1.1 : 0.6);
    const atBooth = x > BOARD_REACH && x < 4.4 && Math.abs(z - exit.z + 1.3) < 0.9;
    if (!onExitRoad && !atBooth) place(prop, x, z, scale * (1 + jitter(0.18)), jitter(3));
  };

  streets(model, district);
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
}

/** A chapter of the campaign: shops, a hedge and a park, at midday. */
export const townOf = (district: District): Place => ({
  hour: MIDDAY,
  land: district.ground,
  asphalt: 0x566180,
  kerb: 0xffcf3d,
  fleet: TOWN_FLEET,
  traffic: { model: 'taxi', color: 0xf0d678, z: STREET_Z + 0.42 },
  paintGround: (pen, random) => paintLawn(pen, random, district),
  build: (site) => buildTown(district, site),
  emblem: (model, random) => tree(model, district, random),
  trim: (model, random) => bush(model, district, random),
});
