import type { Mason } from './mason';

export function palm(model: Mason): void {
  let [x, y] = [0, -0.1];
  for (let ring = 0; ring < 4; ring++) {
    model.block([0.17 - ring * 0.014, 0.42, 0.17 - ring * 0.014], ring % 2 ? 0xa8703e : 0x8d5a30, [x, y, 0]);
    x += ring * 0.04;
    y += 0.42;
  }
  for (let frond = 0; frond < 6; frond++) {
    model.group({ at: [x - 0.1, y, 0], turn: [0, frond * 1.05, 0] }, () => {
      const color = frond % 2 ? 0x58b85c : 0x369a52;
      model.box([0.24, 0.42, 0.07], color, { turn: [1.25, 0, 0] });
      model.box([0.24, 0.42, 0.07], color, { at: [0, 0.14, 0.38], turn: [2.1, 0, 0], taper: [0.2, 1] });
    });
  }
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

export function shrub(model: Mason): void {
  for (const [x, z, height] of [
    [0, 0, 0.36],
    [0.09, 0.04, 0.26],
    [-0.07, 0.07, 0.22],
  ]) {
    model.block([0.06, height, 0.06], x ? 0x9bbb5a : 0x74a850, [x, -0.08, z]);
  }
}

export function tree(model: Mason): void {
  model.drum([0.07, 0.05, 0.4], 0x7a4a2a, [0, 0, 0], 4);
  model.ball(0.37, 0x3f9f4c, { at: [0, 0.68, 0], detail: 0 });
  model.ball(0.24, 0x6cc058, { at: [0.18, 0.5, 0.2], detail: 0 });
}

export function pine(model: Mason, colors: readonly number[]): void {
  model.block([0.1, 0.2, 0.1], 0x6a3c22);
  for (const [level, color] of colors.entries())
    model.drum([0.38 - level * 0.09, 0, 0.5], color, [0, 0.16 + level * 0.27, 0], 5);
}

export function wildFlowers(model: Mason): void {
  for (const [index, color] of [0xffffff, 0xffd84a, 0xff8fb1].entries())
    model.block([0.07, 0.07, 0.07], color, [0.15 * Math.cos(index * 2.3), 0, 0.15 * Math.sin(index * 2.3)]);
}
