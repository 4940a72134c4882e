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
  lawn(model, 0x8a5530, 0xb4e070);
  for (const [x, z, trunk] of [
    [-0.02, -0.18, 0.34],
    [0.21, 0.12, 0.2],
    [-0.2, 0.14, 0.2],
  ]) {
    model.block([0.06, trunk, 0.06], wood, [x, 0.08, z]);
    model.ball(0.2, 0x229a4c, { at: [x, trunk + 0.22, z], detail: 0 });
    for (const [dx, dy, dz] of [
      [0.12, 0.02, 0.09],
      [-0.08, -0.02, 0.14],
      [-0.01, 0.13, 0.02],
    ])
      model.block([0.075, 0.075, 0.075], 0xff8a1e, [x + dx, trunk + 0.22 + dy, z + dz]);
  }
}

export function park(model: Mason): void {
  lawn(model, white, 0x58b84c);
  model.block([0.16, 0.012, 0.7], 0xf6dfae, [0.14, 0.085, 0]);
  model.block([0.11, 0.5, 0.11], wood, [-0.06, 0.08, -0.06]);
  for (const [radius, color, at] of [
    [0.3, 0xf76fa8, [-0.06, 0.78, -0.06]],
    [0.2, 0xe44c90, [0.2, 0.62, -0.08]],
    [0.19, 0xff9cc4, [-0.26, 0.64, 0.06]],
  ] as const)
    model.ball(radius, color, { at, detail: 0 });
  model.block([0.26, 0.08, 0.1], red, [-0.08, 0.09, 0.28]);
  model.block([0.26, 0.17, 0.03], red, [-0.08, 0.09, 0.22]);
  model.block([0.03, 0.24, 0.03], PAINT.dark, [0.3, 0.08, 0.16]);
  model.lantern([0.09, 0.09, 0.09], PAINT.cream, [0.3, 0.32, 0.16]);
}

export function oasis(model: Mason): void {
  lawn(model, 0xf0b24c, 0x16b4dc);
  model.disc(0.24, 0x7fe6f2, [0.08, 0.09, 0.08]);
  model.drum([0.05, 0.15, 0.2], white, [0.1, 0.08, 0.1]);
  model.drum([0.03, 0.09, 0.2], 0x9ff0ff, [0.1, 0.28, 0.1], 6);
  model.group({ at: [-0.3, 0.14, -0.14], scale: [0.46, 0.52, 0.46] }, () => palm(model));
  model.group({ at: [0.26, 0.12, -0.26], scale: 0.36, turn: [0, 2, 0] }, () => palm(model));
}
