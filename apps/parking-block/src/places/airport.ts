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
import { CREAM, crossing, IRON, LIT, patch, pave, put, steps, streetLamp, strokes } from './building';

const RUNWAY_Z = 6;
const [AMBER, WINDOWS] = [0xffc83c, 0xfff0b0];
const CASES = [0xffb43c, 0x3cc8c0, 0xfff0d8, 0xb07cf0, 0x8c5c3c];
/** Floodlit, but less bright than a lamp. */
const FUSELAGE = 0xc4c4dc;

const airliner: Piece = (model, random) => {
  const livery = random.pick([0x1c78d0, 0xd08418, 0x149c8c]);
  model.post([0.28, 0.28, 2], FUSELAGE, { ...LIT, sides: 12, at: [-0.9, 0.45, 0], turn: [0, 0, -QUARTER] });
  model.ball(0.28, FUSELAGE, { ...LIT, detail: 2, at: [1.1, 0.45, 0], scale: [1.8, 1, 1] });
  model.post([0.28, 0.07, 0.8], livery, { ...LIT, sides: 12, at: [-0.9, 0.45, 0], turn: [0, 0, QUARTER] });
  model.ball(0.17, GLASS, { at: [1.27, 0.57, 0], scale: [1, 0.7, 1.15] });
  model.box([0.5, 0.6, 0.06], livery, { ...LIT, at: [-1.3, 0.55, 0], turn: [0, 0, 0.35], taper: [0.5, 1] });
  for (const side of BOTH_SIDES) {
    model.group({ at: [0.25, 0.36, 0], turn: [0, -side * 0.4, 0] }, () => {
      model.box([0.75, 1.5, 0.05], FUSELAGE, { ...LIT, turn: [side * QUARTER, 0, 0], taper: [0.35, 1] });
      model.box([0.28, 0.07, 0.16], livery, { ...LIT, at: [0, -0.03, side * 1.5] });
    });
    model.group({ at: [-1.35, 0.5, 0], turn: [0, -side * 0.45, 0] }, () =>
      model.box([0.36, 0.62, 0.04], FUSELAGE, { ...LIT, turn: [side * QUARTER, 0, 0], taper: [0.45, 1] }),
    );
    model.post([0.1, 0.13, 0.45], livery, { ...LIT, at: [0.15, 0.24, side * 0.62], turn: [0, 0, -QUARTER] });
    for (const x of steps(-0.7, 0.9, 0.2)) model.box([0.09, 0.08, 0.04], GLASS, { at: [x, 0.55, side * 0.235] });
  }
};

const tower: Piece = (model) => {
  model.post([0.42, 0.28, 1.7], CREAM);
  model.post([0.42, 0.6, 0.55], 0x7ce8e0, { ...LIT, sides: 8, at: [0, 1.7, 0] });
  model.post([0.52, 0.3, 0.16], CREAM, { sides: 8, at: [0, 2.25, 0] });
  model.ball(0.09, 0xff8c5c, { ...LIT, at: [0, 2.5, 0] });
};

const terminalBay: Piece = (model) => {
  model.box([1.3, 1.25, 1.7], WINDOWS, LIT);
  for (const x of [-0.62, -0.2, 0.22]) model.box([0.06, 1.25, 0.06], IRON, { at: [x, 0, 0.85] });
  model.box([1.3, 0.08, 0.06], IRON, { at: [0, 0.62, 0.85] });
  model.post([0.68, 0.68, 1.8], CREAM, { sides: 14, at: [0, 1.27, -0.9], turn: [QUARTER, 0, 0], scale: [1, 1, 0.45] });
  model.box([0.22, 0.02, 1.2], 0x88c8e8, { ...LIT, at: [0, 1.57, 0] });
};

const trolley: Piece = (model, random) => {
  model.box([0.7, 0.1, 0.42], IRON, { at: [0, 0.06, 0] });
  for (const x of [-0.21, 0, 0.21])
    model.box([0.17, 0.16 + random.fraction() * 0.1, 0.32], random.pick(CASES), { at: [x, 0.16, 0] });
};

const windsock: Piece = (model) => {
  model.post([0.03, 0.03, 0.9], CREAM, { sides: 5 });
  for (let band = 0; band < 4; band++)
    model.post([0.14 - band * 0.02, 0.12 - band * 0.02, 0.18], band % 2 ? FUSELAGE : 0xd86c1c, {
      ...LIT,
      at: [band * 0.18, 0.85, 0],
      turn: [0, 0, -QUARTER],
    });
};

function build(site: Site): void {
  const { model, glows } = site;
  const beacon = (x: number, z: number, color: string): void => {
    model.ball(0.06, color, { ...LIT, detail: 0, at: [x, 0.1, z] });
    glows.push({ x, z, radius: 0.42, color });
  };
  pave(site, [-11, -9, 11, 4.2], [1.65, 1.65], 0xc4c8d8);
  patch(model, [-40, RUNWAY_Z - 1.2, 40, RUNWAY_Z + 1.2], 0x4c5068);
  for (const side of BOTH_SIDES)
    patch(model, [-40, RUNWAY_Z + side * 1.08 - 0.03, 40, RUNWAY_Z + side * 1.08 + 0.03], WHITE, 1);
  for (const z of steps(-0.85, 0.8, 0.31)) patch(model, [-3.2, RUNWAY_Z + z, -2, RUNWAY_Z + z + 0.16], WHITE, 1);
  for (const x of steps(-14, 14, 1)) {
    if (x > -2 || x < -4) patch(model, [x, RUNWAY_Z - 0.05, x + 0.55, RUNWAY_Z + 0.05], WHITE, 1);
    for (const side of BOTH_SIDES) beacon(x, RUNWAY_Z + side * 1.35, '#ffd870');
  }
  for (const z of steps(-3, 3.5, 0.9)) beacon(-3.75, z, '#58b8ff');
  for (const z of [0.7, 1.6, 2.5, 3.4]) beacon(3.75, z, '#58b8ff');
  for (const x of [-6.3, 6.6]) patch(model, [x - 0.04, 0.4, x + 0.04, 4.8], AMBER, 2);
  for (const x of steps(-8.9, 2, 1.3)) {
    put(site, terminalBay, x, -5.1);
    glows.push({ x, z: -4.1, radius: 1.1, color: '#ffd888' });
  }
  put(site, tower, 3.1, -4.4);
  put(site, airliner, -6.3, 0.2, QUARTER, 1.25);
  put(site, airliner, 6.6, 2.3, 2.6);
  put(site, airliner, 6.9, -3.9, 3.6);
  put(site, airliner, -1, -8.2);
  for (const x of [-2.4, -1.6, -0.8]) put(site, trolley, x, 3.75);
  put(site, windsock, 2, 4.1);
  for (const [x, z] of [
    [-8.8, 3],
    [-4.6, -2.8],
    [4.8, -1.9],
    [9.4, 1],
  ])
    streetLamp(site, x, z, '#ffe8c0');
  glows.push({ x: -6, z: 11, radius: 7, color: '#f078a8' });
}

export const place: Place = {
  hour: { sun: 0xf8e8f0, sky: 0xe0e0ff, tint: 0x9c90d8, shadow: { x: 0.6, z: 0.3 }, shade: '#1c1058' },
  land: 0x34587c,
  asphalt: 0x4c5480,
  kerb: 0x8c7cf0,
  fleet: {
    cars: ['baggage', 'marshal', 'sedan', 'marshal', 'baggage', 'estate'],
    trucks: ['shuttle', 'stairs', 'tanker'],
  },
  movers: [{ piece: airliner, pose: (plane, seconds) => plane.position.set(crossing(seconds, 1.1, 1), 0, RUNWAY_Z) }],
  paintGround: (pen, random) => strokes(pen, random, ['#2c4870', '#446c8c'], 500, 0.2),
  build,
  emblem: (model, random) => model.group({ scale: 0.75 }, () => tower(model, random)),
  trim: trolley,
};

export const vehicles = {
  baggage: () =>
    car((model) => {
      cabin(model, 0.3, 0.66, 0.65);
      for (const [index, x] of [-0.68, -0.45, -0.22].entries()) {
        model.box([0.2, 0.2, 0.5 - index * 0.05], CASES[index], { at: [x, 0.38, 0], round: 0.03 });
        model.box([0.04, 0.03, 0.16], TRIM, { at: [x, 0.58, 0] });
      }
    }),
  marshal: () =>
    car((model) => {
      cabin(model, -0.1, 1.2, 0.68);
      for (let square = 0; square < 12; square++) {
        const [along, across] = [Math.floor(square / 3), square % 3];
        model.box([0.14, 0.02, 0.14], (along + across) % 2 ? TRIM : WHITE, {
          at: [along * 0.14 - 0.36, 0.65, (across - 1) * 0.14],
        });
      }
      model.box([0.09, 0.09, 0.42], AMBER, { at: [0.21, 0.65, 0] });
    }),
  shuttle: () =>
    truck((model) => {
      model.box([2.6, 0.3, 0.74], GLASS, { at: [0, 0.35, 0], round: 0.08, taper: [0.9, 0.9] });
      model.box([2.36, 0.1, 0.7], WHITE, { ...PAINT, at: [-0.02, 0.62, 0], round: 0.05 });
      // An aeroplane on the roof.
      model.ball(0.07, WHITE, { at: [0, 0.72, 0], scale: [8, 0.4, 1] });
      for (const side of BOTH_SIDES)
        for (const [x, span] of [
          [0.04, 0.42],
          [-0.47, 0.2],
        ])
          model.box([span * 0.36, 0.015, span], WHITE, {
            at: [x, 0.72, side * span * 0.36],
            turn: [0, -side * 0.65, 0],
          });
    }),
  stairs: () =>
    truck((model) => {
      truckCab(model);
      for (let step = 0; step < 7; step++) {
        const [x, height] = [-1.2 + step * 0.25, 0.06 + step * 0.06];
        model.box([0.25, height, 0.4], step % 2 ? CHROME : 0xa8b0c0, { at: [x, 0.38, 0] });
        for (const side of BOTH_SIDES)
          model.box([0.25, height + 0.06, 0.14], WHITE, { ...PAINT, at: [x, 0.38, side * 0.27] });
      }
    }),
};
