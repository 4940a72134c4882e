import type { ModelBuilder } from '@puzzle/three-kit';
import { BOTH_SIDES, cabin, car, PAINT, QUARTER, TRIM, TYRE, truck, truckCab, WHITE } from '../models/vehicles';
import type { Piece, Place, Site } from '../scene/place';
import { type Area, CREAM, FACETED, fence, patch, put, roof, steps, strokes } from './building';

const [STRAW, WOOD, LEAF, BARN] = [0xf7d257, 0xb07a48, 0x4cae3c, 0xc2553c];
const MILL = { x: 2.75, z: -4.9 };

const barn: Piece = (model) => {
  model.box([2.2, 1.5, 1.9], BARN);
  roof(model, [2.2, 0.8, 1.9], 1.5, [BARN]);
  model.group({ at: [0, 0, -0.1] }, () =>
    roof(model, [2.55, 0.9, 1.9], 1.48, [0x6c7c94, 0x7c8ca4, 0x6c7c94, 0x7c8ca4, CREAM]),
  );
  for (const side of BOTH_SIDES) {
    model.box([0.09, 1.5, 0.05], CREAM, { at: [side * 1.06, 0, 0.96] });
    model.box([0.08, 1.1, 0.05], CREAM, { at: [side * 0.5, 0, 0.96] });
    model.box([0.08, 1.48, 0.05], CREAM, { at: [side * 0.5, 0, 0.96], turn: [0, 0, side * 0.74] });
  }
  model.box([1.08, 0.1, 0.06], CREAM, { at: [0, 1.08, 0.96] });
};

const silo: Piece = (model) => {
  for (let band = 0; band < 5; band++)
    model.post([0.5, 0.5, 0.4], band % 2 ? 0xc4d0dc : 0xe8eef4, { sides: 12, at: [0, band * 0.4, 0] });
  model.ball(0.5, 0x4c9cd8, { at: [0, 2, 0] });
};

const mill: Piece = (model) => {
  model.post([0.75, 0.45, 1.7], CREAM, { ...FACETED, sides: 8 });
  model.post([0.56, 0, 0.6], BARN, { ...FACETED, sides: 8, at: [0, 1.7, 0] });
  model.box([0.3, 0.55, 0.1], WOOD, { at: [0, 0, 0.67] });
};

const sails: Piece = (model) => {
  model.ball(0.12, WOOD);
  for (let arm = 0; arm < 4; arm++)
    model.group({ turn: [0, 0, arm * QUARTER] }, () => {
      model.box([0.06, 1.1, 0.06], 0x7c4c28);
      for (const y of [0.28, 0.56, 0.84]) model.box([0.3, 0.25, 0.02], 0xfff4d8, { at: [0.17, y, 0] });
    });
};

function produce(model: ModelBuilder, color: number): void {
  model.box([0.44, 0.16, 0.4], WOOD);
  for (const x of [-0.1, 0.1]) for (const z of [-0.09, 0.09]) model.ball(0.105, color, { detail: 0, at: [x, 0.19, z] });
}

const stall =
  (color: number): Piece =>
  (model, random) => {
    for (const x of [-0.6, 0.6]) model.box([0.06, 0.9, 0.06], WOOD, { at: [x, 0, 0.2] });
    for (const [index, x] of steps(-0.6, 0.6, 0.2).entries())
      model.box([0.2, 0.04, 0.85], index % 2 ? CREAM : color, { at: [x, 0.98, -0.05], turn: [0.3, 0, 0] });
    for (const x of [-0.46, 0, 0.46])
      model.group({ at: [x, 0.1, 0.45] }, () => produce(model, random.pick([0xff9524, 0x8cd43c, 0xffdc3c, 0x9c54c8])));
  };

const bale: Piece = (model) => {
  model.post([0.28, 0.28, 0.5], STRAW, { at: [-0.25, 0.28, 0], turn: [0, 0, -QUARTER] });
  for (const x of [-0.15, 0.11]) model.post([0.29, 0.29, 0.04], 0xc8922c, { at: [x, 0.28, 0], turn: [0, 0, -QUARTER] });
};

const cabbage: Piece = (model) => {
  model.post([0.16, 0.25, 0.08], 0x3c9c48, { ...FACETED, sides: 6 });
  model.ball(0.15, 0xa4e070, { detail: 0, at: [0, 0.12, 0] });
};

const pumpkin: Piece = (model) => {
  model.ball(0.22, 0xff9020, { ...FACETED, at: [0, 0.14, 0], scale: [1, 0.75, 1] });
  model.box([0.06, 0.1, 0.06], 0x2c7c34, { at: [0, 0.28, 0] });
};

const sunflower: Piece = (model) => {
  model.post([0.2, 0.02, 0.45], LEAF, { ...FACETED, sides: 4 });
  model.group({ at: [0, 0.46, 0.03], turn: [0.4, 0, 0] }, () => {
    for (const turn of [0, 0.63]) model.post([0.24, 0, 0.03], 0xffd21c, { sides: 5, turn: [0, turn, 0] });
    model.post([0.1, 0, 0.07], 0x6c3c18, { sides: 7, at: [0, 0.02, 0] });
  });
};

const cow: Piece = (model) => {
  model.box([0.75, 0.36, 0.4], CREAM, { at: [0, 0.16, 0], round: 0.1 });
  for (const [x, z] of [
    [-0.18, 0.08],
    [0.12, -0.07],
  ])
    model.ball(0.15, TRIM, { detail: 0, at: [x, 0.42, z], scale: [1.2, 0.85, 1] });
  for (const x of [-0.25, 0.25]) model.box([0.1, 0.2, 0.34], TRIM, { at: [x, 0, 0] });
  model.box([0.24, 0.24, 0.26], TRIM, { at: [0.46, 0.3, 0] });
  model.box([0.1, 0.15, 0.22], 0xffb0b0, { at: [0.62, 0.3, 0] });
};

const appleTree: Piece = (model) => {
  model.post([0.1, 0.08, 0.6], WOOD, { sides: 5 });
  model.ball(0.6, LEAF, { ...FACETED, at: [0, 0.95, 0] });
  for (let fruit = 0; fruit < 4; fruit++)
    model.ball(0.08, 0xffc82c, { detail: 0, at: [Math.sin(fruit * 1.7) * 0.38, 1.38, Math.cos(fruit * 1.7) * 0.38] });
};

function field(site: Site, [left, top, right, bottom]: Area, crops: readonly Piece[]): void {
  patch(site.model, [left - 0.4, top - 0.36, right + 0.4, bottom + 0.36], 0x8a5630, 1);
  for (const [row, z] of steps(top, bottom, 0.7).entries()) {
    patch(site.model, [left - 0.3, z - 0.2, right + 0.3, z + 0.2], 0xa46c3c, 2);
    for (const x of steps(left, right, 0.66)) put(site, crops[row % crops.length], x, z);
  }
}

function build(site: Site): void {
  const { model } = site;
  patch(model, [-4.5, -6.2, 4.6, 4.3], 0xe2bc80);
  patch(model, [-40, 4.3, 40, 5.3], 0xd8ac6c, 1);
  for (const z of [4.58, 5.02]) patch(model, [-40, z - 0.07, 40, z + 0.07], 0xbc8c50, 2);
  patch(model, [-10, -3.4, -4.5, 3.6], 0x7ccc4c);
  for (const area of [
    [-4.6, -3.4, -4.6, 3.6],
    [-10, 3.6, -4.6, 3.6],
    [-10, -3.4, -4.6, -3.4],
  ] as const)
    fence(model, area, CREAM);
  put(site, barn, -2.4, -5);
  put(site, silo, -4.2, -5);
  put(site, mill, MILL.x, MILL.z);
  put(site, stall(0x3cb45c), -0.4, -4.3);
  put(site, stall(0xff9524), 1.15, -4.3);
  for (const x of steps(-3, 3.7, 0.6)) put(site, sunflower, x, 3.95);
  for (const z of [1, 1.8, 2.9]) put(site, bale, 3.8, z, z);
  for (const z of [-2.4, -1.6, 1, 2.4]) put(site, z < 0 ? pumpkin : bale, -3.85, z, z);
  for (const [x, z] of [
    [-5.6, -2],
    [-7.2, -0.6],
    [-5.8, 0.9],
    [-7.6, 2.4],
    [-9, -2],
  ])
    put(site, cow, x, z, x * z);
  field(site, [-4.3, 5.9, 4.3, 8], [cabbage, pumpkin, cabbage, sunflower]);
  field(site, [5.4, 1, 8.7, 3.1], [cabbage, sunflower]);
  for (const [x, z] of [
    [5.6, -2.4],
    [7.2, -2.8],
    [6.4, -4.2],
    [8.8, -2.2],
    [0, -6.8],
    [1.6, -7.4],
    [-6.4, -4.8],
    [4.6, -7],
    [-6.4, 7],
    [6.6, 7.2],
    [10.6, 2],
  ])
    put(site, appleTree, x, z, x);
  for (const [x, z] of [
    [-2, -8],
    [-8, -6],
    [-8.5, 6.4],
    [9, 6.4],
    [-2, 9.6],
    [2.4, 10],
    [9.5, -5],
    [-11, 1],
    [3, -9.5],
  ])
    put(site, bale, x, z, x, 1.3);
}

export const place: Place = {
  hour: { sun: 0xfffae4, sky: 0xeef4ff, tint: 0xffffff, shadow: { x: 0.2, z: 0.14 }, shade: '#4a2a10' },
  land: 0xf0c84c,
  asphalt: 0x6a6470,
  kerb: 0x62b83c,
  fleet: { cars: ['tractor', 'pickup', 'estate', 'melons', 'tractor', 'melons'], trucks: ['logs', 'hay'] },
  traffic: { model: 'tractor', color: 0x5c9c4c, z: 4.8 },
  movers: [
    {
      piece: sails,
      pose(wheel, seconds): void {
        wheel.position.set(MILL.x, 1.75, MILL.z + 0.7);
        wheel.rotation.set(-0.6, 0, 0.5 - seconds * 0.5);
      },
    },
  ],
  paintGround: (pen, random) => strokes(pen, random, ['#d9a52c', '#ffe68c'], 900, 0.24),
  build,
  emblem: appleTree,
  trim: pumpkin,
};

export const vehicles = {
  tractor: () =>
    car((model) => {
      cabin(model, -0.38, 0.7, 0.85, 0.35, 0.38);
      model.box([0.85, 0.16, 0.42], WHITE, { ...PAINT, at: [0.38, 0.36, 0], round: 0.06 });
      for (const x of [0.45, 0.56, 0.67]) model.box([0.05, 0.01, 0.28], TRIM, { at: [x, 0.52, 0] });
      model.post([0.04, 0.04, 0.3], TRIM, { sides: 6, at: [0.2, 0.5, 0.12] });
      for (const side of BOTH_SIDES) {
        model.post([0.3, 0.3, 0.17], TYRE, { at: [-0.5, 0.3, side * 0.28], turn: [side * QUARTER, 0, 0] });
        model.post([0.16, 0.14, 0.02], STRAW, { at: [-0.5, 0.3, side * 0.45], turn: [side * QUARTER, 0, 0] });
      }
    }),
  melons: () =>
    car((model) => {
      cabin(model, 0.24, 0.72, 0.58);
      model.box([0.62, 0.1, 0.58], WOOD, { at: [-0.48, 0.38, 0] });
      for (const x of [-0.62, -0.34])
        for (const side of BOTH_SIDES)
          model.ball(0.14, x * side > 0 ? 0x2c9440 : 0xb8e060, { detail: 0, at: [x, 0.53, side * 0.14] });
    }),
  hay: () =>
    truck((model) => {
      truckCab(model);
      model.box([1.9, 0.2, 0.8], WHITE, { ...PAINT, at: [-0.44, 0.33, 0], round: 0.05 });
      for (const x of [-1.02, -0.44, 0.14]) {
        model.box([0.5, 0.26, 0.5], STRAW, { at: [x, 0.48, 0], round: 0.05 });
        model.box([0.05, 0.27, 0.51], WOOD, { at: [x, 0.48, 0] });
      }
    }),
  logs: () =>
    truck((model) => {
      truckCab(model);
      for (const [y, z] of [
        [0.5, -0.15],
        [0.5, 0.15],
        [0.7, 0],
      ])
        model.post([0.14, 0.14, 1.75], y > 0.6 ? 0xd09c60 : WOOD, {
          sides: 8,
          at: [-1.3, y, z],
          turn: [0, 0, -QUARTER],
        });
      for (const x of [-1, -0.44, 0.12])
        model.box([0.16, 0.5, 0.76], WHITE, { ...PAINT, at: [x, 0.36, 0], taper: [1, 0.5] });
    }),
};
