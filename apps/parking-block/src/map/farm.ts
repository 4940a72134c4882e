import type { DistrictArt } from '@puzzle/slide-view';
import { circle, clouds, mountains, type Part, sky, spaced, tuft } from '@puzzle/three-kit/map';
import { across, besideRoad, inTurn, meadow, railing, roadOf, TOP } from './land';
import { awning, blooms, CREAM, cuboid, door, GLASS, gabled, IRON, pane, tree, WOOD, wheel } from './things';

const [STRAW, BARN, PASTURE] = ['#f7cc48', '#d4563c', '#b4d44c'];

const windmill: Part = (s) => {
  s.shadow(44);
  s.turned('M0-100L22-100L38-2Q20 6 0 6', CREAM);
  s.turned('M0-130Q22-124 27-98L0-96', BARN);
  s.put(door(18, 28, WOOD), 0, 5);
  s.put(pane(10, 12), 0, -42);
  s.put(
    () => {
      s.around(4, () => {
        s.box(10, -76, 20, 56, '#fff0cc', 1);
        s.line('M10-76v56M0-62h20M0-48h20M0-34h20', WOOD, 1);
        s.tube('M0 0V-78', WOOD, 3);
      });
      s.ball(0, 0, 7, IRON);
    },
    0,
    -104,
    1,
    32,
  );
};

const barn: Part = (s) => {
  s.post(-48, -84, 32, 82, '#d4dce8', 3);
  s.line('M-63-62h30M-63-42h30M-63-22h30', IRON, 1, 0.4);
  s.rounded('M-65-83a17 19 0 0 1 34 0z', '#4c9cd8');
  gabled(80, 52, BARN, '#74849c')(s);
  s.line('M-20-1v-36h40v36M-20-37 20-1M20-37-20-1', CREAM, 3);
  s.box(0, -66, 15, 15, STRAW);
};

const stall: Part = (s) => {
  for (const x of [-42, 42]) s.post(x, -64, 4, 60, WOOD);
  cuboid(92, 20, 16, WOOD)(s);
  for (const [index, x] of spaced(3, 30).entries()) {
    for (const [aside, y] of [
      [-4, -34],
      [4, -34],
      [-8, -28],
      [0, -28],
      [8, -28],
    ])
      s.ball(x + aside, y, 5, ['#ff9524', '#8cd43c', '#a45cd0'][index]);
    s.box(x, -26, 27, 13, '#e0b070');
  }
  s.put(awning(96, '#3cb45c'), 0, -80, 1.15);
};

const cow: Part = (s) => {
  s.shadow(17);
  for (const x of [-11, 9]) s.post(x, -10, 5, 11, CREAM);
  s.box(0, -27, 36, 21, CREAM, 9);
  s.flat(circle(-8, -20, 6, 5) + circle(5, -13, 5, 4), '#383c50');
  s.ball(19, -26, 8, CREAM);
  s.flat(circle(12, -32, 3.4, 2) + circle(26, -32, 3.4, 2) + circle(16, -28, 1.1) + circle(22, -28, 1.1), '#383c50');
  s.ball(19, -21, 6.4, '#ffb8b8', 4);
};

const paddock: Part = (s) => {
  const rails = (y: number): void =>
    s.tube(
      `M-58 ${y - 6}H58M-58 ${y - 14}H58${spaced(6, 22)
        .map((x) => `M${x} ${y}v-19`)
        .join('')}`,
      CREAM,
      2.4,
    );
  s.dot(0, -22, 68, '#78c048', 1, 38);
  rails(-44);
  s.put(cow, 24, -30, -1);
  s.put(cow, -24, -10, 1.1);
  rails(12);
};

const bale: Part = (s) => {
  s.shadow(14);
  s.box(5, -24, 26, 24, '#e8b030', 9);
  s.ball(-5, -12, 12, STRAW);
  s.line('M-5-12a2 2 0 0 1 4 0a5 5 0 0 1-10 0a7 7 0 0 1 13-3', '#b8801c', 1.2);
};

const tractor: Part = (s) => {
  s.row(bale, [-42, -16], -26);
  s.shadow(44);
  s.post(28, -58, 4, 22, IRON);
  s.box(22, -40, 48, 24, '#3cb45c', 6);
  s.box(-12, -66, 34, 46, '#3cb45c', 4);
  s.box(-12, -61, 24, 19, GLASS);
  s.box(-12, -70, 42, 6, CREAM, 3);
  s.put(wheel(20), -16, 4);
  s.put(wheel(11), 32, 4);
};

const pumpkin: Part = (s) => {
  s.ball(0, -7, 10, '#ff9020', 8);
  s.ball(0, -7, 4.6, '#ffa030', 8);
  s.line('M0-14l2-4', '#2c7c34', 2.4);
};

const cabbage: Part = (s) => {
  s.ball(0, -4, 11, '#3c9c48', 6);
  s.ball(0, -8, 7, '#a4e070');
};

const sunflower: Part = (s) => {
  s.line('M0 0v-26M0-8l-6-5M0-12l6-5', '#2c8c44', 2.6);
  s.line(circle(0, -30, 7), '#ffd21c', 6.4, 1, '0 4.9');
  s.ball(0, -30, 5, '#7c4820');
};

const scarecrow: Part = (s) => {
  s.shadow(8);
  s.tube('M0 0v-30M-16-27h32', WOOD, 2.6);
  s.solid('M-12-31h24v7H7l1 13H-8l1-13h-5z', '#4c8cd8');
  s.ball(0, -37, 6, '#ffe4b0');
  s.solid('M-11-40l7-3 4-8 4 8 7 3z', STRAW);
};

export const farm: DistrictArt = {
  color: '#b8560c',
  land: PASTURE,
  ground: meadow(PASTURE),
  strip: (variant) => (s) => {
    s.wash(s.band(TOP, -88), '#ffe070', '#e8ac30');
    s.scatter(50, TOP + 16, -92, (x, y) => s.put(tuft('#c88c1c'), x, y, 0.7));
    s.wash(s.band(-88, 0), '#8a5630', '#a86c3c');
    for (const [row, y] of [-66, -40, -14].entries()) {
      s.line(across(s, y - 2), '#b88050', 13);
      besideRoad(s, 50 + (row % 2) * 14, 30, 0, (x) =>
        s.put(inTurn([sunflower, cabbage, pumpkin], row && 1 + ((row + variant) % 2)), x, y),
      );
    }
    s.put(railing(CREAM), 0, TOP + 4);
  },
  road: roadOf('#62b83c', '#706878'),
  landmark: windmill,
  props: [barn, paddock, stall, tractor],
  trim: [bale, sunflower, cow, pumpkin, bale],
  fringe: tree('#48ac40', '#ff6048'),
  visitor: (place) => blooms(inTurn([CREAM, '#ffe45c'], place)),
  lamp: scarecrow,
  backdrop(s): void {
    sky('#1c7cf0', '#50b4ff', '#e0f8ff')(s);
    clouds('#ffffff', '#c4dcf8', -210, -110)(s);
    mountains('#80c068', 90)(s);
  },
};
