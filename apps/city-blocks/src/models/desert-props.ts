import { type Mason, PAINT } from './mason';

const STONE = [0xf3d9a8, 0xe6c08a];

export function rocks(model: Mason): void {
  model.box([0.46, 0.4, 0.4], 0xc9825a, { at: [0, -0.1, 0], taper: [0.8, 0.8] });
  model.box([0.26, 0.26, 0.26], 0xdc9c70, { at: [0.3, -0.1, 0.2], taper: [0.8, 0.8], turn: [0, 0.4, 0] });
  model.box([0.13, 0.18, 0.13], 0xc9825a, { at: [-0.1, -0.1, 0.38] });
}

export function pyramid(model: Mason): void {
  const top = model.spire(2.2, 1.9, STONE, [0, -0.1, 0], 8);
  model.block([0.16, 0.16, 0.16], PAINT.gold, [0, top, 0]);
  model.block([0.44, 0.5, 0.3], STONE[0], [0, -0.1, 1.02]);
  model.arch([0.22, 0.32], PAINT.dark, [0, 0, 1.17]);
}

export function ruin(model: Mason): void {
  model.block([1.5, 0.18, 0.5], STONE[1], [0, -0.1, 0]);
  for (const [x, height] of [
    [-0.55, 0.8],
    [0, 0.8],
    [0.55, 0.36],
  ]) {
    model.stack(
      [x, 0.08, 0],
      [
        [0.28, 0.08, STONE[0]],
        [0.19, height, 0xfff0d2],
      ],
    );
  }
  model.block([0.92, 0.15, 0.28], STONE[0], [-0.27, 0.96, 0]);
  model.box([0.4, 0.2, 0.19], 0xfff0d2, { at: [0.6, -0.03, 0.55], turn: [0, 0.6, 0] });
}
