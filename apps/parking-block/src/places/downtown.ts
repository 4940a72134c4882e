import type { ModelBuilder } from '@puzzle/three-kit';
import { TorusGeometry } from 'three';
import { BOTH_SIDES, CHROME, cabin, car, GLASS, PAINT, TRIM, truck, truckCab, WHITE } from '../models/vehicles';
import type { Piece, Place, Site } from '../scene/place';
import { CREAM, FACETED, LIT, patch, pave, put, steps, streetLamp, strokes } from './building';

const STREET_Z = 5.3;
const NEONS = ['#ff48c8', '#30e0f0', '#ffc838', '#a068ff', '#48f098'];
const WALLS = [0x7c78c0, 0x5c80b8, 0x9470b0];

/** A tube of light round a rectangle that lies flat. */
function neonFrame(model: ModelBuilder, width: number, depth: number, y: number, color: string): void {
  for (const side of BOTH_SIDES) {
    model.box([width, 0.05, 0.05], color, { ...LIT, at: [0, y, (side * depth) / 2] });
    model.box([0.05, 0.05, depth], color, { ...LIT, at: [(side * width) / 2, y, 0] });
  }
}

/** A triangle, a ring or a diamond round a white one, tilted toward the player. */
function neonSign(model: ModelBuilder, y: number, color: string, shape: number): void {
  const placing = { ...LIT, at: [0, y + 0.3, 0.1], turn: [-1.1, 0, 0] } as const;
  const sides = [3, 12, 4][shape];
  model.add(new TorusGeometry(0.46, 0.04, 3, sides), color, placing);
  model.add(new TorusGeometry(0.22, 0.04, 3, sides), WHITE, placing);
}

const block =
  (storeys: number, neon: string): Piece =>
  (model, random) => {
    const height = 0.6 + storeys * 0.45;
    model.box([1.7, height, 1.5], random.pick(WALLS));
    model.box([1.3, 0.38, 1.54], neon, { ...LIT, at: [0, 0.06, 0] });
    model.box([1.5, 0.05, 0.24], TRIM, { at: [0, 0.5, 0.82] });
    for (const y of steps(0.68, height - 0.3, 0.45))
      for (const x of [-0.57, -0.19, 0.19, 0.57])
        model.box([0.24, 0.28, 1.53], random.below(3) ? 0xffd880 : 0x202858, { ...LIT, at: [x, y, 0] });
    neonFrame(model, 1.68, 1.48, height, neon);
    neonSign(model, height, random.pick(NEONS), random.below(3));
  };

const litTree: Piece = (model, random) => {
  model.box([0.4, 0.14, 0.4], CREAM);
  model.ball(0.28, 0x40c8a0, { ...FACETED, at: [0, 0.38, 0] });
  for (let bulb = 0; bulb < 4; bulb++)
    model.box([0.05, 0.05, 0.05], random.pick(NEONS), {
      ...LIT,
      at: [Math.sin(bulb * 1.6) * 0.18, 0.57, Math.cos(bulb * 1.6) * 0.18],
    });
};

function build(site: Site): void {
  const { model, random, glows } = site;
  const raise = (x: number, z: number, storeys: number): void => {
    const color = NEONS[Math.abs(Math.round(x / 1.9 + z * 2)) % NEONS.length];
    put(site, block(storeys, color), x, z);
    glows.push({ x, z: z + 0.9, radius: 1.6, color });
  };
  pave(site, [-13, -6, 13, 4.4], [0.8, 0.8], 0xa8a4c8);
  pave(site, [-13, 6.2, 13, 9.4], [0.8, 0.8], 0xa8a4c8);
  for (const x of steps(-14, 14, 0.9)) patch(model, [x, STREET_Z - 0.03, x + 0.45, STREET_Z + 0.03], 0xffe28a, 1);
  for (const z of steps(4.55, 6, 0.32)) patch(model, [1.6, z, 2.5, z + 0.18], WHITE, 2);
  for (const x of steps(-9.1, 10, 1.9)) {
    raise(x, -4.9, 1 + random.below(3));
    if (Math.abs(x) < 6) raise(x + 0.9, -7.2, 3);
    if (Math.abs(x) < 8) raise(x, 7.9, 1);
  }
  for (const [x, z, storeys] of [
    [-5.5, -1.6, 2],
    [-7.4, -1.6, 3],
    [-5.5, 2.2, 1],
    [-7.4, 2.2, 2],
    [-9.3, 0.4, 3],
    [6, 2.4, 1],
    [7.9, 2.4, 2],
    [6.2, -2.4, 1],
    [8.1, -2.4, 2],
  ])
    raise(x, z, storeys);
  for (const x of [-2.2, -0.9, 1.1, 2.4]) put(site, litTree, x, 3.9);
  for (const [x, z] of [
    [3.8, 1.1],
    [3.8, 2.4],
    [-3.9, -2],
    [-3.9, 0],
    [-3.9, 2],
  ])
    put(site, litTree, x, z);
  for (const x of [-7.2, -3.6, 0.1, 3.7, 7.4]) streetLamp(site, x, 4.2, '#ffe0a0');
  for (const [x, color] of [
    [-2.4, NEONS[0]],
    [2.6, NEONS[1]],
  ] as const)
    glows.push({ x, z: STREET_Z + 0.4, radius: 2, color });
}

export const place: Place = {
  hour: { sun: 0xf0ecff, sky: 0xe8e0ff, tint: 0x6460a8, shadow: { x: 0.3, z: 0.2 }, shade: '#08042c' },
  land: 0x1c1c40,
  asphalt: 0x3c4068,
  kerb: 0xff58d0,
  fleet: { cars: ['police', 'coupe', 'sedan', 'coupe', 'police', 'beetle'], trucks: ['band', 'limousine'] },
  traffic: { model: 'taxi', color: 0xb09850, z: STREET_Z + 0.45 },
  paintGround: (pen, random) => strokes(pen, random, ['#2c2c5c', '#141434'], 200, 0.4),
  build,
  emblem: (model, random) => model.group({ scale: 0.7 }, () => block(3, random.pick(NEONS))(model, random)),
  trim: litTree,
};

export const vehicles = {
  police: () =>
    car((model) => {
      cabin(model, -0.06, 1.12, 0.58);
      model.box([0.5, 0.02, 0.5], WHITE, { at: [-0.06, 0.65, 0] });
      for (const side of BOTH_SIDES)
        model.box([0.16, 0.09, 0.22], side > 0 ? 0x2060ff : 0x60e0ff, { at: [-0.06, 0.67, side * 0.12], round: 0.03 });
      for (const turn of [0, 1.05])
        model.post([0.13, 0.13, 0.01], 0xffd84a, { sides: 3, at: [0.67, 0.39, 0], turn: [0, turn, 0] });
    }),
  coupe: () =>
    car((model) => {
      cabin(model, -0.2, 1.1, 0.45, 0.35, 0.22);
      model.box([0.3, 0.07, 0.24], TRIM, { at: [0.55, 0.38, 0], round: 0.03 });
      for (const side of BOTH_SIDES) model.box([1.5, 0.02, 0.04], 0xc8ffff, { at: [0, 0.385, side * 0.33] });
    }),
  limousine: () =>
    truck((model) => {
      cabin(model, -0.1, 2, 0.8);
      for (const x of [-0.55, 0.3]) {
        model.box([0.42, 0.015, 0.38], CHROME, { at: [x, 0.65, 0] });
        model.box([0.35, 0.02, 0.31], GLASS, { at: [x, 0.65, 0] });
      }
    }),
  band: () =>
    truck((model) => {
      truckCab(model);
      model.box([1.9, 0.38, 0.8], WHITE, { ...PAINT, at: [-0.44, 0.33, 0], round: 0.05 });
      for (const x of [-1, -0.44, 0.12])
        for (const [layer, color] of [CHROME, TRIM, 0x70f0ff].entries())
          model.post([0.23 - layer * layer * 0.04, 0.23 - layer * layer * 0.04, 0.02], color, {
            at: [x, 0.71 + layer * 0.01, 0],
          });
    }),
};
