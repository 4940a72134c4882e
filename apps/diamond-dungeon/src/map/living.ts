import { circle, darker, fern, lighter, mirrorPath, type Part, spaced } from '@puzzle/match3-view/map';
import { boulder, waking } from './rock';
import { TORCHES } from './steps';

export const mushroom =
  (color: string): Part =>
  (s) => {
    s.shadow(26);
    s.turned('M0 3Q16 3 17-3Q7-30 9-70', '#d8d0f0');
    s.turned('M15-44L9-54', '#f0e8ff');
    waking(
      () => {
        s.dot(0, -70, 52, lighter(color, 0.6), 1, 11);
        s.line('M-44-68-8-66M-30-62-6-65M44-68 8-66M30-62 6-65', darker(color, 0.3), 1, 0.7);
        s.rounded('M-56-70C-52-122 52-122 56-70Q0-80-56-70', color);
        s.flat(
          circle(-28, -88, 8, 5) + circle(2, -99, 9, 5) + circle(30, -86, 7, 5) + circle(-2, -84, 4, 2.6),
          '#ffffff',
          0.8,
        );
      },
      color,
      -78,
      100,
    )(s);
  };

export const mushrooms =
  (color: string, scale: number): Part =>
  (s) => {
    s.put(mushroom(color), 0, 0, scale, -4);
    s.put(mushroom(lighter(color, 0.2)), scale * 34, scale * 8, scale * 0.5, 14);
  };

export const creeper =
  (color: string): Part =>
  (s) => {
    s.shadow(18);
    s.solid('M-10 2C-22-24 12-30 4-48C0-56-12-52-8-44C-22-50-8-70 6-60C28-42-2-22 10 2z', color);
    s.flat('M-12-14l-9-3 10-4zM12-38l9 2-10 5zM10-56l7-6-3 10z', lighter(color, 0.6));
    s.put(
      waking((t) => t.ball(0, 0, 4, '#e0ff58'), '#b0ff40', 0, 18),
      -8,
      -45,
    );
  };

export const snapper: Part = (s) => {
  s.put(fern('#389848'), 0, 0, 1.1);
  s.tube('M0-4C-26-40 16-52-6-84', '#58b040', 8);
  s.put(
    () => {
      s.flat('M-22 0 34-22 36 16z', '#580c38');
      s.flat('M-8-5l6 9 4-13 6 10 4-14 6 10 4-14 6 9 6-14zM-4 5l7-7 3 10 7-7 3 10 7-7 3 10 7-6 3 9z', '#fff8e0');
      s.rounded('M-26 2C-36-34 20-52 38-22z', '#d838a0');
      s.rounded('M-26 0C-24 30 22 40 38 16z', '#b82888');
      s.flat(circle(-8, -20, 4) + circle(10, -28, 3) + circle(4, 19, 3), '#ffe870');
    },
    4,
    -102,
    1,
    -14,
  );
};

export const slimePool: Part = (s) => {
  s.disc(0, -10, 66, 26, '#305048');
  s.put(
    waking(
      (t) => {
        t.wash(circle(0, 0, 58, 20), '#48a820', '#c0f848');
        t.rounded('M-30 2C-34-54 30-54 28 2Q0 12-30 2', '#88e038');
        t.flat(circle(-10, -22, 4, 6) + circle(8, -22, 4, 6), '#183820');
        t.line('M-6-10q5 4 10 0', '#183820', 2);
        t.ball(42, -4, 7, '#b0f058');
      },
      '#a0f838',
      -10,
      90,
    ),
    0,
    -10,
  );
};

export const coral =
  (color: string): Part =>
  (s) => {
    s.shadow(14);
    s.tube('M0 0V-22Q0-32-6-44M0-12Q-16-14-17-30M0-18Q14-20 14-38M-16-22l-9-4M13-27l10-5M-2-32l7-14', color, 5);
  };

export const jellyfish = (color: string): Part =>
  waking(
    (s) => {
      s.line('M-9 0q-5 10 0 18t-2 16M0 0q5 12 0 22t2 18M9 0q5 8 0 16t3 14', color, 1.8, 0.8);
      s.rounded('M-17 2C-18-24 18-24 17 2q-4 4-8 0-4 5-9 0-5 5-9 0-4 4-8 0', color);
    },
    color,
    0,
    44,
  );

export const nest: Part = (s) => {
  s.shadow(52);
  for (const [x, y, color] of [
    [0, -46, '#f04848'],
    [-26, -30, '#48c8a0'],
    [26, -28, '#a868f0'],
  ] as const) {
    s.put(
      waking(
        (t) => {
          t.rounded(mirrorPath('M0 26C30 26 20-30 0-30'), color);
          t.line(
            'M-12-6q4 5 8 0 4 5 8 0 4 5 8 0M-14 6q5 5 9 0 5 5 10 0 4 5 9 0M-6-17q3 4 6 0 3 4 6 0',
            lighter(color, 0.6),
            1.3,
          );
        },
        color,
        0,
        46,
      ),
      x,
      y,
    );
  }
  s.row(boulder('#684858'), spaced(5, 23), 6, 0.52);
};

/** Sits behind the origin with its wings spread, and opens its eyes once the torches are lit. */
export const dragon: Part = (s) => {
  const [hide, belly] = ['#e03838', '#ffc868'];
  s.pair(() => {
    s.solid('M30-110 88-226Q150-210 180-130Q154-146 140-106Q116-128 98-84Q74-104 46-64z', '#982050');
    s.tube('M30-110 88-226Q150-210 180-130M88-226Q128-180 140-106M88-226Q102-160 98-84', hide, 4.5);
    s.solid('M83-226 84-246 95-226z', belly);
  }, 0);
  s.tube('M40-16C110 6 156-20 138-58', hide, 17);
  s.solid('M124-52 128-88 154-60z', belly);
  s.rounded(mirrorPath('M62 0C84-60 44-104 26-160'), hide);
  s.turned('M34 0C46-50 22-96 14-140', belly);
  s.line('M-19-118q19 7 38 0M-25-98q25 8 50 0M-31-78q31 9 62 0M-36-58q36 10 72 0', '#c87828', 1.6);
  s.put(
    () => {
      s.pair(() => {
        s.solid('M12-30Q40-40 38-76Q56-36 28-16z', '#fff0d0');
        s.solid('M28-16 58-22 44-6 54 4 28 12z', '#982050');
      }, 0);
      s.rounded(mirrorPath('M0 60Q12 60 16 44L21 20L38 2L32-16Q24-36 0-36'), hide);
      s.solid('M-7-30 0-50 7-30 0-16z', belly);
      s.turned('M0 50Q11 50 12 40L6 4L0-8', '#f86048');
      s.line('M-5 14 0 10 5 14M-6 23 0 19 6 23', '#a81830', 1.3);
      s.pair(() => {
        s.line('M4 43l5-5', '#480c28', 2.4);
        s.flat('M8 53l4 13 3-18zM15 42l5 8v-20z', '#ffffff');
        if (s.step < TORCHES) return s.line('M9 0q9 6 18-4', '#480c28', 2.6);
        s.glow(18, -2, 20, '#ffe040', 0.7);
        s.flat('M8 3 29-10Q28 8 8 3', '#fff060');
        s.line('M19-3v6M6 1 31-13', '#480c28', 2.6);
      }, 0);
      s.line('M-20 24-14 48Q0 60 14 48l6-24', '#480c28', 1.6);
    },
    0,
    -176,
  );
};
