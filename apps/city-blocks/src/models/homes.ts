import { type Mason, PAINT } from './mason';

const { cream, white, wood, dark, red, leaf } = PAINT;

export function tent(model: Mason): void {
  model.plot(0xcfdc8c);
  model.box([0.7, 0.56, 0.6], 0x34b45c, { at: [-0.03, 0.05, -0.06], taper: [0.04, 1] });
  for (const z of [-0.3, 0.18]) model.box([0.72, 0.575, 0.08], cream, { at: [-0.03, 0.05, z], taper: [0.04, 1] });
  model.box([0.62, 0.5, 0.02], cream, { at: [-0.03, 0.05, 0.24], taper: [0.02, 1] });
  model.box([0.3, 0.38, 0.02], dark, { at: [-0.03, 0.05, 0.25], taper: [0.02, 1] });
  model.block([0.04, 0.03, 0.64], 0xd99a55, [-0.03, 0.6, -0.06]);
  model.block([0.2, 0.012, 0.15], red, [-0.03, 0.05, 0.3]);
  model.block([0.13, 0.04, 0.13], wood, [0.29, 0.05, 0.31]);
  model.lantern([0.08, 0.09, 0.08], 0xff8a1e, [0.29, 0.09, 0.31]);
}

export function house(model: Mason): void {
  model.plot(0xd9a56b);
  model.block([0.6, 0.46, 0.56], 0xf6dcae, [0, 0.05, -0.02]);
  model.block([0.62, 0.06, 0.58], 0x8a5530, [0, 0.05, -0.02]);
  for (let step = 0; step < 4; step++) {
    const y = 0.5 + step * 0.075;
    model.block([0.68, 0.075, 0.62 - step * 0.17], step % 2 ? 0xb8642f : 0x9a4c26, [0, y, -0.02]);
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
    model.pane([0.18, 0.18], wood, [x, 0.17, z]);
    model.window([0.12, 0.12], 0x3d6f9c, [x, 0.2, z + 0.004]);
  };
  window(0.14, 0.26);
  model.group({ turn: [0, Math.PI / 2, 0] }, () => {
    window(-0.11, 0.3);
    window(0.15, 0.3);
  });
  model.block([0.12, 0.11, 0.1], leaf, [0.31, 0.05, 0.33]);
}

/** Three flights of coral flats that step down to the right, with a terrace on each. */
export function apartments(model: Mason): void {
  const [coral, glass, storey] = [0xec4444, 0x28406e, 0.25];
  model.plot(0xe4d9d2);
  for (const [index, floors] of [4, 3, 2].entries()) {
    const [x, top] = [(index - 1) * 0.24, 0.05 + floors * storey];
    model.block([0.24, floors * storey, 0.54], index === 1 ? 0xf85c50 : coral, [x, 0.05, -0.04]);
    model.block([0.25, 0.04, 0.57], index === 1 ? 0xff9078 : 0xff6a5c, [x, top, -0.04]);
    for (let floor = 0; floor < floors; floor++) {
      const y = 0.05 + floor * storey;
      for (const turn of [0, Math.PI])
        model.group({ at: [x, y, -0.04], turn: [0, turn, 0] }, () =>
          model.window([0.12, 0.13], glass, [0, 0.06, 0.27]),
        );
      if (floor) model.block([0.18, 0.025, 0.04], white, [x, y, 0.26]);
      if (index === 2 || floor === floors - 1)
        model.group({ at: [x, y, -0.04], turn: [0, Math.PI / 2, 0] }, () => {
          for (const along of [-0.14, 0.14]) model.window([0.15, 0.12], glass, [along, 0.08, 0.12]);
        });
    }
    if (index) model.block([0.11, 0.1, 0.11], leaf, [x, top + 0.04, 0.25 - index * 0.2]);
    else model.drum([0.075, 0.075, 0.15], cream, [x, top + 0.04, -0.18], 6);
  }
}
