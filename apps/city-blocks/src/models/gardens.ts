// The second chain. Its plots are round, where a building's is square.
import type { Triple } from '@puzzle/three-kit';
import { type Mason, PAINT } from './mason';
import { palm } from './plants';

const { white, wood, gold, red } = PAINT;

function lawn(model: Mason, edge: number, grass: number): void {
  model.drum([0.45, 0.44, 0.08], edge, [0, 0, 0], 10);
  model.disc(0.38, grass, [0, 0.085, 0], 10);
}

function flower(model: Mason, color: number, [x, y, z]: Triple): void {
  model.block([0.04, y, 0.04], 0x2f8f48, [x, 0.08, z]);
  model.block([0.24, 0.05, 0.1], color, [x, y + 0.06, z]);
  model.block([0.1, 0.052, 0.24], color, [x, y + 0.06, z]);
  model.block([0.08, 0.04, 0.08], color === gold ? wood : gold, [x, y + 0.1, z]);
}

export function garden(model: Mason): void {
  lawn(model, 0x58b04e, 0x6e4529);
  flower(model, 0xff4f8b, [-0.13, 0.28, -0.13]);
  flower(model, gold, [0.2, 0.16, -0.12]);
  flower(model, white, [-0.13, 0.14, 0.2]);
  flower(model, 0xff4f8b, [0.16, 0.07, 0.17]);
}

export function grove(model: Mason): void {
  lawn(model, 0x8a5530, 0x9ad566);
  for (const [x, z, trunk] of [
    [-0.14, -0.14, 0.42],
    [0.22, -0.05, 0.2],
    [-0.05, 0.22, 0.16],
  ]) {
    model.stack(
      [x, 0.08, z],
      [
        [0.08, trunk, wood],
        [0.33, 0.26, 0x187a44],
        [0.22, 0.09, 0x2c9a55],
      ],
    );
    for (const [dx, dy, dz] of [
      [0.15, 0.07, 0.04],
      [-0.05, 0.12, 0.15],
      [0.07, 0.3, 0.05],
    ])
      model.block([0.085, 0.085, 0.085], 0xff8a1e, [x + dx, 0.08 + trunk + dy, z + dz]);
  }
}

export function park(model: Mason): void {
  lawn(model, white, 0x6cc45a);
  model.block([0.16, 0.012, 0.74], 0xf6dfae, [0.14, 0.085, 0]);
  model.block([0.14, 0.6, 0.14], wood, [-0.1, 0.08, -0.1]);
  for (const [side, height, color, at] of [
    [0.54, 0.32, 0xff8fbb, [-0.1, 0.66, -0.1]],
    [0.34, 0.16, 0xffc2da, [-0.1, 0.98, -0.1]],
    [0.28, 0.24, 0xf56fa4, [0.2, 0.56, -0.2]],
    [0.28, 0.24, 0xffa9ca, [-0.22, 0.58, 0.18]],
  ] as const)
    model.block([side, height, side], color, at);
  model.block([0.26, 0.08, 0.1], red, [-0.08, 0.09, 0.28]);
  model.block([0.26, 0.17, 0.03], red, [-0.08, 0.09, 0.22]);
  model.block([0.03, 0.3, 0.03], PAINT.dark, [0.3, 0.08, 0.12]);
  model.lantern([0.09, 0.09, 0.09], PAINT.cream, [0.3, 0.38, 0.12]);
}

export function oasis(model: Mason): void {
  lawn(model, 0xf0b24c, 0x16b4dc);
  model.disc(0.24, 0x7fe6f2, [0.08, 0.09, 0.08]);
  model.drum([0.05, 0.15, 0.2], white, [0.1, 0.08, 0.1]);
  model.drum([0.03, 0.09, 0.2], 0x9ff0ff, [0.1, 0.28, 0.1], 6);
  model.group({ at: [-0.26, 0.14, -0.2], scale: [0.66, 0.76, 0.66] }, () => palm(model));
  model.group({ at: [0.22, 0.12, -0.3], scale: 0.44, turn: [0, 2, 0] }, () => palm(model));
  model.group({ at: [-0.3, 0.12, 0.22], scale: 0.38, turn: [0, 4, 0] }, () => palm(model));
}
