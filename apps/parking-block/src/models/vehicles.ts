import { ModelBuilder } from '@puzzle/three-kit';
import type { BufferGeometry } from 'three';

// Every vehicle faces +X, stands on Y = 0 and is centred, in cells.
export const GLASS = 0x16305c;
export const TYRE = 0x20232d;
export const CHROME = 0xe6ebf2;
export const TRIM = 0x39404f;
export const WHITE = 0xffffff;
export const PAINT = { paint: true };
export const BOTH_SIDES = [-1, 1];
export const QUARTER = Math.PI / 2;

/** Wheels, bumpers, lights and a painted tub. */
function chassis(length: number, axles: readonly number[], height = 0.3): ModelBuilder {
  const model = new ModelBuilder();
  const end = length / 2;
  model.box([length, height, 0.78], WHITE, { ...PAINT, at: [0, 0.09, 0], round: 0.12, steps: 2 });
  for (const side of BOTH_SIDES) {
    for (const x of axles) {
      model.ball(0.23, WHITE, { ...PAINT, at: [x, 0.25, side * 0.3], scale: [1.15, 0.74, 0.52] });
      model.post([0.17, 0.17, 0.16], TYRE, { at: [x, 0.17, side * 0.28], turn: [side * QUARTER, 0, 0] });
      model.post([0.09, 0.08, 0.02], CHROME, { at: [x, 0.17, side * 0.44], turn: [side * QUARTER, 0, 0], sides: 7 });
    }
    model.ball(0.085, 0xfff6c8, { at: [end - 0.075, height + 0.025, side * 0.24], scale: [1, 0.8, 1.25] });
    model.box([0.07, 0.08, 0.16], 0xff5a3c, { at: [0.035 - end, height - 0.015, side * 0.22] });
    model.box([0.08, 0.08, 0.64], CHROME, { at: [side * (end - 0.01), 0.11, 0] });
  }
  model.box([0.04, 0.1, 0.26], TRIM, { at: [end - 0.012, 0.2, 0] });
  return model;
}

/** Sloping glass under a painted roof, with mirrors. */
export function cabin(
  model: ModelBuilder,
  x: number,
  length: number,
  slope: number,
  floor = 0.35,
  height = 0.27,
): void {
  const roof = length * slope;
  model.box([length, height, 0.7], GLASS, { at: [x, floor, 0], round: 0.06, taper: [slope, 0.8] });
  model.box([roof, 0.07, 0.58], WHITE, { ...PAINT, at: [x, floor + height - 0.035, 0], round: 0.035 });
  for (const side of BOTH_SIDES) {
    model.box([0.06, height, 0.04], WHITE, { ...PAINT, at: [x, floor, side * 0.345], turn: [-side * 0.26, 0, 0] });
    model.box([0.06, 0.06, 0.1], WHITE, { ...PAINT, at: [x + length / 2 - 0.12, floor + 0.03, side * 0.4] });
  }
}

export function car(build: (model: ModelBuilder) => void): BufferGeometry {
  const model = chassis(1.8, [-0.54, 0.54]);
  build(model);
  return model.build();
}

export function truck(build: (model: ModelBuilder) => void): BufferGeometry {
  const model = chassis(2.8, [-1, -0.62, 0.92]);
  build(model);
  return model.build();
}

const racer = (model: ModelBuilder): void => {
  cabin(model, -0.1, 1.02, 0.5, 0.35, 0.24);
  for (const side of BOTH_SIDES) {
    model.box([1.58, 0.01, 0.05], WHITE, { at: [0, 0.388, side * 0.055] });
    model.box([0.47, 0.01, 0.05], WHITE, { at: [-0.1, 0.622, side * 0.055] });
    model.box([0.06, 0.18, 0.05], TRIM, { at: [-0.76, 0.36, side * 0.24] });
    model.box([0.24, 0.11, 0.03], 0xffd22e, { at: [-0.79, 0.5, side * 0.41] });
  }
  model.box([0.2, 0.04, 0.8], WHITE, { ...PAINT, at: [-0.79, 0.53, 0] });
};

const taxi = (model: ModelBuilder): void => {
  cabin(model, -0.06, 1.12, 0.58);
  model.box([0.15, 0.1, 0.34], 0xfff9e0, { at: [-0.06, 0.65, 0], round: 0.03 });
  for (let square = 0; square < 5; square++) {
    model.box([0.09, 0.01, 0.09], TYRE, { at: [0.6 + (square % 2) * 0.09, 0.388, (square - 2) * 0.09] });
  }
};

const estate = (model: ModelBuilder): void => {
  cabin(model, -0.19, 1.3, 0.7);
  for (const side of BOTH_SIDES) model.box([0.7, 0.04, 0.04], CHROME, { at: [-0.19, 0.66, side * 0.19] });
};

const pickup = (model: ModelBuilder): void => {
  cabin(model, 0.16, 0.8, 0.58);
  model.box([0.52, 0.01, 0.54], TRIM, { at: [-0.52, 0.388, 0] });
  model.box([0.26, 0.17, 0.28], 0xe0a860, { at: [-0.52, 0.39, 0.05], turn: [0, 0.3, 0], round: 0.02 });
};

const beetle = (model: ModelBuilder): void => {
  cabin(model, -0.08, 1.08, 0.6);
  model.box([0.56, 0.03, 0.5], WHITE, { at: [-0.08, 0.64, 0], round: 0.015 });
};

export const truckCab = (model: ModelBuilder): void => cabin(model, 0.9, 0.72, 0.62, 0.35, 0.33);

const lorry = (model: ModelBuilder): void => {
  truckCab(model);
  model.box([1.9, 0.42, 0.8], WHITE, { ...PAINT, at: [-0.44, 0.33, 0], round: 0.05 });
  model.box([1.66, 0.015, 0.2], WHITE, { at: [-0.44, 0.745, 0] });
  model.box([1.66, 0.1, 0.815], WHITE, { at: [-0.44, 0.5, 0] });
};

const tanker = (model: ModelBuilder): void => {
  truckCab(model);
  const lying = { turn: [0, 0, -QUARTER], sides: 14 } as const;
  model.post([0.31, 0.31, 1.6], WHITE, { ...PAINT, ...lying, at: [-1.2, 0.5, 0] });
  for (const x of [-1.2, 0.4]) model.ball(0.31, WHITE, { ...PAINT, at: [x, 0.5, 0], scale: [0.45, 1, 1] });
  for (const x of [-0.98, 0.08]) model.post([0.325, 0.325, 0.1], CHROME, { ...lying, at: [x, 0.5, 0] });
  model.post([0.13, 0.11, 0.08], CHROME, { at: [-0.4, 0.78, 0] });
};

const bus = (model: ModelBuilder): void => {
  model.box([2.66, 0.32, 0.74], GLASS, { at: [-0.02, 0.35, 0], round: 0.06, taper: [0.9, 0.88] });
  model.box([2.42, 0.1, 0.68], WHITE, { ...PAINT, at: [-0.05, 0.63, 0], round: 0.05 });
  for (const x of [-0.8, -0.05, 0.7]) model.box([0.36, 0.05, 0.36], WHITE, { at: [x, 0.72, 0], round: 0.025 });
  for (const side of BOTH_SIDES) {
    for (let x = -1.1; x < 1.1; x += 0.42) {
      model.box([0.07, 0.3, 0.04], WHITE, { ...PAINT, at: [x, 0.35, side * 0.365], turn: [-side * 0.14, 0, 0] });
    }
  }
};

function roadblock(): BufferGeometry {
  const model = new ModelBuilder();
  model.box([0.9, 0.3, 0.9], 0xcfd2d8, { round: 0.05, taper: [0.9, 0.9] });
  model.box([0.72, 0.02, 0.72], 0xffc61a, { at: [0, 0.295, 0] });
  for (const [shift, length] of [
    [-0.27, 0.36],
    [0, 0.88],
    [0.27, 0.36],
  ]) {
    model.box([length, 0.02, 0.13], TYRE, { at: [shift * 0.72, 0.3, shift * 0.72], turn: [0, Math.PI / 4, 0] });
  }
  model.post([0.16, 0.035, 0.42], 0xff7a1a, { at: [0, 0.31, 0] });
  model.post([0.118, 0.085, 0.11], WHITE, { at: [0, 0.47, 0] });
  return model.build();
}

export const CARS = ['sedan', 'estate', 'pickup', 'beetle'] as const;
export const TRUCKS = ['lorry', 'bus', 'tanker'] as const;
type ModelName = (typeof CARS)[number] | (typeof TRUCKS)[number] | 'racer' | 'taxi' | 'roadblock';

export const buildModels = (): Record<ModelName, BufferGeometry> => ({
  racer: car(racer),
  sedan: car((model) => cabin(model, -0.06, 1.12, 0.58)),
  taxi: car(taxi),
  estate: car(estate),
  pickup: car(pickup),
  beetle: car(beetle),
  lorry: truck(lorry),
  tanker: truck(tanker),
  bus: truck(bus),
  roadblock: roadblock(),
});
