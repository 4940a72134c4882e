// The board's buildings, each on a foot 24 units wide.
import type { Part, Sketch } from '@puzzle/three-kit/map';
import { block, castShadow, doorway, type Foot, openings, putAt, square, stack } from './blocks';

const [CREAM, WHITE, DARK, RED, GOLD, LIT] = ['#fff1d0', '#fbf7f2', '#4a2a1c', '#e8483c', '#ffc83d', '#ffe27a'];

const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

const flag: Part = (s) => {
  s.line('M0 0v-15', DARK, 1.3);
  s.flat('M0-15l10 3-10 4z', RED);
};

const lit = (s: Sketch, windows: string, color = LIT): void => s.bright(() => s.flat(windows, color));

export const tent: Part = (s) => {
  castShadow(s, 22, 5);
  for (const [index, v] of [-8, -4, 0, 4, 8].entries())
    block(s, index % 2 ? CREAM : '#3fbf6c', [22, 21, 4], [0, v, 0], [0, 1]);
  s.flat(doorway(20, [18, 17], 0), CREAM);
  s.flat(doorway(20, [9, 13], 0), DARK);
};

export const house =
  (roof = '#d9573a'): Part =>
  (s) => {
    castShadow(s, 21, 8);
    block(s, '#e3a868', [20, 16]);
    lit(s, openings(20, [4, 5], 2, [7]));
    s.flat(doorway(20, [5, 10]), DARK);
    for (let course = 0; course < 3; course++) block(s, roof, [24, 4, 24 - course * 8], [0, 0, 15 + course * 4]);
    block(s, CREAM, [4, 7], [6, 0, 27]);
  };

export const apartments: Part = (s) => {
  castShadow(s, 22, 12);
  const roof = stack(s, [
    ['#ff9d8a', 22, 36],
    [WHITE, 24, 3],
  ]);
  s.flat(openings(22, [22, 1.5], 1, [12, 24]), WHITE);
  lit(s, openings(22, [3.5, 6], 3, [3, 15, 27]), '#fff6d8');
  block(s, '#58b4ea', [8, 7], [-3, -3, roof]);
  block(s, '#58b85c', [5, 4], [6, 6, roof]);
};

export const goldKeep: Part = (s) => {
  castShadow(s, 23, 13);
  const roof = stack(s, [
    ['#e39a1e', 24, 5],
    [GOLD, 20, 27],
    [GOLD, 25, 5],
  ]);
  s.flat(doorway(22, [7, 15]) + openings(20, [3, 7], 2, [19]), '#7a3c14');
  for (const [u, v] of CORNERS) block(s, '#ffdf70', [6, 6], [u * 9.5, v * 9.5, roof]);
  putAt(s, flag, [0, 0, roof], 1.5);
};

export const blueDome: Part = (s) => {
  castShadow(s, 24, 13);
  const roof = stack(s, [
    [WHITE, 24, 22],
    ['#14a8d4', 26, 3],
  ]);
  s.flat(openings(24, [4, 12], 3, [4]), '#1d4f94');
  const courses = [14, 19, 18, 13, 7].map((side, index) => [index % 2 ? '#14a8d4' : '#3fcbea', side, 5] as const);
  stack(s, [...courses, [GOLD, 2, 9]], [0, 0, roof]);
};

function turret(s: Sketch, side: number, height: number, [u, v, z]: Foot): void {
  block(s, '#e4dcf0', [side, height], [u, v, z]);
  block(s, '#3563dd', [side + 3, side * 1.7], [u, v, z + height], [0, 0]);
}

export const castle: Part = (s) => {
  castShadow(s, 26, 14);
  turret(s, 7, 30, [-10, -10, 0]);
  block(s, '#cfc6e0', [22, 22]);
  s.flat(doorway(22, [7, 14]), DARK);
  turret(s, 12, 30, [0, 0, 22]);
  lit(s, openings(12, [3, 7], 1, [41]));
  putAt(s, flag, [0, 0, 70]);
  for (const [u, v] of CORNERS.slice(1)) turret(s, 7, 28, [u * 10, v * 10, 0]);
};

export const skyscraper: Part = (s) => {
  castShadow(s, 22, 18);
  stack(s, [
    [WHITE, 24, 5],
    ['#2f66d8', 20, 46],
    [WHITE, 21, 2],
    ['#2f66d8', 15, 24],
    [WHITE, 10, 6],
    [RED, 1.5, 14],
  ]);
  lit(s, openings(20, [3.5, 5], 3, [9, 17, 25, 33, 41]) + openings(15, [3.5, 5], 2, [58, 66]), '#a8ecff');
};

export const sunSpire: Part = (s) => {
  castShadow(s, 26, 18);
  const top = stack(s, [
    [WHITE, 28, 7],
    [GOLD, 22, 26],
    [WHITE, 24, 3],
    [GOLD, 16, 24],
    [WHITE, 18, 3],
  ]);
  block(s, '#ffdf70', [11, 34], [0, 0, top], [0.2, 0.2]);
  s.flat(openings(22, [3, 17], 3, [11]) + openings(16, [3, 15], 2, [40]), '#d8641e');
  s.glow(0, -top - 40, 34, '#fff0a0', 0.9);
  s.bright(() => s.put(() => s.around(4, () => s.flat('M0-14 5-5H-5zM-7-7h7v7h-7z', '#fffbe0')), 0, -top - 40));
};

export const stall: Part = (s) => {
  castShadow(s, 18, 6);
  block(s, '#b97a45', [16, 7]);
  s.flat(square(5, [-3, 4, 8]) + square(5, [4, -2, 8]), '#ff8a1e');
  s.line('M-16-5v-15M16-5v-15M0 2v-15', DARK, 1.5);
  for (const [index, u] of [-7.5, -2.5, 2.5, 7.5].entries()) block(s, index % 2 ? CREAM : RED, [5, 3, 20], [u, 0, 20]);
};

export const lighthouse: Part = (s) => {
  castShadow(s, 20, 16);
  const bands = [20, 17, 16, 15, 14].map((side, index) => [index % 2 ? RED : WHITE, side, 13] as const);
  const top = stack(s, [...bands, [DARK, 18, 2]]);
  s.flat(doorway(20, [5, 10]), DARK);
  s.bright(() => block(s, LIT, [10, 10], [0, 0, top]));
  block(s, RED, [14, 10], [0, 0, top + 10], [0, 0]);
  s.glow(0, -top - 4, 32, '#fff0a0', 0.6);
};

export const windmill: Part = (s) => {
  castShadow(s, 22, 12);
  block(s, CREAM, [22, 38], [0, 0, 0], [0.65, 0.65]);
  block(s, '#c2542e', [18, 13], [0, 0, 38], [0, 0]);
  s.flat(doorway(21, [5, 10]), DARK);
  const sail: Part = () => {
    s.flat('M0-7h8v-21H0z', WHITE);
    s.line('M0 0v-28h8v21H0m0-7h8m-8-7h8', '#8a5530', 1.1);
  };
  s.put(() => s.around(4, sail), -8, -34, 1, 30);
};

export const lantern: Part = (s) => {
  castShadow(s, 4, 9);
  block(s, '#7a4a2c', [2.5, 26]);
  s.glow(0, -30, 20, LIT, 0.6);
  s.bright(() => block(s, LIT, [6, 7], [0, 0, 26]));
  block(s, '#c2542e', [9, 5], [0, 0, 33], [0, 0]);
};
