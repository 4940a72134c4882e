import { type Mason, PAINT } from './mason';

const STONE = [0xf3d9a8, 0xe6c08a];

export function palm(model: Mason): void {
  let [x, y] = [0, -0.1];
  for (let ring = 0; ring < 7; ring++) {
    model.block([0.17 - ring * 0.008, 0.24, 0.17 - ring * 0.008], ring % 2 ? 0xa8703e : 0x8d5a30, [x, y, 0]);
    x += ring * 0.014;
    y += 0.24;
  }
  for (let frond = 0; frond < 7; frond++) {
    model.group({ at: [x, y, 0], turn: [0, frond * 0.9, 0] }, () => {
      const color = frond % 2 ? 0x58b85c : 0x369a52;
      for (const [step, drop] of [0, 0.07, 0.03, -0.1].entries()) {
        model.block([0.2, 0.09, [0.13, 0.22, 0.2, 0.11][step]], color, [0.1 + step * 0.18, drop + frond * 0.004, 0]);
      }
    });
  }
  model.block([0.13, 0.13, 0.13], 0x7ccb62, [x, y + 0.06, 0]);
}

export function cactus(model: Mason): void {
  const green = 0x4c9f68;
  model.block([0.18, 0.85, 0.18], green, [0, -0.1, 0]);
  for (const [side, y] of [
    [-1, 0.22],
    [1, 0.36],
  ]) {
    model.block([0.2, 0.12, 0.12], green, [side * 0.17, y, 0]);
    model.block([0.12, 0.3, 0.125], 0x62b87a, [side * 0.24, y, 0]);
  }
  model.block([0.09, 0.07, 0.09], 0xff7c9c, [0, 0.75, 0]);
}

export function rocks(model: Mason): void {
  model.box([0.46, 0.4, 0.4], 0xc9825a, { at: [0, -0.1, 0], taper: [0.8, 0.8] });
  model.box([0.26, 0.26, 0.26], 0xdc9c70, { at: [0.3, -0.1, 0.2], taper: [0.8, 0.8], turn: [0, 0.4, 0] });
  model.box([0.13, 0.18, 0.13], 0xc9825a, { at: [-0.1, -0.1, 0.38] });
}

export function shrub(model: Mason): void {
  for (const [x, z, height] of [
    [0, 0, 0.36],
    [0.09, 0.04, 0.26],
    [-0.07, 0.07, 0.22],
  ]) {
    model.block([0.06, height, 0.06], x ? 0x9bbb5a : 0x74a850, [x, -0.08, z]);
  }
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

/** It walks toward +X. Its legs are drawn apart, so that they can swing. */
export function camel(model: Mason): void {
  const hide = 0xc98d4e;
  model.block([0.5, 0.2, 0.2], hide, [0, 0.28, 0]);
  model.block([0.24, 0.2, 0.23], PAINT.red, [-0.02, 0.36, 0]);
  model.block([0.14, 0.08, 0.15], 0x1aa59a, [-0.02, 0.56, 0]);
  model.block([0.1, 0.36, 0.1], hide, [0.28, 0.34, 0]);
  model.block([0.2, 0.1, 0.11], 0xdba566, [0.34, 0.66, 0]);
}

/** It hangs from the origin. */
export function camelLeg(model: Mason): void {
  model.block([0.06, 0.32, 0.06], 0xa8703e, [0, -0.32, 0]);
}
