import { type Mason, PAINT } from './mason';

const { cream, white, wood, dark, red, leaf } = PAINT;

export function tent(model: Mason): void {
  model.plot(0xcfdc8c);
  model.box([0.7, 0.56, 0.6], 0x2f9e57, { at: [-0.03, 0.05, -0.06], taper: [0.04, 1] });
  for (const z of [-0.3, 0.18]) model.box([0.72, 0.575, 0.08], cream, { at: [-0.03, 0.05, z], taper: [0.04, 1] });
  model.box([0.62, 0.5, 0.02], cream, { at: [-0.03, 0.05, 0.24], taper: [0.02, 1] });
  model.box([0.3, 0.38, 0.02], dark, { at: [-0.03, 0.05, 0.25], taper: [0.02, 1] });
  model.block([0.04, 0.04, 0.72], wood, [-0.03, 0.6, -0.06]);
  model.block([0.2, 0.012, 0.15], red, [-0.03, 0.05, 0.3]);
  model.stack(
    [0.28, 0.05, 0.31],
    [
      [0.1, 0.09, 0xc9713f],
      [0.06, 0.04, 0x8e4429],
    ],
  );
}

export function house(model: Mason): void {
  model.plot(0xd9a56b);
  model.block([0.6, 0.46, 0.56], 0xb97a45, [0, 0.05, -0.02]);
  model.block([0.62, 0.06, 0.58], 0x8a5530, [0, 0.05, -0.02]);
  for (let step = 0; step < 4; step++) {
    const y = 0.48 + step * 0.085;
    model.block([0.68, 0.085, 0.68 - step * 0.18], step % 2 ? 0x9c4f2c : 0x823d22, [0, y, -0.02]);
  }
  model.stack(
    [0.17, 0.6, -0.17],
    [
      [0.12, 0.3, cream],
      [0.07, 0.012, dark],
    ],
  );
  model.arch([0.17, 0.3], dark, [-0.13, 0.05, 0.272]);
  model.block([0.22, 0.03, 0.1], cream, [-0.13, 0.05, 0.32]);
  const window = (x: number, z: number): void => {
    model.pane([0.18, 0.18], cream, [x, 0.17, z]);
    model.pane([0.12, 0.12], 0xffd75e, [x, 0.2, z + 0.004]);
  };
  window(0.14, 0.26);
  model.group({ turn: [0, Math.PI / 2, 0] }, () => {
    window(-0.11, 0.3);
    window(0.15, 0.3);
  });
  model.block([0.12, 0.11, 0.1], leaf, [0.31, 0.05, 0.33]);
}

export function apartments(model: Mason): void {
  const glass = 0x2b86c5;
  model.plot(0xcfd3dc);
  model.block([0.68, 0.62, 0.68], white, [0, 0.05, 0]);
  model.allRound(() => {
    model.block([0.66, 0.07, 0.05], white, [0.025, 0.67, 0.33]);
    model.block([0.7, 0.03, 0.03], 0xdfe3ea, [0, 0.35, 0.345]);
    for (const x of [-0.21, 0, 0.21]) {
      model.pane([0.12, 0.16], glass, [x, 0.44, 0.34]);
      if (x) model.pane([0.12, 0.16], glass, [x, 0.14, 0.34]);
    }
    model.arch([0.14, 0.24], 0x1d5f94, [0, 0.05, 0.34]);
  });
  model.block([0.6, 0.01, 0.6], 0xe6dcd2, [0, 0.67, 0]);
  model.stack(
    [-0.11, 0.67, -0.11],
    [
      [0.44, 0.38, white],
      [0.48, 0.05, white],
      [0.36, 0.008, 0xdfe3ea],
    ],
  );
  model.allRound(() => {
    for (const x of [-0.1, 0.1]) model.pane([0.12, 0.17], glass, [x, 0.12, 0.22]);
  }, [-0.11, 0.67, -0.11]);
  model.stack([-0.17, 1.1, -0.17], [[0.15, 0.12, 0x58b4ea]]);
  for (let stripe = 0; stripe < 5; stripe++) {
    model.block([0.05, 0.03, 0.1], stripe % 2 ? white : red, [(stripe - 2) * 0.05, 0.3, 0.39]);
  }
  for (const [x, z] of [
    [0.22, 0.22],
    [0.22, -0.15],
  ])
    model.stack(
      [x, 0.68, z],
      [
        [0.08, 0.05, 0xc9713f],
        [0.11, 0.09, leaf],
      ],
    );
}
