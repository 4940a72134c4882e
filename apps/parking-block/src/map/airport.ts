import type { DistrictArt } from '@puzzle/slide-view';
import { arch, circle, clouds, mountains, type Part, sky, spaced, stars } from '@puzzle/three-kit/map';
import { across, besideRoad, inTurn, paving, roadOf, TOP } from './land';
import { bush, CREAM, cuboid, IRON, LAMPLIGHT, lamp, PAINTS, wheel } from './things';

const APRON = '#8078c0';
const LIVERIES = ['#2c8cf0', '#ff9c2c', '#18c0ac', '#f060a8'];

/** It stands on its wheels, and is floodlit. */
const airliner =
  (color: string): Part =>
  (s) =>
    s.bright(() => {
      s.solid('M-4-36-24-56h9l33 20z', '#c4c8ec');
      s.solid('M-62-36-70-68h12l24 30z', color);
      s.line('M-6-16v12M44-16v12', IRON, 2);
      s.row(wheel(4), [-10, -3, 44]);
      s.solid('M-66-38H42Q60-37 70-23Q68-14 46-14H-30Q-52-18-66-38', '#f8f4ff');
      s.line('M-44-22H62', color, 3);
      s.line('M-34-30H40', '#3c5cac', 4.4, 1, '0 8');
      s.flat('M48-34q8 1 13 7H48z', '#2c4484');
      s.solid('M-8-22H22L-18 2h-12z', '#dcdcf8');
      s.box(10, -15, 20, 10, color, 5);
    });

const parked =
  (color: string): Part =>
  (s) => {
    s.glow(0, -8, 84, '#ffe8c8', 0.45, 36);
    s.shadow(44);
    s.put(airliner(color), 0, 0, 0.95);
  };

const terminal: Part = (s) => {
  s.glow(-8, 6, 90, LAMPLIGHT, 0.6, 24);
  s.post(46, -126, 22, 110, CREAM);
  s.glow(46, -138, 52, '#7cf0e8', 0.6);
  s.bright(() => s.solid('M28-126 22-148H70L64-126z', '#7cf0e8'));
  s.line('M36-127l-3-20M46-127v-20M56-127l3-20M46-156v-18', IRON, 1.6);
  s.box(46, -128, 44, 7, CREAM, 3);
  s.solid('M18-147q28-20 56 0z', CREAM);
  s.glow(46, -175, 10, '#ff7060', 1);
  s.bright(() => s.wash('M-74 0V-48Q-30-82 10-56T66-50V0z', '#fff0b0', '#ffb858'));
  s.line(
    `M-74-22H66M-74 0H66${spaced(8, 20)
      .map((x) => `M${x - 4} 0v${x < 10 && x > -60 ? -60 : -48}`)
      .join('')}`,
    '#5c5490',
    2,
  );
  s.tube('M-80-46Q-30-86 10-58T72-52', CREAM, 8);
  s.box(-4, -20, 22, 20, '#58b8e8', 1);
};

const hangar: Part = (s) => {
  s.shadow(52);
  s.solid('M-46-14a58 66 0 0 1 116 0L56 0H-56z', '#8ca0c8');
  s.solid('M-60 0a58 66 0 0 1 116 0z', '#d8e0f0');
  s.glow(-2, 4, 56, LAMPLIGHT, 0.6, 18);
  s.bright(() => s.wash('M-44 0a42 48 0 0 1 84 0z', '#ffb858', '#fff0b0'));
  s.tube('M-36-16H32M-2-20v-18M-10-12V0M6-12V0', CREAM, 3);
  s.ball(-2, -18, 10, LIVERIES[0]);
  s.line('M-11-27 7-9', '#30344a', 2.4);
};

const radar: Part = (s) => {
  cuboid(64, 34, 26, CREAM)(s);
  s.bright(() => {
    for (const x of [-20, 20]) s.put(() => s.flat(arch(12, 13, 'square'), LAMPLIGHT), x, -12);
  });
  s.box(0, -22, 14, 22, LIVERIES[0], 1);
  s.tube('M-6-40 6-70 18-40', IRON, 3);
  s.put(
    () => {
      s.rounded('M-30 0a30 20 0 0 0 60 0z', CREAM);
      s.disc(0, 0, 30, 8, '#c4d0e8');
      s.line('M0 0v-20', IRON, 2);
      s.glow(0, -21, 9, '#ff7060', 1);
    },
    2,
    -84,
    1,
    -28,
  );
};

const trolley: Part = (s) => {
  s.shadow(15);
  for (const [turn, x] of spaced(3, 11).entries())
    s.box(x, -22 - (turn % 2) * 4, 10, 15 + (turn % 2) * 4, PAINTS[turn + 3], 3);
  s.box(0, -8, 38, 4, CREAM);
  s.row(wheel(3), [-12, 12]);
};

const windsock: Part = (s) => {
  s.shadow(5);
  s.post(0, -42, 3, 42, CREAM);
  s.bright(() => {
    s.solid('M2-43 30-35v5L2-30z', '#ff8c3c');
    s.flat('M9-41l7 2v9H9zM22-37l4 1v6h-4z', CREAM);
  });
};

const beacon =
  (color: string): Part =>
  (s) => {
    s.glow(0, -3, 13, color, 0.9);
    s.bright(() => s.flat(circle(0, -3, 2.2), '#ffffff'));
  };

export const airport: DistrictArt = {
  color: '#5c3cc8',
  land: APRON,
  dusk: 0.2,
  ground: (height) => (s) => {
    paving(APRON, 90, 56)(height)(s);
    s.scatter(Math.ceil(height / 200), 60, height - 120, (x, y) => s.glow(x, y, 150, '#f090c0', 0.35, 60));
  },
  strip: (variant) => (s) => {
    s.wash(s.band(TOP, 0), '#3c7488', '#346078');
    s.wash(s.band(TOP + 24, -22), '#40446c', '#50547c');
    s.line(across(s, TOP + 30) + across(s, -28), '#ffffff', 2, 0.8);
    s.line(across(s, TOP / 2), '#ffffff', 4, 0.8, '26 20');
    for (const y of [TOP + 18, -8]) s.outward(beacon('#ffd060'), 50, 40, y);
    besideRoad(s, 118, 250, variant, (x, turn) => {
      const lift = turn % 2;
      s.dot(x, -44, 52, '#100830', 0.3, 7);
      s.put(airliner(inTurn(LIVERIES, turn)), x, -46 - lift * 22, 1 - lift * 0.1, -lift * 14);
    });
  },
  road: roadOf('#8c7cf0', '#484c78'),
  landmark: terminal,
  props: [parked(LIVERIES[1]), hangar, radar, parked(LIVERIES[2])],
  trim: [trolley, windsock, bush('#3c9c84')],
  fringe: bush('#3c9c84'),
  visitor: () => beacon('#58c0ff'),
  lamp: lamp('#ffe0a0'),
  backdrop(s): void {
    sky('#181458', '#40308c', '#9858b0', '#ffa098')(s);
    stars(s);
    clouds('#d890c8', '#6848a0', -160, -90)(s);
    mountains('#504490', 80)(s);
    s.put(airliner(LIVERIES[0]), 40, -130, 0.8, -16);
  },
};
