import {
  arch,
  circle,
  darker,
  flame,
  fromStep,
  GOLD,
  gem,
  lighter,
  mirrorPath,
  mix,
  openBook,
  type Part,
  spaced,
  stairs,
} from '@puzzle/match3-view/map';
import { chandelier, crown, MARBLE } from './architecture';
import { foliage } from './garden';
import { COURT, FLOWERS, LAMPS, ROOMS } from './steps';

const WOOD = '#9a5430';
const CHINA = '#f4f6ff';
const COBALT = '#2858d0';

/** A piece of furniture that stays under a dust sheet until a step. */
export const sheeted = (step: number, part: Part): Part =>
  fromStep(step, part, (s) => {
    s.shadow(48);
    s.solid(
      'M-52 0Q-44-26-46-58L-26-64-28-100Q0-94 30-102L28-66 46-58Q44-20 54 0Q40 8 28 2Q14 10 0 4Q-16 10-28 3Q-40 8-52 0',
      '#e4dcf0',
    );
    s.flat(
      'M-24-72Q-22-30-28 3L-18 6Q-14-36-24-72M28-80Q20-36 28 2L18 6Q12-40 28-80M2-96Q-4-40 0 4L-6 6Q-10-40 2-96',
      '#8878b8',
      0.4,
    );
    s.tube('M-43-38Q0-24 44-36', '#c89858', 2);
  });

export const onPedestal =
  (part: Part, stone = MARBLE): Part =>
  (s) => {
    s.shadow(32);
    s.box(0, -10, 60, 11, stone);
    s.post(0, -52, 42, 42, stone);
    s.line('M-13-44h26v26h-26z', GOLD, 1.5);
    s.box(0, -59, 56, 8, stone);
    s.put(part, 0, -59);
  };

export const candelabra: Part = (s) => {
  s.shadow(11);
  if (s.step >= LAMPS) s.glow(0, 0, 54, '#ffd878', 0.45, 22);
  s.tube('M-14-54q0 14 14 14t14-14', GOLD, 2.4);
  s.turned('M11 0Q9-6 2-9L2-24Q7-28 2-32L2-58', GOLD);
  for (const [x, y] of [
    [-14, -54],
    [0, -59],
    [14, -54],
  ]) {
    s.post(x, y - 12, 5, 12, '#fff4e0');
    s.disc(x, y, 5, 1.8, GOLD);
    if (s.step >= LAMPS) s.put(flame('#ffa828'), x, y - 12, 0.46);
  }
};

/** A landscape in a gilt frame, centred on the origin. */
export const painting =
  (skyColor: string, land: string): Part =>
  (s) => {
    s.flat('M-31-36h68v80h-68z', '#12042c', 0.3);
    s.box(0, -40, 68, 80, GOLD, 3);
    s.line('M-30-36h60v72h-60z', '#fff0b0', 2.6, 0.9, '0 5');
    s.wash('M-26-32h52v64h-52z', skyColor, '#fff0c8', '#fff0c8');
    s.dot(10, -12, 7, '#fffbe0');
    s.flat('M-26 12-12-8 2 8 12 0 26 14V32h-52z', mix(land, skyColor, 0.55));
    s.wash('M-26 20Q-8 8 8 18T26 16V32h-52z', land, darker(land, 0.4));
    s.line('M-26-32h52v64h-52z', '#8a4810', 1.5);
  };

export const easel: Part = (s) => {
  s.shadow(38);
  s.tube('M0-130 6-12M-3-136-32 0M3-136 32 0', WOOD, 5);
  s.put(painting('#ff88a8', '#40a860'), 0, -82);
  s.box(0, -43, 80, 7, WOOD);
};

export const bust: Part = (s) => {
  s.turned('M12 0L7-8Q26-14 27-28Q16-36 6-37L6-46', MARBLE);
  s.ball(0, -70, 9, MARBLE);
  s.ball(0, -54, 13, MARBLE, 15);
  s.line('M-8-55q3 2 5 0M3-55q3 2 5 0M-2-46h4M-20-28Q0-12 20-30M-12-58Q-2-60 0-67Q4-60 12-58', '#9878a0', 1.1);
  s.line('M-9-35q9 10 18 0', GOLD, 3, 1, '0 3.6');
};

const chinaFlower: Part = (s) => {
  s.around(6, () => s.dot(0, -7, 3, COBALT, 0.9, 5));
  s.dot(0, 0, 2.4, GOLD);
};

export const vase: Part = (s) => {
  if (s.step >= FLOWERS) s.put(foliage('#38a848', '#ff70a0'), 0, -82, 0.85);
  s.turned('M14 0L12-6C36-34 28-50 9-56Q7-64 15-70', CHINA);
  s.put(chinaFlower, 0, -33);
  s.line('M-21-48q21 6 42 0M-16-12q16 5 32 0', COBALT, 3);
  s.line('M-14-70h28M-13-1h26', GOLD, 2.5);
};

export const plate: Part = (s) => {
  s.ball(0, 0, 17, CHINA);
  s.line(circle(0, 0, 14), COBALT, 2.4, 1, '3 1.4');
  s.put(chinaFlower, 0, 0, 0.7);
};

export const teacup =
  (color: string): Part =>
  (s) => {
    s.shadow(22);
    s.disc(0, -3, 26, 7, CHINA);
    s.tube('M15-24c16-4 14 14-3 13', GOLD, 2.4);
    s.turned('M0-3Q18-3 19-28', color);
    s.disc(0, -28, 19, 5, CHINA);
    s.dot(0, -27.5, 15, '#b86428', 1, 3);
  };

export const teapot: Part = (s) => {
  s.shadow(48);
  s.tube('M36-66c40-14 38 42 2 44', CHINA, 7);
  s.solid('M-36-20C-64-24-54-58-72-72l12-3C-46-62-52-48-38-50z', CHINA);
  s.rounded(mirrorPath('M26 0L24-5C56-22 52-68 22-80'), CHINA);
  s.turned('M25-80Q20-96 0-97', COBALT);
  s.ball(0, -102, 6, GOLD);
  s.line('M-36-68q36 12 72 0M-34-14q34 12 68 0', COBALT, 4);
  s.line('M-24-80h48M-25-1h50', GOLD, 3);
  s.put(chinaFlower, 0, -36, 1.3);
  s.pair(chinaFlower, 29, -40, 0.7);
  if (s.step >= ROOMS) s.line('M-66-82c-10-12 10-16 0-30M-56-86c-6-8 8-12 2-22', '#ffffff', 3.5, 0.7);
};

export const cake: Part = (s) => {
  s.shadow(42);
  s.turned('M26 0Q6-4 6-16L52-22', GOLD);
  s.disc(0, -23, 54, 10, CHINA);
  for (const [radius, y] of [
    [44, -24],
    [32, -53],
    [20, -80],
  ]) {
    s.turned(`M0 ${y + 7}Q${radius} ${y + 6} ${radius} ${y}L${radius} ${y - 26}`, '#ff98c0');
    s.line(`M${3 - radius} ${y - 22}Q0 ${y - 11} ${radius - 2} ${y - 22}`, '#fff8f0', 9, 1, '0 8');
    s.disc(0, y - 27, radius, radius * 0.2, '#fff4ec');
  }
  for (const [x, y] of [
    [0, -113],
    [-37, -54],
    [37, -54],
    [-26, -83],
    [26, -83],
  ])
    s.ball(x, y, 5, '#e01840');
};

export const dresser: Part = (s) => {
  const paint = '#58b0c8';
  s.turned('M78-230Q50-232 36-250Q20-270 0-270', paint);
  s.box(0, -232, 150, 150, paint);
  s.flat('M-67-222H67V-84H-67z', darker(paint, 0.6));
  if (s.step >= ROOMS) s.glow(0, -156, 90, '#ffe8a0', 0.6);
  s.row(plate, spaced(3, 42), -198);
  s.row(plate, spaced(4, 32), -150, 0.85);
  for (const [index, x] of spaced(3, 44).entries())
    s.put(teacup(['#ff98c0', '#ffd870', '#a898f8'][index]), x, -88, 0.7);
  for (const y of [-180, -134]) s.box(0, y, 140, 5, lighter(paint, 0.3));
  s.box(0, -82, 164, 82, paint);
  s.box(0, -88, 176, 9, MARBLE);
  s.pair(() => {
    s.box(0, -70, 66, 58, lighter(paint, 0.2), 5);
    s.put(chinaFlower, 4, -41, 1.3);
    s.ball(-26, -41, 3.5, GOLD);
  }, 38);
  s.put(plate, 0, -246, 0.8);
};

export const mirror =
  (width: number, height: number): Part =>
  (s) => {
    const glass = arch(width, height);
    s.put(() => s.solid(arch(width + 14, height + 14), GOLD), 0, 7);
    s.put(() => s.line(arch(width + 7, height + 7), '#fff4c0', 3, 1, '0 6'), 0, 3.5);
    s.wash(glass, '#88a8f0', '#e8f4ff', '#c8b0f0');
    s.within(glass, () => {
      if (height > 150) s.put(chandelier, 0, -height * 0.72, width / 170);
      s.flat(`M-70-10 70-130v-30L-70-40zM-70 10 70-110v-8L-70 2z`, '#ffffff', 0.45);
    });
    s.put(crown, 0, -height - 4, 0.45);
  };

export const standingMirror: Part = (s) => {
  s.shadow(40);
  s.pair(() => s.tube('M0-76V-12q0 10 10 11M0-12Q0-2-10-1', GOLD, 4), 38);
  s.put(mirror(54, 104), 0, -22);
};

export const sofa =
  (color: string): Part =>
  (s) => {
    s.shadow(58);
    s.pair(() => s.tube('M0-14q6 6 2 14', GOLD, 5), 46);
    const back = mirrorPath('M50-30L54-62Q44-78 24-74Q12-88 0-86');
    s.line(back, GOLD, 7);
    s.rounded(back, color);
    s.line('M-32-60H34M-24-48H26', darker(color, 0.5), 3, 1, '0 16');
    s.box(0, -36, 104, 22, lighter(color, 0.15), 9);
    s.pair(() => s.post(0, -50, 17, 36, color, 8), 54);
    s.tube('M-56-14H56', GOLD, 3);
  };

export const piano: Part = (s) => {
  s.shadow(60);
  for (const x of [-48, 8, 50]) s.put(() => s.turned('M3 0L6-40', GOLD), x, x === 8 ? 4 : -2);
  s.solid('M-56-66 34-130Q62-118 58-100L-10-64z', '#f0e4f4');
  s.line('M42-64 36-92', GOLD, 2.5);
  s.solid('M-58-66H30Q62-66 60-56V-38H-58z', '#fff4f4');
  s.line('M-56-61H58', GOLD, 1.6);
  s.box(-20, -48, 80, 13, '#ffffff', 1);
  s.line('M-56-44H18', '#281848', 7, 1, '3 2 3 6');
};

export const harp: Part = (s) => {
  s.shadow(34);
  s.line('M-22-122V-20M-14-122V-22M-6-116V-32M2-108V-44M10-102V-56M18-100V-68M26-102V-80', '#fff4d0', 1);
  s.solid('M-24-6 36-104l8 6L-4-4z', '#d88828');
  s.tube('M-32-122C-4-142 4-88 40-104', GOLD, 8);
  s.post(-32, -126, 9, 122, GOLD);
  s.put(crown, -32, -126, 0.3);
  s.box(-16, -8, 54, 9, GOLD, 4);
};

export const armour: Part = (s) => {
  const steel = '#b8c4e8';
  stairs(70, 1, MARBLE)(s);
  s.tube('M32-8V-140', WOOD, 2.5);
  s.solid('M32-160l5 18q14 2 12 16-8-5-17-4l-5-12z', steel);
  s.pair(() => {
    s.post(9, -54, 13, 46, steel, 5);
    s.ball(9, -32, 7, GOLD, 5);
    s.post(24, -92, 11, 38, steel, 5);
  }, 0);
  s.turned('M19-48L13-64Q24-84 18-98', steel);
  s.pair(() => s.ball(0, 0, 10, GOLD, 8), 22, -93);
  s.rounded('M0-124C-6-150 24-150 24-128Q12-138 0-124', '#e82858');
  s.turned('M0-96L12-101Q16-126 0-128', steel);
  s.line('M-9-114H9M0-114v10', '#281848', 2.6);
  s.put(() => s.turned('M0 24Q18 12 17-16L0-20', '#3050d0'), -18, -52);
  s.put(crown, -18, -48, 0.3);
};

export const throne: Part = (s) => {
  s.turned('M34-30L40-112Q30-118 24-132Q8-134 0-152', GOLD);
  s.rounded(mirrorPath('M25-36L29-106Q18-114 0-130'), '#d81c50');
  s.line('M-12-98h26M-12-78h26M0-88h1M0-66h1', '#800c38', 3.4, 1, '0 24');
  s.box(0, -26, 78, 26, GOLD);
  s.box(0, -42, 66, 18, '#f03868', 8);
  s.pair(() => {
    s.post(0, -54, 13, 54, GOLD, 4);
    s.ball(0, -57, 8, GOLD);
    s.ball(0, -116, 5, GOLD);
  }, 40);
  s.put(gem('#30c0f8'), 0, -12, 0.45);
  if (s.step >= COURT) s.put(crown, 0, -40, 0.7);
};

export const rockets: Part = (s) => {
  s.shadow(38);
  for (const [index, color] of ['#30b8f0', '#ffc030', '#f04878', '#58d060'].entries()) {
    s.put(
      () => {
        s.line('M0 0v-50', '#e8c890', 2.4);
        s.post(0, -90, 15, 44, color);
        s.line('M-7-56l14-6M-7-68l14-6M-7-80l14-6', '#ffffff', 3, 0.9);
        s.turned('M11-90L0-112', GOLD);
      },
      index * 10 - 15,
      -14,
      1 + (index % 2) * 0.12,
      index * 16 - 24,
    );
  }
  s.turned('M0 3Q22 3 26-2Q33-22 28-42Q14-37 0-37', WOOD);
  s.line('M-29-12q29 8 58 0M-29-32q29 8 58 0', GOLD, 3);
};

export const teaTable =
  (color: string): Part =>
  (s) => {
    s.shadow(46);
    s.line('M0-40V-126', '#fff0d8', 3);
    s.turned('M0 4Q30 4 40-3L36-40', '#fff4f0');
    s.line('M-22-32-24 0M0-30V3M22-32 24 0', '#c8a8c0', 1.4, 0.7);
    s.disc(0, -40, 37, 10, '#ffffff');
    s.put(teapot, -14, -39, 0.26);
    s.put(teacup(color), 18, -37, 0.4);
    s.solid('M0-142Q48-136 64-102q-11 9-22 2-14 10-28 2-14 9-28 0-14 8-28-2-11 7-22-2Q-48-136 0-142', color);
    s.flat('M0-142Q34-130 42-100q-14 10-28 2Q14-124 0-142Q-14-124-14-98q-14 8-28-2Q-34-130 0-142', '#fff8e8', 0.9);
    s.ball(0, -145, 4, GOLD);
  };

export const bathtub: Part = (s) => {
  s.pair(() => s.tube('M0-14q8 4 6 14', GOLD, 6), 32);
  s.tube('M48-50V-88q0-14-14-12t-10 10', GOLD, 4);
  if (s.step >= ROOMS)
    for (const [x, y, radius] of [
      [-34, -58, 12],
      [-14, -63, 15],
      [8, -58, 12],
      [26, -56, 9],
      [-24, -92, 6],
      [-2, -102, 4],
    ])
      s.ball(x, y, radius, '#f0f0ff');
  s.turned('M0-10Q50-8 54-50', '#ffb8d8');
  s.box(0, -55, 118, 8, CHINA, 4);
};

export const shell: Part = (s) => {
  for (const turn of [-66, 66, -44, 44, -22, 22, 0])
    s.put(() => s.solid('M0 0-14-62Q0-80 14-62z', '#ffc0d8'), 0, -14, 1, turn);
  s.turned('M0 2Q40 0 54-18Q26-26 0-24', '#f098c0');
  s.glow(0, -32, 44, '#ffffff', s.step * 0.16);
  s.ball(0, -32, 16, '#f4f0ff');
};

export const lectern: Part = (s) => {
  s.shadow(34);
  s.turned('M28 0L26-7Q6-10 7-30Q15-40 6-50L8-70L30-78', WOOD);
  s.put(openBook('#b82848'), 0, -82, 1.5);
  if (s.step >= ROOMS) s.glow(0, -100, 60, '#fff0b0', 0.6);
};
