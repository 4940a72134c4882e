import { type Mason, PAINT } from './mason';

const { cream, white, wood, dark, red, gold, paleGold, deepGold, blue, navy, sky } = PAINT;

export function goldKeep(model: Mason): void {
  model.plot(0xb8743c);
  const roof = model.stack(
    [0, 0.05, 0],
    [
      [0.7, 0.14, deepGold],
      [0.62, 0.6, gold],
      [0.72, 0.12, gold],
    ],
  );
  model.block([0.54, 0.01, 0.54], 0xc9791a, [0, roof, 0]);
  model.battlements(0.72, 3, paleGold, [0, roof, 0]);
  model.allRound(() => {
    model.block([0.26, 0.36, 0.06], paleGold, [0, 0.05, 0.34]);
    model.arch([0.16, 0.28], wood, [0, 0.05, 0.37]);
    for (const x of [-0.2, 0.2]) model.arch([0.08, 0.18], dark, [x, 0.46, 0.31]);
    model.pane([0.14, 0.26], red, [0, 0.5, 0.315]);
  });
  model.flag(red, [0, model.stack([0, roof, 0], [[0.22, 0.16, gold]]), 0], 0.42);
}

export function blueDome(model: Mason): void {
  const [tile, light, deep] = [0x14a8d4, 0x4fd2ee, 0x0d6fae];
  model.plot(0x9fe0e4);
  const roof = model.stack(
    [0, 0.05, 0],
    [
      [0.74, 0.08, white],
      [0.68, 0.48, tile],
      [0.74, 0.06, white],
    ],
  );
  model.allRound(() => {
    model.block([0.28, 0.56, 0.05], white, [0, 0.05, 0.36]);
    model.arch([0.17, 0.42], navy, [0, 0.08, 0.385]);
    for (const x of [-0.24, 0.24]) model.arch([0.09, 0.24], cream, [x, 0.24, 0.34]);
    model.stack(
      [0.31, roof, 0.31],
      [
        [0.1, 0.16, white],
        [0.06, 0.07, gold],
      ],
    );
  });
  let y = model.stack([0, roof, 0], [[0.4, 0.14, deep]]);
  // Two crossed blocks make each course of the dome round.
  for (const [course, side] of [0.5, 0.6, 0.6, 0.52, 0.38, 0.2].entries()) {
    for (const [width, depth] of [
      [1, 0.62],
      [0.62, 1],
      [0.84, 0.84],
    ]) {
      model.block([side * width, 0.11, side * depth], course % 2 ? tile : light, [0, y, 0]);
    }
    y += 0.11;
  }
  model.stack(
    [0, y, 0],
    [
      [0.09, 0.08, gold],
      [0.04, 0.16, gold],
    ],
  );
}

export function castle(model: Mason): void {
  model.plot(0x5d7fd6);
  const walk = model.stack([0, 0.05, 0], [[0.66, 0.52, paleGold]]);
  model.battlements(0.66, 5, gold, [0, walk, 0]);
  model.allRound(() => {
    model.arch([0.24, 0.38], gold, [0, 0.05, 0.33]);
    model.arch([0.16, 0.3], wood, [0, 0.05, 0.334]);
    const top = model.stack(
      [0.29, 0.05, 0.29],
      [
        [0.22, 0.72, cream],
        [0.25, 0.05, gold],
      ],
    );
    model.spire(0.25, 0.36, [blue, 0x4a7df5], [0.29, top, 0.29], 3);
    for (const x of [-0.29, 0.29]) model.arch([0.07, 0.16], navy, [x, 0.5, 0.4]);
    model.arch([0.12, 0.26], navy, [0, 0.98, 0.17]);
  });
  const top = model.stack(
    [0, walk, 0],
    [
      [0.34, 0.78, cream],
      [0.42, 0.07, gold],
    ],
  );
  model.flag(red, [0, model.spire(0.4, 0.5, [blue, 0x4a7df5], [0, top, 0]), 0], 0.28);
}

/** One storey-banded shaft of a tower. Returns the height of its top. */
function shaft(
  model: Mason,
  base: number,
  side: number,
  floors: number,
  [wall, glass, trim]: readonly number[],
): number {
  const storey = 0.17;
  model.allRound(() => {
    for (let floor = 0; floor < floors; floor++) {
      for (const x of [-1, 1])
        model.pane([side * 0.33, 0.1], glass, [x * side * 0.21, base + 0.04 + floor * storey, side / 2]);
    }
    model.block([0.045, floors * storey + 0.1, 0.045], trim, [side / 2, base, side / 2]);
  });
  return model.stack(
    [0, base, 0],
    [
      [side, floors * storey, wall],
      [side + 0.02, 0.04, trim],
      [side - 0.07, 0.008, wall],
    ],
  );
}

export function skyscraper(model: Mason): void {
  const paints = [navy, sky, 0xdbe8ff];
  model.plot(0x33406e);
  model.allRound(() => {
    model.pane([0.3, 0.17], sky, [0, 0.05, 0.36]);
    model.block([0.38, 0.03, 0.07], gold, [0, 0.23, 0.38]);
  });
  let y = model.stack([0, 0.05, 0], [[0.72, 0.24, 0x2450b8]]);
  for (const [side, floors] of [
    [0.58, 6],
    [0.42, 3],
  ])
    y = shaft(model, y, side, floors, paints);
  model.stack(
    [0, y, 0],
    [
      [0.24, 0.12, blue],
      [0.14, 0.1, gold],
      [0.04, 0.34, white],
      [0.07, 0.07, red],
    ],
  );
}

export function sunSpire(model: Mason): void {
  const paints = [gold, blue, paleGold];
  model.plot(0x8a3fb8);
  model.allRound(() => {
    model.arch([0.22, 0.26], navy, [0, 0.05, 0.35]);
    const top = model.stack(
      [0.33, 0.05, 0.33],
      [
        [0.15, 0.62, white],
        [0.18, 0.05, deepGold],
      ],
    );
    model.spire(0.15, 0.3, [gold, paleGold], [0.33, top, 0.33], 3);
  });
  let y = model.stack([0, 0.05, 0], [[0.7, 0.32, deepGold]]);
  for (const [side, floors] of [
    [0.54, 4],
    [0.4, 3],
    [0.27, 2],
  ])
    y = shaft(model, y, side, floors, paints);
  y = model.spire(0.22, 0.27, [gold, paleGold], [0, y, 0], 3);
  // The sun faces the camera.
  model.group({ at: [0, y + 0.2, 0], turn: [0, Math.PI / 4, 0] }, () =>
    model.group({ turn: [-0.9, 0, 0] }, () => {
      for (let ray = 0; ray < 4; ray++) {
        model.group({ turn: [0, 0, (ray * Math.PI) / 4] }, () =>
          model.block([0.055, 0.5, 0.03], 0xff8a1e, [0, -0.25, 0]),
        );
      }
      model.ball(0.15, 0xfff2a8, { flat: true });
    }),
  );
}
