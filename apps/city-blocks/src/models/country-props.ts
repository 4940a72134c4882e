// What stands round the islands, river banks and mountains.
import { type Mason, PAINT } from './mason';

const { cream, white, wood, red } = PAINT;

export function lighthouse(model: Mason): void {
  for (let band = 0; band < 4; band++)
    model.drum([0.27 - band * 0.025, 0.245 - band * 0.025, 0.3], band % 2 ? red : white, [0, band * 0.3, 0]);
  model.drum([0.23, 0.23, 0.04], white, [0, 1.2, 0]);
  model.lantern([0.2, 0.36, 0.2], 0x7cc8f0, [0, 1.24, 0]);
  model.drum([0.15, 0, 0.2], red, [0, 1.6, 0]);
}

export function parasol(model: Mason): void {
  model.block([0.16, 0.01, 0.3], 0x2f8fe0, [0.14, 0, 0.1]);
  model.block([0.025, 0.36, 0.025], white);
  model.drum([0.24, 0.12, 0.06], red, [0, 0.32, 0]);
  model.drum([0.12, 0, 0.05], white, [0, 0.38, 0]);
}

/** Its sails are drawn apart, at a height of 1.05 and 0.36 in front. */
export function windmill(model: Mason): void {
  model.drum([0.38, 0.25, 1], cream, [0, 0, 0], 6);
  model.drum([0.32, 0, 0.42], red, [0, 1, 0], 6);
  model.lantern([0.14, 0.26, 0.06], wood, [0, 0, 0.31]);
}

/** It spans 2 along Z. */
export function bridge(model: Mason): void {
  for (let plank = -4; plank <= 4; plank++) {
    const [y, z] = [0.3 - 0.016 * plank ** 2, plank * 0.22];
    model.block([0.6, 0.07, 0.22], plank % 2 ? 0xd99a55 : 0xc4854a, [0, y, z]);
    if (plank % 2 === 0) for (const x of [-0.28, 0.28]) model.lantern([0.06, 0.2, 0.06], white, [x, y, z]);
  }
}

export function reeds(model: Mason): void {
  for (const [x, z, height] of [
    [0, 0, 0.42],
    [0.08, 0.04, 0.3],
    [-0.07, 0.05, 0.34],
  ]) {
    model.drum([0.025, 0.015, height], 0x5f9a3a, [x, 0, z], 3);
    model.drum([0.032, 0.032, 0.11], wood, [x, height, z], 4);
  }
}

export function lilies(model: Mason): void {
  model.disc(0.14, 0x4cb058, [0, 0.01, 0], 7);
  model.disc(0.09, 0x74c866, [0.2, 0.01, 0.1], 6);
  model.drum([0.03, 0.07, 0.06], 0xffa9ca, [0, 0.01, 0], 5);
}

export function crops(model: Mason, color: number): void {
  model.block([1.2, 0.03, 0.9], 0x8a5a34);
  for (let row = 0; row < 4; row++) model.block([1.08, 0.11, 0.12], color, [0, 0, row * 0.21 - 0.315]);
}

/** A peak of height 1, whose cap of another colour comes down in tongues to about `capShare` from the top. */
export function peak(model: Mason, radius: number, [rock, cap]: readonly number[], capShare = 0.36): void {
  const sides = 7;
  const corner = (index: number, drop: number): number[] => {
    const [angle, reach] = [
      (2 * Math.PI * index) / sides,
      radius * drop ** 0.85 * (1 + 0.18 * Math.sin(5 * (index % sides))),
    ];
    return [reach * Math.sin(angle), 1 - drop, reach * Math.cos(angle)];
  };
  const hem = (index: number): number[] => corner(index, capShare * ((index % sides) % 2 ? 1.25 : 0.8));
  const faces = (color: number, cornersOf: (side: number) => number[][]): void => {
    const points = Array.from({ length: sides }, (_, side) => cornersOf(side)).flat(2);
    model.triangles(points, color);
  };
  faces(cap, (side) => [[0, 1, 0], hem(side), hem(side + 1)]);
  faces(rock, (side) => [
    hem(side),
    corner(side, 1),
    corner(side + 1, 1),
    hem(side),
    corner(side + 1, 1),
    hem(side + 1),
  ]);
}

/** Rocks that fill a tile, 1 high. */
export function crag(model: Mason, colors: readonly number[]): void {
  model.group({ at: [-0.06, 0, -0.06] }, () => peak(model, 0.5, colors));
  model.group({ at: [0.22, 0, 0.14], turn: [0, 1, 0], scale: [1, 0.72, 1] }, () => peak(model, 0.32, colors, 0.25));
  model.group({ at: [-0.2, 0, 0.24], turn: [0, 2, 0], scale: [1, 0.55, 1] }, () =>
    peak(model, 0.28, [colors[0], colors[0]]),
  );
}

export function boulder(model: Mason, color: number): void {
  model.ball(0.2, color, { at: [0, 0.04, 0], detail: 0, scale: [1, 0.8, 1.2] });
  model.ball(0.11, color, { at: [0.22, 0.02, 0.12], detail: 0 });
}
