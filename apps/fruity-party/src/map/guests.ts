import { circle, fern, fromStep, GOLD, leaf, mirrorPath, type Part } from '@puzzle/match3-view/map';
import { CYAN, LIME, NIGHT, PINK, partyColor, YELLOW } from './lights';
import { CONFETTI, CROWD, DECORATIONS, GUESTS } from './steps';

const LEAF = '#48c038';
const INK = '#281040';

const stalk: Part = (s) => {
  s.line('M0 0q0-5 2-8', '#6a3818', 2.2);
  s.put(leaf(LEAF), 1, -3, 0.3, 62);
};

// Each fruit is centred on the origin, and is about 34 units across.
export const apple: Part = (s) => {
  s.rounded(mirrorPath('M0 15C12 21 20 4 18-5C16-17 6-17 0-13'), '#ff2838');
  s.put(stalk, 0, -13);
};

export const orange: Part = (s) => {
  s.ball(0, 0, 17, '#ff8810');
  s.put(stalk, 0, -15, 0.8);
};

const pear: Part = (s) => {
  s.rounded(mirrorPath('M0 17C20 17 20 0 11-8C8-14 8-23 0-23'), '#94e028');
  s.put(stalk, 0, -22);
};

export const grapes: Part = (s) => {
  s.put(stalk, 0, -19);
  for (const [x, y] of [
    [0, 13],
    [-9, 7],
    [9, 7],
    [-13, -4],
    [13, -4],
    [-7, -13],
    [7, -13],
  ])
    s.ball(x, y, 7.5, '#9838f0');
  s.ball(0, 0, 11.5, '#b060ff');
};

export const banana: Part = (s) => {
  s.rounded('M-2-30C18-18 20 12-2 19L-17 19Q-6 8-10-6Q-10-18-6-28z', '#ffdc18');
  s.line('M-4-29l-1-4', '#6a3818', 4);
};

const dragonFruit: Part = (s) => {
  for (const turn of [-70, 70, -35, 35, 0]) s.put(() => s.solid('M-5-14 0-26 5-14z', LIME), 0, 0, 1, turn);
  s.ball(0, 0, 15.5, '#ff48b0', 18);
};

export const pineapple: Part = (s) => {
  s.put(fern('#30b050'), 0, -15, 0.55);
  s.ball(0, 0, 16, '#ffb820', 19);
  s.line('M-14-8 10 14M-7-16 15 5M-15 5-2 18M14-8-10 14M7-16-15 5M15 5 2 18', '#c06810', 0.8, 0.6);
};

const FRUIT = [apple, banana, grapes, orange, pear, dragonFruit];
const ARMS = [
  'M-15 2q-10-2-11-14M15 2q10-2 11-14',
  'M-15 3q-10 4-5 11M15 0q8-6 8-18',
  'M-15 2q-8 2-13-5M15 3q10 2 9 11',
];
const HANDS = [
  [-26, -13, 26, -13],
  [-19, 14, 23, -19],
  [-28, -4, 24, 14],
];

export const sunglasses: Part = (s) => {
  s.flat('M-13-6h26l-1 6q-5 5-10 0l-2-3-2 3q-5 5-10 0z', INK);
  s.line('M-9-4l3 0M5-4h3', CYAN, 1.2);
};

export const partyHat: Part = (s) => {
  s.put(
    () => {
      s.turned('M8 0L0-20', CYAN);
      s.line('M-5-5l9-3M-3-11l5-2', '#ffffff', 2);
      s.ball(0, -21, 3, YELLOW);
    },
    -8,
    -13,
    1,
    -24,
  );
};

export const headphones: Part = (s) => {
  s.tube('M-17-3a17 17 0 0 1 34 0', '#ffffff', 2.5);
  s.pair(() => s.ball(0, 0, 4.5, CYAN, 7.5), 17);
};

export const swimRing: Part = (s) => {
  s.line(circle(0, 24, 30, 7), '#ffffff', 1.4, 0.6);
  s.tube('M-18 13c-8 12 44 12 36 0', '#ffffff', 8);
  s.line('M-18 13c-8 12 44 12 36 0', PINK, 8, 1, '7 7');
};

export const skates: Part = (s) =>
  s.pair(() => {
    s.box(0, 22, 11, 7, CYAN, 3);
    s.flat(circle(-3, 31, 2.6) + circle(3.5, 31, 2.6), YELLOW);
  }, 8);

export const sailorCap: Part = (s) => {
  s.disc(0, -19, 15, 5, '#ffffff');
  s.box(0, -17, 22, 5, NIGHT);
  s.dot(0, -18, 2.2, YELLOW);
};

export const plumes: Part = (s) => {
  for (const [index, turn] of [-40, 40, -14, 14].entries()) s.put(leaf(partyColor(index)), 0, -12, 0.5, turn);
  s.tube('M-11-11q11-5 22 0', GOLD, 2.5);
};

export const woollyHat: Part = (s) => {
  s.turned('M14-11Q12-26 0-26', '#4878ff');
  s.box(0, -14, 30, 6, '#ffffff', 3);
  s.ball(0, -28, 4, '#ffffff');
};

/** A dancing fruit. */
export const dancer =
  (fruit: Part, pose: number, ...worn: Part[]): Part =>
  (s) => {
    const [leftX, leftY, rightX, rightY] = HANDS[pose % 3];
    s.shadow(15);
    s.put(
      () => {
        s.line(`M-5 14-7 26M5 14l3 12${ARMS[pose % 3]}`, INK, 2.6);
        s.flat(
          circle(-9, 27, 5, 2.8) + circle(10, 27, 5, 2.8) + circle(leftX, leftY, 3.4) + circle(rightX, rightY, 3.4),
          '#ffffff',
        );
        fruit(s);
        s.flat(circle(-5, -2, 3.8, 4.4) + circle(5, -2, 3.8, 4.4), '#ffffff');
        s.flat(`${circle(-4.4, -1.6, 2.1, 2.6)}${circle(4.4, -1.6, 2.1, 2.6)}M-5 5H5a5 5.5 0 0 1-10 0z`, INK);
        s.dot(0, 8.6, 2.6, '#ff7088', 1, 1.6);
        for (const part of worn) part(s);
      },
      0,
      -28,
      1,
      ((pose % 3) - 1) * 7,
    );
  };

/** The step at which the guest of each place arrives. */
const arrivalAt = (place: number): number =>
  place < 4 ? GUESTS : place < 7 ? DECORATIONS : place < 14 ? CROWD : CONFETTI;

/** A scene's guests, from the fruit at `first`. Every `every`th one wears `costume`. */
export const guests =
  (first: number, costume: Part, every = 2) =>
  (place: number): Part =>
    fromStep(
      arrivalAt(place),
      dancer(
        FRUIT[(first + place + Math.floor(place / 6) * 2) % FRUIT.length],
        place + Math.floor(place / 3),
        ...(place % every ? [] : [costume]),
      ),
    );
