import {
  BOTH_SIDES,
  CHROME,
  cabin,
  car,
  GLASS,
  PAINT,
  QUARTER,
  TRIM,
  truck,
  truckCab,
  WHITE,
} from '../models/vehicles';
import type { Piece, Place, Site } from '../scene/place';
import { CREAM, canopy, crossing, FACETED, fence, hull, LIT, pave, put, roof, steps, strokes } from './building';

const SEA_LEVEL = -0.4;
const PASTELS = [0x4cc9e8, 0xff8fb0, 0xffd05a, 0x6fdcae, 0xa996f5];
const PLANKS = 0xf0c596;

const hut =
  (color: number): Piece =>
  (model) => {
    for (const [index, x] of steps(-0.4, 0.4, 0.2).entries())
      model.box([0.2, 1, 0.9], index % 2 ? CREAM : color, { at: [x, 0, 0] });
    model.box([0.36, 0.72, 0.04], 0x3a6cb0, { at: [0, 0, 0.46] });
    roof(model, [1.2, 0.45, 1.05], 1, [color, CREAM, color, CREAM, color]);
  };

const lighthouse: Piece = (model) => {
  for (let band = 0; band < 5; band++)
    model.post([0.62 - band * 0.05, 0.57 - band * 0.05, 0.44], band % 2 ? 0x2f86e0 : CREAM, {
      sides: 14,
      at: [0, band * 0.44, 0],
    });
  model.post([0.5, 0.5, 0.07], 0x27508f, { sides: 14, at: [0, 2.2, 0] });
  model.post([0.27, 0.27, 0.45], 0xffe680, { ...LIT, at: [0, 2.27, 0] });
  canopy(model, 0.33, 2.72, 0x2f86e0);
};

const sunshade: Piece = (model, random) => {
  model.post([0.03, 0.03, 0.6], CREAM, { sides: 5 });
  canopy(model, 0.45, 0.55, random.pick(PASTELS));
};

const deckchair: Piece = (model, random) => {
  const color = random.pick(PASTELS);
  for (const stripe of [-1, 0, 1]) {
    model.box([0.11, 0.1, 0.4], stripe ? color : CREAM, { at: [stripe * 0.11, 0.04, 0.12] });
    model.box([0.11, 0.04, 0.3], stripe ? color : CREAM, { at: [stripe * 0.11, 0.18, -0.2], turn: [0.6, 0, 0] });
  }
};

const ring: Piece = (model, random) => {
  const color = random.pick([0xff9524, 0xff8fb0]);
  for (let part = 0; part < 8; part++)
    model.group({ turn: [0, (part * Math.PI) / 4, 0] }, () =>
      model.post([0.08, 0.08, 0.2], part % 2 ? CREAM : color, {
        sides: 6,
        at: [0.2, 0.08, -0.1],
        turn: [QUARTER, 0, 0],
      }),
    );
};

const yacht: Piece = (model, random) => {
  const color = random.pick(PASTELS);
  hull(model, [1.7, 0.2, 0.62], CREAM, 0xdca468);
  model.group({ turn: [-0.45, 0, 0] }, () => {
    model.post([0.025, 0.02, 1.5], 0x8a5a34, { sides: 5, at: [0.1, 0.1, 0] });
    model.post([0.45, 0, 1.25], CREAM, {
      ...FACETED,
      sides: 4,
      at: [-0.3, 0.35, 0],
      scale: [1, 1, 0.12],
      turn: [0, 0, -0.28],
    });
    model.post([0.3, 0, 1.05], color, {
      ...FACETED,
      sides: 4,
      at: [0.44, 0.35, 0],
      scale: [1, 1, 0.15],
      turn: [0, 0, 0.26],
    });
  });
};

const roundabout: Piece = (model) => {
  model.post([1.3, 1.3, 0.14], 0xffd05a, { sides: 16 });
  for (const [index, color] of [...PASTELS, ...PASTELS].entries())
    model.group({ turn: [0, index * 0.628, 0] }, () => {
      model.post([0.025, 0.025, 1.2], CREAM, { sides: 4, at: [1.05, 0, 0] });
      model.ball(0.14, color, { detail: 0, at: [1.05, 0.4, 0], scale: [0.8, 1, 1.8] });
    });
  canopy(model, 1.25, 1.2, 0xff7fa8, 16);
  model.ball(0.13, 0xffd05a, { at: [0, 1.88, 0] });
};

const rocks: Piece = (model) => {
  model.post([0.85, 0.85, 0.01], 0xc8f6f4, { sides: 12 });
  model.ball(0.5, 0xb9aeb8, { detail: 0, scale: [1.1, 0.8, 1] });
  model.ball(0.3, 0xd2c6c8, { detail: 0, at: [0.45, 0, 0.25] });
};

function build(site: Site): void {
  const { model, glows } = site;
  for (const area of [
    [-4.8, -5.7, 4.8, 4.8],
    [4.8, -1.8, 24, 0.9],
    [-8.4, -2.7, -4.8, 1.2],
  ] as const) {
    const [left, top, right, bottom] = area;
    model.box([right - left, 0.14, bottom - top], 0xa8744a, { at: [(left + right) / 2, -0.17, (top + bottom) / 2] });
    pave(site, area, [2.4, 0.3], PLANKS);
    for (const x of steps(left + 0.1, right, 1.17)) {
      model.post([0.1, 0.1, 0.4], 0x8a5a34, { sides: 6, at: [x, SEA_LEVEL - 0.02, bottom] });
      model.post([0.2, 0.2, 0.01], 0xd8fbf8, { sides: 8, at: [x, SEA_LEVEL, bottom] });
    }
  }
  for (const area of [
    [-4.7, 4.7, 4.7, 4.7],
    [-4.7, -5.6, 4.7, -5.6],
    [-4.7, 1.3, -4.7, 4.7],
    [4.7, 0.9, 4.7, 4.7],
    [4.7, -5.6, 4.7, -1.8],
    [-8.3, 1.1, -4.7, 1.1],
  ] as const)
    fence(model, area, CREAM);
  for (const [index, color] of PASTELS.entries()) put(site, hut(color), -3.95 + index * 1.35, -4.35);
  put(site, lighthouse, 3.2, -4.3);
  put(site, roundabout, -6.2, -0.7);
  for (const x of [-2.9, -0.2, 2.5]) {
    put(site, sunshade, x, 4.15);
    for (const aside of [0.75, 1.25]) put(site, deckchair, x + aside, 3.95);
  }
  for (const z of [1.2, 2.8]) put(site, sunshade, 3.95, z);
  for (const z of [-2.6, 2, 3]) put(site, deckchair, -4, z, QUARTER);
  for (const [x, z] of [
    [-2.5, 5.6],
    [3.2, 5.8],
    [6, 1.9],
    [-6, 2.4],
    [0.4, 8.4],
  ])
    put(site, ring, x, z, 0, 1, SEA_LEVEL);
  for (const [x, z] of [
    [7, 3.3],
    [-7.4, 3.9],
    [7.2, -3.2],
    [-1.5, -7.4],
    [2.6, 9],
    [-10, -4],
    [11, 5],
    [-6, 9],
    [5, -9],
  ])
    put(site, yacht, x, z, x, 1, SEA_LEVEL);
  for (const [x, z] of [
    [-3, 8.2],
    [-6.6, -4.2],
    [9.4, 2.2],
    [2.4, -7.6],
    [-10.4, 2],
    [10, -5],
    [7, 8],
    [-5, -9],
  ])
    put(site, rocks, x, z, z, 1, SEA_LEVEL);
  glows.push({ x: -5, z: -9, radius: 8, color: '#ffc9c0' }, { x: -9, z: 5, radius: 5, color: '#ffe9d0' });
}

export const place: Place = {
  hour: { sun: 0xffecdc, sky: 0xf0eaff, tint: 0xfff4f4, shadow: { x: 0.7, z: 0.3 }, shade: '#2a3a9a' },
  land: 0x45cbe0,
  landLevel: SEA_LEVEL,
  asphalt: 0x5a6890,
  kerb: 0x3fb8ec,
  fleet: { cars: ['surfer', 'sedan', 'beetle', 'convertible', 'surfer', 'convertible'], trucks: ['camper', 'ices'] },
  movers: [
    {
      piece: yacht,
      pose(boat, seconds): void {
        boat.position.set(crossing(seconds, 0.45, 0.3), SEA_LEVEL, 6.5);
        boat.rotation.x = Math.sin(seconds * 1.4) * 0.07;
      },
    },
  ],
  paintGround: (pen, random) => strokes(pen, random, ['#ffffffb0', '#2ab0d8', '#7fe4ea', '#ffe4dc90'], 90, 0.55),
  build,
  emblem: (model, random) => hut(random.pick(PASTELS))(model, random),
  trim: ring,
};

export const vehicles = {
  surfer: () =>
    car((model) => {
      cabin(model, -0.15, 1.25, 0.7);
      for (const side of BOTH_SIDES) {
        model.ball(0.12, side > 0 ? 0xfff6dc : 0xffe45c, { at: [-0.15, 0.69, side * 0.13], scale: [5, 0.25, 1] });
        model.box([0.9, 0.01, 0.03], 0x1c9ad8, { at: [-0.15, 0.715, side * 0.13] });
      }
    }),
  convertible: () =>
    car((model) => {
      model.box([0.86, 0.02, 0.56], TRIM, { at: [-0.15, 0.38, 0] });
      model.box([0.12, 0.22, 0.64], GLASS, { at: [0.34, 0.36, 0], turn: [0, 0, 0.5] });
      for (const x of [0, -0.4])
        for (const side of BOTH_SIDES) {
          model.box([0.22, 0.05, 0.22], 0xfff0d4, { at: [x + 0.04, 0.39, side * 0.14] });
          model.box([0.08, 0.18, 0.22], WHITE, { at: [x - 0.1, 0.39, side * 0.14] });
        }
    }),
  camper: () =>
    truck((model) => {
      truckCab(model);
      model.box([2, 0.44, 0.8], WHITE, { ...PAINT, at: [-0.38, 0.33, 0], round: 0.12 });
      for (const x of [-0.95, -0.2]) model.box([0.5, 0.15, 0.815], GLASS, { at: [x, 0.5, 0] });
      for (let stripe = 0; stripe < 7; stripe++)
        model.box([0.2, 0.05, 0.42], WHITE, { paint: stripe % 2 > 0, at: [-1 + stripe * 0.2, 0.77, 0] });
    }),
  ices: () =>
    truck((model) => {
      truckCab(model);
      model.box([1.9, 0.38, 0.8], WHITE, { ...PAINT, at: [-0.44, 0.33, 0], round: 0.08 });
      model.box([1.1, 0.16, 0.815], CHROME, { at: [-0.44, 0.46, 0] });
      model.post([0.2, 0.02, 0.75], 0xf0b860, { at: [-0.4, 0.84, 0], turn: [0, 0, QUARTER] });
      model.ball(0.23, 0xffb8d8, { at: [-0.3, 0.86, 0] });
      model.ball(0.19, 0xfff8e4, { at: [-0.02, 0.86, 0] });
    }),
};
