import type { Triple } from '@puzzle/three-kit';
import { IcosahedronGeometry } from 'three';
import { type Mason, PAINT } from './mason';

const { white, wood, dark, red, gold, paleGold, deepGold, blue, navy, sky } = PAINT;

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
    for (const x of [-0.2, 0.2]) model.window([0.09, 0.18], dark, [x, 0.46, 0.31]);
    model.pane([0.14, 0.26], red, [0, 0.5, 0.315]);
  });
  model.flag(red, [0, roof, 0.04], 0.32);
}

/** The one round building: a white rotunda under an onion dome. */
export function blueDome(model: Mason): void {
  const sides = 12;
  model.plot(0x8fdce4);
  model.drum([0.38, 0.38, 0.07], 0x0d8fc4, [0, 0.05, 0], sides);
  model.drum([0.33, 0.33, 0.42], white, [0, 0.12, 0], sides);
  model.allRound(() => model.window([0.11, 0.25], 0x0d5f9e, [0, 0.18, 0.33]), [0, 0, 0], 8);
  model.drum([0.37, 0.37, 0.06], gold, [0, 0.52, 0], sides);
  const profile = [0.3, 0.39, 0.42, 0.38, 0.27, 0.12, 0.03];
  for (let course = 1; course < profile.length; course++) {
    const color = course % 2 ? 0x08b4e8 : 0x2cccf4;
    model.drum([profile[course - 1], profile[course], 0.13], color, [0, 0.45 + course * 0.13, 0], sides);
  }
  model.ball(0.07, gold, { at: [0, 1.4, 0], detail: 0 });
  model.drum([0.03, 0, 0.18], gold, [0, 1.43, 0], 4);
}

/** Five round towers with purple points. */
export function castle(model: Mason): void {
  const [stone, pale, slate] = [0xcfc8dc, 0xf4eef8, 0x352a5c];
  const tower = (radius: number, height: number, roof: number, [x, y, z]: Triple): number => {
    model.drum([radius, radius, height], pale, [x, y, z], 6);
    model.drum([radius * 1.35, 0, roof], 0x9038e0, [x, y + height, z], 6);
    model.allRound(() => model.window([radius * 0.55, 0.15], slate, [0, height - 0.24, radius * 0.87]), [x, y, z], 6);
    return y + height + roof;
  };
  model.plot(0x7a4cc4);
  const walk = model.stack([0, 0.05, 0], [[0.58, 0.46, stone]]);
  model.battlements(0.58, 5, pale, [0, walk, 0]);
  model.allRound(() => {
    model.arch([0.24, 0.36], gold, [0, 0.05, 0.29]);
    model.arch([0.16, 0.29], wood, [0, 0.05, 0.294]);
  });
  for (const x of [-0.27, 0.27]) for (const z of [-0.27, 0.27]) tower(0.125, 0.7, 0.42, [x, 0.05, z]);
  model.flag(gold, [0, tower(0.19, 0.82, 0.55, [0, walk, 0]) - 0.06, 0], 0.26);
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
        model.window([side * 0.33, 0.1], glass, [x * side * 0.21, base + 0.04 + floor * storey, side / 2]);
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
    model.window([0.3, 0.17], sky, [0, 0.05, 0.36]);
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

/** A white needle on flaring orange buttresses, which holds up a sun. */
export function sunSpire(model: Mason): void {
  const [orange, height, foot, tip] = [0xff7a14, 2.3, 0.56, 0.14];
  model.plot(deepGold);
  model.box([foot, height, foot], white, { at: [0, 0.05, 0], taper: [tip / foot, tip / foot] });
  model.allRound(() => {
    model.group({ at: [0, 0.05, foot / 2], turn: [-Math.atan((foot - tip) / 2 / height), 0, 0] }, () => {
      for (let floor = 0; floor < 9; floor++)
        model.window([0.26 - floor * 0.022, 0.13], 0xe05a10, [0, 0.08 + floor * 0.23, 0]);
    });
    model.group({ turn: [0, Math.PI / 4, 0] }, () =>
      model.box([0.11, 1.5, 0.24], orange, { at: [0, 0.05, 0.38], turn: [-0.13, 0, 0], taper: [0.4, 0.15] }),
    );
  });
  model.drum([0.16, 0.32, 0.1], orange, [0, 1.55, 0]);
  model.drum([0.32, 0.28, 0.05], gold, [0, 1.65, 0]);
  const y = model.stack([0, height, 0], [[0.2, 0.1, gold]]) + 0.12;
  // The sun faces the camera.
  model.group({ at: [0, y + 0.2, 0], turn: [0, 0.5, 0] }, () =>
    model.group({ turn: [-0.9, 0, 0] }, () => {
      for (let ray = 0; ray < 4; ray++) {
        model.group({ turn: [0, 0, (ray * Math.PI) / 4] }, () =>
          model.box([0.08, 0.68, 0.03], orange, { at: [0, -0.34, 0] }),
        );
      }
      model.surface(0.2, new IcosahedronGeometry(0.21, 1), 0xffd83a, { flat: true });
    }),
  );
}
