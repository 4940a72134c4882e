import { circle, darker, lighter, type Part, spaced } from '@puzzle/match3-view/map';
import { apple, banana, grapes, orange, pineapple } from './guests';
import { CHROME, CYAN, LIME, ORANGE, PINK, partyColor } from './lights';

const GLASS = '#d8f4ff';

/** A round slice, centred on the origin. */
export const slice =
  (color: string): Part =>
  (s) => {
    s.ball(0, 0, 20, color);
    s.dot(0, 0, 17.5, '#fff8e0');
    s.around(8, () => s.wash('M0-2-5.5-15Q0-17 5.5-15z', color, lighter(color, 0.5)));
  };

/** Half a round of watermelon that stands on its cut edge. */
export const melonArch: Part = (s) => {
  s.solid('M-60 0a60 60 0 0 1 120 0z', '#28a048');
  s.flat('M-55 0a55 55 0 0 1 110 0z', '#f0ffd0');
  s.wash('M-51 0a51 51 0 0 1 102 0z', '#ff3058', '#ff88a0');
  for (const turn of spaced(7, 24)) s.put(() => s.flat('M0-32c-5-8-2-10 0-10s5 2 0 10', '#381028'), 0, 0, 1, turn);
};

export const cocktail =
  (color: string): Part =>
  (s) => {
    s.shadow(28);
    s.tube('M4-70 22-132l18-5', '#ffffff', 4);
    s.line('M4-70 22-132l18-5', PINK, 4, 1, '5 5');
    s.put(slice(LIME), -38, -108, 0.9);
    s.turned('M26 0Q3-3 3-14L3-52Q44-62 44-106', GLASS);
    s.turned('M0-57Q37-64 39-96', color);
    s.dot(0, -96, 39, lighter(color, 0.5), 1, 6);
    s.line(`${circle(0, -106, 44, 7)}M-30-88q4 14 14 20`, '#ffffff', 2, 0.8);
    s.ball(12, -99, 7, '#f01838');
  };

export const juice =
  (color: string): Part =>
  (s) => {
    s.shadow(12);
    s.line('M2-26 6-44l8-2', '#ffffff', 2.4);
    s.turned('M9 0L12-32', GLASS);
    s.turned('M7.5-3L10-26', color);
    s.put(slice(ORANGE), -11, -32, 0.36);
  };

export const bottle =
  (color: string): Part =>
  (s) => {
    s.turned('M7 0L7-20Q2-24 2.5-34', color);
    s.flat('M-7-16H7v9H-7z', '#ffffff', 0.85);
  };

export const blender: Part = (s) => {
  s.shadow(36);
  s.turned('M32 0L24-38', CYAN);
  s.ball(0, -18, 9, '#ffffff');
  s.tube('M28-104c26 0 22 40-4 46', GLASS, 6);
  s.turned('M20-38L32-116', GLASS);
  s.turned('M17-42L26-98', PINK);
  s.line('M-20-86q22 12 40-2M-16-70q18 10 32-2M-12-55q14 7 24-1', '#ffc8e8', 2.4);
  s.put(banana, 12, -122, 0.8, 20);
  s.put(apple, -12, -120, 0.8, -14);
};

export const sundae: Part = (s) => {
  s.shadow(30);
  s.put(() => s.box(0, -50, 13, 50, '#e8a858'), 16, -84, 1, 24);
  for (const [x, y, color] of [
    [-20, -74, '#ff90c0'],
    [20, -74, '#98f0c0'],
    [0, -98, '#fff0c8'],
  ] as const)
    s.ball(x, y, 23, color);
  s.solid('M-19-110q19-22 38 0 0 10-6 5-4 14-10 2-6 8-10-1-10 6-12-6', '#783820');
  s.ball(0, -125, 7, '#f01838');
  s.turned('M24 0Q4-4 5-18Q34-30 44-68', GLASS);
  s.line('M-24-64-6-24M0-64v40M24-64 6-24', '#88b8e8', 1.4, 0.7);
};

export const iceCube =
  (inside?: Part): Part =>
  (s) => {
    s.shadow(26);
    s.solid('M-22-40l10-10h42L20-40z', '#e8fcff');
    s.solid('M20-40l10-10v40L20 0z', '#58b0e8');
    s.box(-1, -41, 43, 41, '#98e0ff', 4);
    if (inside) s.put(inside, -1, -18, 0.75);
    s.flat('M-22-40h42V0h-42z', '#c8f4ff', 0.3);
    s.line('M-16-24-6-35M-16-15 2-35', '#ffffff', 2, 0.8);
  };

const platter: Part = (s) => {
  s.shadow(44);
  s.disc(0, -4, 56, 13, '#f4f0ff');
};

export const jelly =
  (color: string): Part =>
  (s) => {
    platter(s);
    for (const [width, top, height] of [
      [21, -46, 44],
      [15, -76, 36],
    ])
      for (const x of [-1.5, 1.5, -0.55, 0.55])
        s.post(x * width, top + (Math.abs(x) < 1 ? 3 : 0), width * 1.2, height, color, 12);
    s.ball(0, -78, 12, '#fff8f0', 7);
    s.ball(0, -88, 6, '#f01838');
  };

export const doughnut =
  (color: string): Part =>
  (s) => {
    s.ball(0, -11, 25, '#e8a050', 13);
    s.ball(0, -15, 22, color, 9.5);
    s.dot(0, -16, 7, '#884018', 1, 2.8);
    s.line('M-16-16l3-1M-9-10h3M8-10l3-1M14-17l3 1M-4-22h3', '#ffffff', 1.6);
  };

export const doughnutTower: Part = (s) => {
  platter(s);
  for (const [index, [x, y]] of [
    [-25, -2],
    [25, -2],
    [-14, -22],
    [18, -24],
    [0, -44],
    [2, -64],
  ].entries())
    s.put(doughnut(lighter(partyColor(index), 0.3)), x, y, 1.1);
};

export const fruitBowl: Part = (s) => {
  s.shadow(38);
  s.put(pineapple, 0, -78, 1.5);
  for (const [fruit, x, y] of [
    [banana, 38, -58],
    [grapes, -36, -54],
    [orange, 14, -48],
    [apple, -12, -46],
  ] as const)
    s.put(fruit, x, y);
  s.turned('M24 0L14-8Q52-12 58-42', CYAN);
  s.line('M-46-30H50', '#ffffff', 5, 0.9, '0 13');
};

export const chocolateFountain: Part = (s) => {
  for (const [radius, y] of [
    [50, -8],
    [36, -46],
    [22, -82],
  ]) {
    s.turned(`M${radius} ${y}L${radius - 3} ${y - 30}Q${radius - 6} ${y - 40} 0 ${y - 42}`, '#884020');
    s.line(`M${-radius * 0.5} ${y - 30}v24M${radius * 0.2} ${y - 32}v20`, '#d89060', 2, 0.7);
  }
  s.turned('M30 8Q62 4 66-12', CHROME);
  s.put(apple, 0, -134, 0.7);
};

/** A long table under a scalloped cloth. */
export const buffet =
  (width: number, color: string): Part =>
  (s) => {
    s.box(0, -52, width, 54, color);
    s.line(`M${-width / 2}-25h${width}`, darker(color, 0.3), 52, 0.5, '3 13');
    s.line(`M${10 - width / 2}-46h${width - 18}`, '#ffffff', 20, 1, '0 20');
    s.box(0, -60, width + 6, 14, '#ffffff', 4);
  };
