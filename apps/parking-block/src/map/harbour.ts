import type { DistrictArt } from '@puzzle/slide-view';
import { circle, clouds, crate, darker, type Part, sky, skyline, spaced, sun } from '@puzzle/three-kit/map';
import { across, besideRoad, channel, inTurn, paving, roadOf, TOP } from './land';
import { CREAM, cuboid, gabled, IRON, LAMPLIGHT, lamp, WOOD, wheel } from './things';

const CARGO = ['#2c8cd0', '#20ac98', '#ffac2c', '#e86848', '#8868d8'];
const [QUAY, YELLOW] = ['#eab088', '#ffc424'];

const container =
  (turn: number): Part =>
  (s) => {
    const color = inTurn(CARGO, turn);
    cuboid(54, 24, 20, color)(s);
    s.line(
      spaced(7, 7)
        .map((x) => `M${x}-4v-16`)
        .join(''),
      darker(color, 0.35),
      1.6,
    );
  };

const stack: Part = (s) => {
  for (const [turn, [x, y]] of [
    [-32, 0],
    [24, 0],
    [-32, -24],
    [24, -24],
    [-6, -48],
  ].entries())
    s.put(container(turn), x, y);
};

const crane: Part = (s) => {
  s.shadow(50);
  s.put(container(1), -36, -6);
  s.tube('M8 0 18-126H38L48 0M11-30H45L16-62H42L18-96H40', YELLOW, 4);
  s.tube('M-72-126H68M-72-126 28-164 68-126M28-164v38M-22-145v19L28-164', YELLOW, 3.4);
  s.box(60, -128, 22, 20, IRON);
  s.box(22, -124, 32, 24, CREAM, 4);
  s.box(17, -120, 16, 11, LAMPLIGHT);
  s.line('M-44-126v30l-20 12m20-12 22 10', '#30344a', 1.4);
  s.put(container(3), -46, -56, 0.92);
  s.put(cuboid(56, 8, 14, IRON), 28, 4);
};

const warehouse: Part = (s) => {
  s.put(gabled(92, 50, '#c87058', '#488c9c'), -10, 0);
  s.glow(-10, 4, 44, LAMPLIGHT, 0.7, 16);
  s.box(-10, -38, 44, 38, LAMPLIGHT, 1);
  s.box(-10, -38, 46, 15, '#8c98ac', 1);
  s.ball(-10, -62, 7, LAMPLIGHT);
  s.put(crate(WOOD), -16, 0, 0.5);
  s.put(crate('#d8a060'), 42, 12, 0.7);
};

const lorry: Part = (s) => {
  s.put(container(2), 10, -34);
  s.shadow(48);
  s.box(0, -16, 112, 8, IRON);
  s.put(container(0), -20, -15, 1.3);
  s.solid('M30-10v-38h18l12 18v20z', CREAM);
  s.flat('M37-43h9l8 13H37z', '#58a8e0');
  s.row(wheel(9), [-42, -22, 44], 4);
};

const tanks: Part = (s) => {
  for (const [x, y] of [
    [24, -16],
    [-24, 4],
  ])
    s.put(
      () => {
        s.shadow(30);
        s.turned('M0-56L30-56L30-4Q18 4 0 4', '#f8e8dc');
        s.line('M-28-26q28 11 56 0', CARGO[1], 7, 1, '80 1');
        s.disc(0, -56, 30, 10, '#fff4e4');
        s.line('M12 1v-49m8-2v49m-8-8h8m-8-10h8m-8-10h8m-8-10h8', IRON, 1.2);
      },
      x,
      y,
    );
};

const drums: Part = (s) => {
  s.shadow(14);
  for (const [turn, x] of [-8, 8].entries()) {
    s.post(x, turn * 3 - 22, 15, 21, CARGO[turn], 3);
    s.disc(x, turn * 3 - 21, 7.5, 3, CARGO[turn]);
  }
};

const anchor: Part = (s) => {
  s.shadow(12);
  s.tube(`M0-2v-24M-7-20H7M-13-12Q-10-1 0-1T13-12${circle(0, -30, 3.6)}`, '#68749c', 3);
};

const bollard: Part = (s) => {
  s.post(0, -10, 8, 11, IRON, 2);
  s.disc(0, -11, 6.4, 3.4, IRON);
};

const freighter: Part = (s) => {
  s.dot(0, 0, 80, '#ffe0b0', 0.5, 6);
  for (const [turn, [x, y]] of [
    [-14, -22],
    [16, -22],
    [44, -22],
    [-14, -35],
    [16, -35],
  ].entries())
    s.put(container(turn), x, y, 0.54);
  s.post(-50, -76, 11, 18, YELLOW);
  s.box(-48, -60, 30, 38, CREAM);
  s.line('M-59-52h24M-59-41h24', '#3c6cac', 5, 1, '5 3');
  s.solid('M-70-24H76L58 0H-62z', '#28488c');
  s.flat('M-64-7H63L58 0H-62z', '#e86848');
};

const tug: Part = (s) => {
  s.dot(0, 0, 44, '#ffe0b0', 0.5, 5);
  s.flat(circle(-20, -58, 6) + circle(-31, -66, 8), '#ffffff', 0.6);
  s.post(-12, -48, 10, 22, YELLOW);
  s.box(4, -38, 36, 24, CREAM, 4);
  s.line('M-7-29h26', '#3c6cac', 7, 1, '7 3');
  s.solid('M-36-15Q10-13 40-22Q36 0 22 0H-28z', CARGO[1]);
  for (const x of [-18, 0, 18]) s.line(circle(x, -8, 3.4), '#30344a', 2.6);
};

export const harbour: DistrictArt = {
  color: '#c0384c',
  land: QUAY,
  ground: (height) => (s) => {
    paving(QUAY, 64, 34)(height)(s);
    s.scatter(Math.ceil(height / 200), 60, height - 120, (x, y) => s.glow(x, y, 150, '#ff7c50', 0.4, 60));
  },
  strip: (variant) => (s) => {
    channel('#7c48a8', '#ff9468', '#b8908c', '#ffe0a0')(s);
    s.line(across(s, TOP), YELLOW, 7);
    s.line(across(s, TOP), '#30344a', 7, 1, '12 12');
    besideRoad(s, 122, 190, variant, (x, turn) => s.put(turn % 2 ? tug : freighter, x, -28, turn % 4 > 1 ? -1 : 1));
  },
  road: roadOf('#ff8a3c', '#645878'),
  landmark: crane,
  props: [stack, warehouse, lorry, tanks],
  trim: [
    anchor,
    ...[0, 1, 4].map(
      (turn): Part =>
        (s) =>
          s.put(container(turn), -3, 0, 0.7),
    ),
  ],
  fringe(s): void {
    s.put(crate(WOOD), -8, -4, 0.6);
    s.put(drums, 12, 4, 0.8);
  },
  visitor: (place) => (s) => place % 3 || bollard(s),
  lamp: lamp('#ffd070'),
  backdrop(s): void {
    sky('#48308c', '#b8489c', '#ff8058', '#ffd070')(s);
    s.put(sun('#ffb050'), 0, -40);
    clouds('#ffc090', '#c8588c', -220, -130)(s);
    skyline('#7c4484', 60)(s);
  },
};
