import { Color } from 'three';
import { BOTH_SIDES, CHROME, cabin, car, PAINT, QUARTER, TRIM, truck, truckCab, WHITE } from '../models/vehicles';
import type { Piece, Place, Site } from '../scene/place';
import { CREAM, crossing, hull, IRON, LIT, patch, pave, put, roof, steps, streetLamp, strokes } from './building';

const SEA_LEVEL = -0.45;
const QUAY_Z = 4.5;
const CARGO = [0x2c9cff, 0x20c8c8, 0xf0d040, 0x58c0ff, 0x8c88ff, 0xf0f4ff];
const [YELLOW, WOOD] = [0xffc424, 0xc8945c];

const stack =
  (height: number): Piece =>
  (model, random) => {
    for (let level = 0; level < height; level++) {
      const color = new Color(random.pick(CARGO));
      model.box([1.5, 0.52, 0.64], color, { at: [0, level * 0.54, 0] });
      color.multiplyScalar(0.7);
      for (const x of steps(-0.6, 0.6, 0.3)) model.box([0.07, 0.5, 0.67], color, { at: [x, level * 0.54 + 0.035, 0] });
    }
  };

const gantry: Piece = (model) => {
  for (const z of [-0.5, 0.5]) {
    for (const x of [-1.75, 1.75]) model.box([0.16, 2.2, 0.16], YELLOW, { at: [x, 0, z] });
    model.box([3.9, 0.2, 0.16], YELLOW, { at: [0, 2.2, z] });
  }
  for (const x of [-1.75, 1.75]) model.box([0.18, 0.18, 1.1], YELLOW, { at: [x, 2.2, 0] });
  model.box([0.6, 0.3, 1.2], CREAM, { at: [0.5, 2.3, 0] });
  model.box([0.46, 0.16, 0.04], 0xffe08a, { ...LIT, at: [0.5, 2.36, 0.6] });
};

const warehouse: Piece = (model) => {
  model.box([2.3, 1.2, 2.2], 0xc0785c);
  roof(model, [2.5, 0.6, 2.4], 1.2, [0x58889c, 0x68a0b0, 0x58889c, 0x68a0b0, 0x58889c, 0x68a0b0]);
  model.box([0.9, 0.85, 0.04], 0xffc868, { ...LIT, at: [0, 0, 1.1] });
};

const crates: Piece = (model) => {
  for (const [x, size] of [
    [0, 0.42],
    [0.4, 0.28],
  ]) {
    model.box([size, size, size], WOOD, { at: [x, 0, 0] });
    model.box([size * 1.25, 0.02, 0.06], 0x8c5c34, { at: [x, size, 0], turn: [0, 0.785, 0] });
  }
};

const drums: Piece = (model, random) => {
  for (const [x, z] of [
    [-0.17, 0],
    [0.17, 0.06],
  ]) {
    model.post([0.16, 0.16, 0.38], random.pick(CARGO), { at: [x, 0, z] });
    model.post([0.11, 0.11, 0.01], IRON, { sides: 8, at: [x, 0.38, z] });
  }
};

const freighter: Piece = (model, random) => {
  hull(model, [7, 0.6, 1.75], 0x2458b0, 0xa8b0b8);
  for (const x of [-1.2, 0.35, 1.9])
    for (const z of [-0.33, 0.33]) model.group({ at: [x, 0.6, z], scale: 0.93 }, () => stack(1)(model, random));
  model.box([0.8, 0.9, 1.3], CREAM, { at: [-2.55, 0.6, 0], round: 0.06 });
  model.box([0.83, 0.16, 1.33], 0xffe08a, { ...LIT, at: [-2.55, 1.2, 0] });
  model.post([0.2, 0.18, 0.4], YELLOW, { at: [-2.6, 1.5, 0] });
  model.post([0.15, 0.15, 0.02], TRIM, { at: [-2.6, 1.9, 0] });
};

const tug: Piece = (model) => {
  hull(model, [1.6, 0.25, 0.75], 0x2ca890, WOOD);
  model.box([0.55, 0.4, 0.44], CREAM, { at: [0.05, 0.25, 0], round: 0.05 });
  model.box([0.57, 0.12, 0.46], 0xffe08a, { ...LIT, at: [0.05, 0.45, 0] });
  model.post([0.1, 0.1, 0.55], YELLOW, { at: [-0.38, 0.25, 0] });
};

function build(site: Site): void {
  const { model, random, glows } = site;
  model.box([60, 0.5, 30], 0x8c7c80, { at: [0, -0.53, QUAY_Z - 15] });
  pave(site, [-18, -13.5, 18, QUAY_Z], [1.5, 1.2], 0xd8c4b4);
  for (const [index, x] of steps(-14, 14, 0.5).entries())
    patch(model, [x, QUAY_Z - 0.2, x + 0.5, QUAY_Z], index % 2 ? YELLOW : TRIM, 2);
  for (const x of steps(-12.2, 12, 1.6)) {
    model.post([0.09, 0.14, 0.22], IRON, { sides: 8, at: [x, 0, QUAY_Z - 0.4] });
    model.post([0.17, 0.17, 0.1], TRIM, { sides: 8, at: [x + 0.8, -0.22, QUAY_Z], turn: [QUARTER, 0, 0] });
  }
  for (const x of steps(-7.7, 9, 1.62))
    for (const z of [-4.1, -4.85, -5.6, -7.2, -7.95])
      put(site, stack(z > -4.5 || z < -7 ? 1 : 1 + random.below(2)), x, z);
  put(site, gantry, -0.4, -4.5);
  for (const z of [-1.6, 1.6]) put(site, warehouse, -6.3, z);
  for (const z of [1.3, 2.05, 2.8]) for (const x of [5.8, 7.45]) put(site, stack(1 + random.below(2)), x, z);
  for (const [x, z] of [
    [-2.2, 3.7],
    [1.6, 3.7],
    [3.7, 1],
    [-4.3, -2],
    [5.2, -2.2],
    [-9, 0],
    [9.4, 2],
  ])
    put(site, crates, x, z);
  for (const [x, z] of [
    [-0.4, 3.7],
    [3.8, 2.2],
    [-4, 0.4],
    [-4.1, 2.6],
    [6.8, -2.3],
  ])
    put(site, drums, x, z, x);
  for (const [x, z] of [
    [-3.6, 3.7],
    [3.7, 3.6],
    [8, -1.8],
  ])
    streetLamp(site, x, z, '#ffd890');
  put(site, freighter, -0.9, 6.2, 0, 0.95, SEA_LEVEL);
  for (const x of [-8, 6.4]) put(site, tug, x, 5.5, 0, 1, SEA_LEVEL);
  glows.push({ x: -8, z: 1, radius: 6, color: '#ff9a3c' }, { x: 3.6, z: 7.6, radius: 3.6, color: '#ffb050' });
}

export const place: Place = {
  hour: { sun: 0xffe0b8, sky: 0xf4e0f0, tint: 0xffd8b8, shadow: { x: 1.25, z: 0.35 }, shade: '#4a1468' },
  land: 0x8a4c94,
  landLevel: SEA_LEVEL,
  asphalt: 0x5c5474,
  kerb: 0xff9a3c,
  fleet: { cars: ['forklift', 'van', 'pickup', 'forklift', 'van', 'sedan'], trucks: ['container', 'crane'] },
  movers: [{ piece: tug, pose: (boat, seconds) => boat.position.set(crossing(seconds, 0.6, 2), SEA_LEVEL, 8) }],
  paintGround: (pen, random) => strokes(pen, random, ['#ff9c5c', '#683c8c', '#d8688c', '#ffd08c'], 150, 0.6),
  build,
  emblem: stack(2),
  trim: drums,
};

export const vehicles = {
  forklift: () =>
    car((model) => {
      cabin(model, -0.3, 0.8, 0.85, 0.35, 0.34);
      model.post([0.07, 0.06, 0.09], YELLOW, { at: [-0.3, 0.72, 0] });
      for (const side of BOTH_SIDES) {
        model.box([0.07, 0.45, 0.07], TRIM, { at: [0.2, 0.36, side * 0.2] });
        model.box([0.62, 0.04, 0.08], CHROME, { at: [0.52, 0.39, side * 0.2] });
      }
      model.box([0.36, 0.2, 0.36], WOOD, { at: [0.5, 0.43, 0], round: 0.02 });
    }),
  van: () =>
    car((model) => {
      cabin(model, 0.3, 0.7, 0.6, 0.35, 0.3);
      model.box([1.15, 0.36, 0.74], WHITE, { ...PAINT, at: [-0.28, 0.34, 0], round: 0.07 });
      model.ball(0.15, WHITE, { at: [-0.2, 0.7, 0], scale: [1.8, 0.15, 1] });
      model.post([0.16, 0.16, 0.015], WHITE, { sides: 3, at: [-0.57, 0.7, 0], turn: [0, QUARTER, 0] });
    }),
  container: () =>
    truck((model) => {
      truckCab(model);
      model.box([1.88, 0.4, 0.74], WHITE, { ...PAINT, at: [-0.44, 0.35, 0] });
      for (const x of steps(-1.2, 0.35, 0.22)) model.box([0.08, 0.43, 0.79], 0xb0b0b0, { ...PAINT, at: [x, 0.35, 0] });
      for (const x of [-1.36, 0.48]) model.box([0.06, 0.44, 0.8], CHROME, { at: [x, 0.35, 0] });
    }),
  crane: () =>
    truck((model) => {
      truckCab(model);
      model.box([0.75, 0.3, 0.68], WHITE, { ...PAINT, at: [-0.92, 0.36, 0], round: 0.07 });
      for (let part = 0; part < 7; part++)
        model.box([0.22, 0.14, 0.22], part % 2 ? TRIM : YELLOW, { at: [-0.85 + part * 0.22, 0.64, 0] });
      model.box([0.12, 0.28, 0.3], CHROME, { at: [0.3, 0.38, 0] });
    }),
};
