import { darker, lighter, type Part } from '@puzzle/three-kit/map';
import { block, castShadow, putAt, square, stack } from './blocks';

const [BARK, SNOW] = ['#a06a3c', '#f6f9ff'];

export const palm: Part = (s) => {
  castShadow(s, 8, 14);
  for (let course = 0; course < 3; course++) block(s, BARK, [4, 12], [course, -course / 2, course * 12]);
  const fronds: Part = () => {
    for (const [turn, color] of [
      [-52, '#2f9e57'],
      [-12, '#58c864'],
      [28, '#23864c'],
    ] as const) {
      for (const side of [-1, 1]) s.put(() => s.flat('M0 0 9-7l11 1 7 10-11-5z', color), 0, 0, side, turn * side);
    }
  };
  s.put(fronds, 3, -37);
};

export const tree =
  (leaves: string): Part =>
  (s) => {
    castShadow(s, 13, 9);
    stack(s, [
      [BARK, 4, 11],
      [leaves, 17, 13],
      [lighter(leaves, 0.1), 10, 6],
    ]);
  };

export const pine =
  (isSnowy: boolean): Part =>
  (s) => {
    castShadow(s, 12, 12);
    block(s, BARK, [4, 9]);
    for (const [course, side] of [19, 14.5, 10].entries()) {
      const color = isSnowy && course === 2 ? SNOW : lighter('#1f8a5c', course * 0.1);
      block(s, color, [side, 15], [0, 0, 8 + course * 11], course === 2 ? [0, 0] : [0.3, 0.3]);
    }
  };

export const rocks =
  (color: string): Part =>
  (s) => {
    castShadow(s, 16, 6);
    block(s, color, [15, 16], [-2, -2, 0], [0.75, 0.75]);
    block(s, darker(color, 0.08), [9, 7], [9, 3, 0], [0.8, 0.8]);
    block(s, lighter(color, 0.1), [6, 4], [-3, 11, 0]);
  };

export const reeds: Part = (s) => {
  s.line('M-7 0-11-19M-2 2-3-26M3 1 6-22M8 0l5-14', '#3f8f3a', 2);
  s.line('M-11-19l-1-5M-3-26v-6M6-22l1-5', '#8a4a24', 3.6);
};

export const garden: Part = (s) => {
  block(s, '#6cc458', [23, 4]);
  for (const [index, [u, v]] of [
    [-5, -5],
    [5, -5],
    [-5, 5],
    [5, 5],
  ].entries())
    block(s, ['#ff5d8f', '#ffd22e', '#fbf7f2', '#ff8a1e'][index], [5, 4], [u, v, 4]);
};

export const field =
  (crop: string): Part =>
  (s) => {
    s.flat(square(32), '#a8703c');
    for (const v of [-10, 0, 10]) block(s, crop, [28, 4, 6], [0, v, 0]);
  };

export const goat: Part = (s) => {
  castShadow(s, 9, 6);
  s.line('M-7-1v-6M-3-3v-5M3 4v-6M7 2v-6', '#5a3a2a', 2);
  block(s, '#fbf7f2', [14, 8, 7], [0, 0, 5]);
  block(s, '#fbf7f2', [7, 6, 5], [9, 0, 11]);
  s.line('M6-14l-3-6M10-15l-1-6M8-7v.1', '#5a3a2a', 1.8);
};

export const boat =
  (sail: string): Part =>
  (s) => {
    s.flat(square(34, [0, 0, -1], 15), '#ffffff', 0.35);
    block(s, '#b9642f', [22, 6, 7], [0, 0, 0], [1.3, 1.4]);
    s.line('M0-6v-32', '#5a3a2a', 1.5);
    s.flat('M2-37 18-3 2-10z', sail);
    s.flat('M-2-32-12-17-2-12z', '#fbf7f2');
  };

/** A patch of sand in the sea, with something on it. */
export const islet =
  (part: Part): Part =>
  (s) => {
    s.flat(square(42, [0, 0, -1]), '#c8fff0', 0.4);
    block(s, '#f6d896', [30, 5]);
    putAt(s, part, [0, 0, 5]);
  };

export const coral: Part = (s) => {
  s.flat(square(24), '#c8fff0', 0.35);
  block(s, '#ff7a8a', [5, 15], [-3, -2, 0]);
  block(s, '#ffb04a', [5, 9], [5, -2, 0]);
  block(s, '#c88aff', [5, 7], [-1, 6, 0]);
};

export const balloon =
  (color: string): Part =>
  (s) => {
    block(s, BARK, [6, 5]);
    s.line('M-6-5l-3-11M6-5l3-11', '#5a3a2a', 0.8);
    stack(
      s,
      [9, 16, 21, 21, 15].map((side, index) => [index % 2 ? '#fff1d0' : color, side, 7] as const),
      [0, 0, 14],
    );
  };
