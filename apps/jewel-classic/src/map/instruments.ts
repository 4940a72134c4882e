import { arch, circle, GOLD, mirrorPath, type Part } from '@puzzle/match3-view/map';
import { ROOMS } from './steps';

const BRASS = '#e8a838';
const WOOD = '#9a5430';

const stand: Part = (s) => {
  s.shadow(32);
  s.turned('M28 0L26-6Q6-10 6-22Q14-28 5-36L5-46', WOOD);
};

export const globe: Part = (s) => {
  stand(s);
  s.ball(0, -86, 38, '#38a0d8');
  s.flat(
    'M-26-108q12-12 24-8l-4 12-12 6 2 10-10-4zM-12-84l16 2 2 12-10 16-4-14zM10-110l16 4 8 16-10 2-2 16-8-8 2-12-8-6z',
    '#e8d888',
    0.95,
  );
  s.tube('M20-126A45 45 0 0 1-20-46', BRASS, 4.5);
};

export const armillary: Part = (s) => {
  stand(s);
  s.glow(0, -90, 64, '#ffe090', 0.15 + s.step * 0.12);
  s.put(
    () => {
      s.tube('M0-58V54', BRASS, 2);
      s.ball(0, 0, 13, '#ffd850');
      for (const ring of [circle(0, 0, 20, 44), circle(0, 0, 44, 15), circle(0, 0, 44)]) s.tube(ring, BRASS, 3.4);
    },
    0,
    -90,
    1,
    22,
  );
};

export const orrery: Part = (s) => {
  stand(s);
  s.disc(0, -48, 36, 9, BRASS);
  for (const [x, y, radius, color] of [
    [-52, -92, 11, '#58b8f8'],
    [48, -104, 13, '#f088b8'],
    [30, -74, 7, '#68e0a0'],
    [0, -112, 19, '#ffc838'],
  ] as const) {
    s.tube(`M0 ${-56 - Math.abs(x) / 9}H${x}V${y}`, BRASS, 2.2);
    s.ball(x, y, radius, color);
  }
  s.line('M36-106c-22 14 2 14 24 2 8-6 6-10-2-9', '#fff0c0', 2.4);
};

/** Points up and to the right from the origin. */
export const telescopeTube: Part = (s) =>
  s.put(
    () => {
      s.post(0, 10, 9, 26, BRASS);
      s.post(0, -34, 19, 50, '#4848b8');
      s.post(0, -70, 26, 40, '#f0ecff');
      for (const [y, width] of [
        [12, 22],
        [-36, 29],
        [-76, 32],
      ])
        s.post(0, y, width, 8, BRASS, 2);
      s.disc(0, -76, 15, 4, '#98f0ff');
    },
    0,
    0,
    1,
    48,
  );

export const telescope: Part = (s) => {
  s.shadow(36);
  s.tube('M0-70 4-8M0-70-30 0M0-70 32 2', WOOD, 4.5);
  s.put(telescopeTube, -4, -78);
  s.ball(0, -74, 7, BRASS);
};

/** Centred on the origin. Its hands stand at twelve until the rooms are lit. */
export const clockFace: Part = (s) => {
  const isGoing = s.step >= ROOMS;
  s.ball(0, 0, 50, GOLD);
  if (isGoing) s.glow(0, 0, 96, '#ffe8a0', 0.7);
  s.bright(() => s.wash(circle(0, 0, 42), isGoing ? '#fffef0' : '#c8c4e0', isGoing ? '#ffe098' : '#9890c0'));
  s.line(circle(0, 0, 28) + circle(0, 0, 42), '#a86820', 1.2);
  s.around(12, () => s.line('M0-32v-6', '#402060', 3));
  for (const [size, turn] of [
    [1, 60],
    [0.7, -55],
  ])
    s.put(() => s.flat('M-2 6V-20l-4-3 6-14 6 14-4 3V6z', '#402060'), 0, 0, size, isGoing ? turn : 0);
  s.ball(0, 0, 4.5, GOLD);
};

export const longcaseClock: Part = (s) => {
  s.shadow(30);
  s.box(0, -100, 38, 80, WOOD);
  s.box(0, -26, 52, 27, WOOD);
  s.put(() => s.flat(arch(24, 62), '#301838'), 0, -32);
  s.line('M0-92 4-48', GOLD, 2);
  s.ball(4, -46, 7, GOLD);
  s.put(() => s.solid(arch(56, 58), WOOD), 0, -96);
  s.put(clockFace, 0, -124, 0.44);
  s.ball(0, -157, 4, GOLD);
};

export const hourglass: Part = (s) => {
  s.shadow(40);
  s.wash(mirrorPath('M24-10C34-44 4-52 3-62C4-72 34-80 24-114'), '#e0f4ff', '#a8c8f0');
  s.flat(`${mirrorPath('M24-10Q22-24 1-36L1-62Q8-74 22-88')}`, '#f8a838');
  s.line('M-18-106q-3 14 4 22', '#ffffff', 3, 0.8);
  s.pair(() => s.post(0, -114, 6, 106, BRASS), 34);
  for (const y of [-11, -124]) s.post(0, y, 84, 12, WOOD, 4);
};

export const bell: Part = (s) => {
  s.ball(0, 50, 6, '#a86820');
  s.turned('M0 49Q24 49 31 44Q19 36 18 18Q16 2 0 2', GOLD);
  s.line('M-23 37q23 6 46 0', '#a86820', 1.6);
};

export const bellFrame: Part = (s) => {
  s.shadow(50);
  s.pair(() => s.box(0, -108, 10, 108, WOOD), 44);
  s.put(bell, 0, -100, 1.15);
  s.box(0, -108, 108, 11, WOOD);
  s.solid('M-62-108 0-142 62-108z', '#28a098');
};
