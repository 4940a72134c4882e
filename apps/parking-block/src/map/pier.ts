import type { DistrictArt } from '@puzzle/slide-view';
import { circle, clouds, darker, garland, type Part, sky, spaced, sun } from '@puzzle/three-kit/map';
import { besideRoad, inTurn, meadow, railing, ripples, roadOf, TOP } from './land';
import { awning, CREAM, cuboid, door, gabled, LAMPLIGHT, palm, parasol, WOOD, yacht } from './things';

const PASTELS = ['#3cc0e8', '#ff84ac', '#ffc840', '#50d4a0', '#a48cf4'];
const [PLANKS, SAND, SEA] = ['#f6d2a4', '#ffe8b0', '#48d0e4'];

const hut =
  (color: string): Part =>
  (s) => {
    gabled(38, 38, CREAM, color)(s);
    s.line('M-15-1v-34M-5-1v-42M5-1v-42M15-1v-34', color, 5, 1, '60 1');
    door(14, 26, darker(color, 0.3))(s);
  };

const huts: Part = (s) => {
  for (const [index, x] of spaced(3, 46).entries()) s.put(hut(PASTELS[index]), x - 4, index * 5 - 6);
};

const lighthouse: Part = (s) => {
  s.shadow(34);
  s.put(hut(PASTELS[0]), 32, -4);
  s.turned('M0-104L14-104L25-2Q14 4 0 4', CREAM);
  for (const [y, half] of [
    [-88, 15.7],
    [-50, 19.8],
  ])
    s.turned(`M0 ${y + 3}L${half} ${y}L${half + 2} ${y + 19}L0 ${y + 22}`, '#2f86e0');
  door(13, 21, WOOD)(s);
  s.glow(0, -118, 40, LAMPLIGHT, 0.8);
  s.post(0, -128, 22, 22, LAMPLIGHT);
  s.box(0, -109, 40, 6, '#27508f');
  s.turned('M0-146Q12-140 16-127L0-127', '#2f86e0');
};

const bigWheel: Part = (s) => {
  s.shadow(58);
  s.put(
    () => {
      s.around(10, () => s.line('M0 0V-66', '#ffffff', 2));
      s.tube(circle(0, 0, 66), '#ff6c9c', 4);
      s.tube(circle(0, 0, 40), '#ffc840', 2.4);
      s.tube('M-34 96 0 0 34 96', '#3c9ce0', 6);
      s.ball(0, 0, 10, '#ffc840');
      for (let cabin = 0; cabin < 10; cabin++)
        s.put(
          () => {
            s.box(0, 2, 15, 10, '#d8f4ff');
            s.solid('M-10 3q10-12 20 0zM-10 10h20q0 9-10 9t-10-9', inTurn(PASTELS, cabin));
          },
          Math.sin(cabin * 0.628) * 66,
          Math.cos(cabin * 0.628) * 66,
        );
    },
    0,
    -100,
  );
  cuboid(84, 8, 16, CREAM)(s);
};

const roundabout: Part = (s) => {
  s.shadow(46);
  s.disc(0, -4, 54, 14, '#e8a030');
  s.disc(0, -9, 54, 13, '#ffd868');
  s.post(0, -58, 20, 50, PASTELS[0]);
  for (const [index, x] of [-40, -18, 18, 40].entries()) {
    s.post(x, -56, 2.4, 52, CREAM);
    s.put(
      () => s.rounded('M-11 6-9-4H3l3-9 8 5-2 3-4-1 1 12H6L4 2H-5l-2 4z', PASTELS[index + 1]),
      x,
      -20 - (index % 2) * 6,
    );
  }
  s.solid('M-52-68Q-14-80 0-104Q14-80 52-68z', '#ff84ac');
  s.flat('M-22-68Q-6-82 0-102Q6-82 22-68z', CREAM);
  s.put(awning(114, '#ff84ac'), 0, -69);
  s.ball(0, -106, 4, '#ffc840');
};

const kiosk: Part = (s) => {
  cuboid(72, 52, 26, '#a8ecd4')(s);
  s.box(0, -40, 56, 22, '#3c6c8c');
  s.box(0, -19, 64, 5, CREAM);
  s.put(awning(80, '#ff84ac'), 0, -54);
  s.solid('M-6-84H18L6-56z', '#f0b860');
  s.ball(6, -90, 13, '#ffb0d0');
  s.ball(6, -105, 10, '#fff4dc');
  s.put(parasol(PASTELS[2]), -46, 12);
};

const foam =
  (radius: number): Part =>
  (s) =>
    s.dot(0, 0, radius, '#d8fcf8', 0.6, radius * 0.36);

const buoy: Part = (s) => {
  foam(15)(s);
  s.turned('M0-26L3-26L8-6L11-2Q6 2 0 2', '#ff8c3c');
  s.flat('M-5-18H5l2 7H-7z', CREAM);
  s.ball(0, -29, 3.6, LAMPLIGHT);
};

const islet: Part = (s) => {
  foam(30)(s);
  s.disc(0, -1, 22, 8, SAND);
  s.put(palm, -2, 0, 0.85);
};

const swimRing =
  (color: string): Part =>
  (s) => {
    foam(18)(s);
    s.tube(circle(0, -3, 10, 5), color, 5);
    s.line(circle(0, -3, 10, 5), CREAM, 5, 1, '4 8');
  };

const dinghy =
  (color: string): Part =>
  (s) =>
    s.put(yacht(color), 0, 0, 0.6);

/** A round deck on piles. */
const deck: Part = (s) => {
  s.dot(0, 14, 88, '#0c6ca8', 0.25, 36);
  for (const x of spaced(5, 32)) s.post(x, 10, 6, 30 - Math.abs(x) / 5, '#98683c');
  s.disc(0, 3, 80, 32, WOOD);
  s.disc(0, -2, 80, 32, PLANKS);
  s.within(circle(0, -2, 80, 32), () =>
    s.line(
      spaced(8, 8)
        .map((y) => `M-80 ${y}H80`)
        .join(''),
      WOOD,
      1,
      0.5,
    ),
  );
};

/** The road runs on a pier. */
const causeway =
  (data: string): Part =>
  (s) => {
    s.put(() => s.line(data, '#0c6ca8', 94, 0.22), 5, 12);
    s.line(data, '#98683c', 92, 1, '6 22');
    s.line(data, WOOD, 86);
    s.line(data, PLANKS, 82, 1, '7 1.2');
    roadOf('#3fb8ec')(data)(s);
  };

const gull: Part = (s) => s.line('M-9 0q5-6 9 0q4-6 9 0', '#ffffff', 2);

const ball =
  (color: string): Part =>
  (s) => {
    s.shadow(5);
    s.ball(0, -6, 6, color);
    s.flat('M0-12q-6 6 0 12q3-6 0-12', CREAM);
  };

const pennant =
  (index: number): Part =>
  (s) =>
    s.flat('M-5 0H5L0 11z', inTurn(PASTELS, index));

export const pier: DistrictArt = {
  color: '#087ca8',
  land: SEA,
  ground: (height) => (s) => {
    meadow(SEA, false)(height)(s);
    s.scatter(Math.ceil(height / 300), 60, height - 120, (x, y) => s.glow(x, y, 130, '#ffe4e0', 0.5, 50));
    ripples(10, height - 10, '#ffffff')(s);
    s.fade(s.band(0, 26), '#e8fff8', 0.8, 0);
  },
  strip: (variant) => (s) => {
    const shore = (y: number): string => `M${-s.reach} 0V${y}q25-10 50 0${'t50 0'.repeat(Math.ceil(s.reach / 25))}V0z`;
    s.flat(shore(TOP + 6), '#ffffff', 0.45);
    s.flat(shore(TOP + 15), '#ffffff');
    s.wash(shore(TOP + 20), '#f0cc90', SAND, SAND, SAND);
    besideRoad(s, 76, 56, variant, (x, turn) => {
      s.put(hut(inTurn(PASTELS, turn)), x - 4, -68, 0.92);
      s.put((turn % 3 ? parasol : ball)(inTurn(PASTELS, turn + 2)), x + 8, -22 - (turn % 2) * 8, 0.9);
      if (turn % 4 === 0) s.put(gull, x, TOP - 8);
    });
    s.put(railing(CREAM), 0, -1);
    s.outward(garland(50, 4, 7, pennant), 90, 100, -16);
  },
  road: causeway,
  landmark: bigWheel,
  props: [huts, roundabout, lighthouse, kiosk],
  plot: deck,
  trim: [swimRing(PASTELS[1]), dinghy(PASTELS[2]), dinghy(PASTELS[1]), swimRing(PASTELS[2])],
  fringe: islet,
  lamp: buoy,
  backdrop(s): void {
    sky('#58a8f0', '#a8ccf8', '#ffd0d0', '#fff0c0')(s);
    s.put(sun('#ffe0a0'), 0, -56);
    clouds('#ffffff', '#ffc4d0', -220, -120)(s);
    s.wash(s.band(-56, 0), '#b8ecf0', SEA);
  },
};
