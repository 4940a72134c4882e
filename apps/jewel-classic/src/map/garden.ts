import {
  circle,
  column,
  darker,
  fern,
  fromStep,
  GOLD,
  lighter,
  type Part,
  spaced,
  stairs,
} from '@puzzle/match3-view/map';
import { crown, MARBLE, pane } from './architecture';
import { COURT, FLOWERS, LAMPS, ROOMS } from './steps';

const LEAF = '#38a848';

/** A round mass of leaves, centred on the origin. */
export const foliage =
  (color: string, bloom?: string): Part =>
  (s) => {
    s.rounded(
      'M-26 14a11 11 0 0 1-4-18a12 12 0 0 1 12-15a13 13 0 0 1 22-5a12 12 0 0 1 19 10a11 11 0 0 1 7 18a11 11 0 0 1-12 15a15 15 0 0 1-22 3a13 13 0 0 1-22-8z',
      color,
    );
    s.line('M-20-8q4-6 10-4M-6-17q5-4 10 0M-4-3q5-5 10-1M-22 5q3-4 8-3M11-9q4-2 7 1', lighter(color, 0.55), 2, 0.7);
    s.line('M-10 13q5 4 10 0M9 10q6 3 11-2', darker(color, 0.5), 1.6, 0.6);
    if (!bloom || s.step < FLOWERS) return;
    const spots = [
      [-19, -6],
      [-3, -16],
      [15, -10],
      [1, 1],
      [-13, 11],
      [19, 7],
    ];
    s.flat(
      spots
        .map(
          ([x, y]) =>
            circle(x - 2.4, y - 1, 3) +
            circle(x + 2.4, y - 1, 3) +
            circle(x - 1.6, y + 2.4, 3) +
            circle(x + 1.6, y + 2.4, 3) +
            circle(x, y - 3, 3),
        )
        .join(''),
      bloom,
    );
    s.flat(spots.map(([x, y]) => circle(x, y, 1.8)).join(''), '#fff0a0');
  };

export const bush =
  (bloom: string, color = LEAF): Part =>
  (s) => {
    s.shadow(22);
    s.put(foliage(color, bloom), 0, -15, 0.75);
  };

export const tree =
  (color: string, bloom?: string): Part =>
  (s) => {
    s.shadow(44);
    s.turned('M0 3Q10 3 15 0Q5-8 6-50L16-74', '#8a5030');
    for (const [x, y] of [
      [-30, -76],
      [30, -78],
    ])
      s.put(foliage(darker(color, 0.18), bloom), x, y, 1.05);
    s.put(foliage(color, bloom), 0, -112, 1.2);
    s.put(foliage(lighter(color, 0.08), bloom), -2, -78, 1.1);
  };

export const cypress =
  (color = '#289058'): Part =>
  (s) => {
    s.shadow(14);
    s.post(0, -10, 5, 10, '#8a5030');
    s.turned('M0-6C24-8 16-48 0-78', color);
    s.line('M-8-24q3 3 6 0M1-38q3 3 6 0M-6-48q3 3 6 0M3-18q3 3 6 0', darker(color, 0.5), 1.2, 0.6);
  };

/** An urn that fills with flowers. */
export const urn =
  (bloom: string, color = MARBLE): Part =>
  (s) => {
    s.shadow(15);
    if (s.step >= FLOWERS) s.put(foliage(LEAF, bloom), 0, -43, 0.66);
    s.turned('M11 0L11-4Q3-5 4-11Q17-14 14-28L18-33', color);
    s.line('M-14-25q14 4 28 0', GOLD, 2);
  };

export const orangeTree: Part = (s) => {
  s.shadow(24);
  s.post(0, -66, 6, 44, '#8a5030');
  s.box(0, -30, 36, 30, '#2a98a0');
  s.line('M-12-24h24v18h-24z', GOLD, 1.2);
  s.pair(() => s.ball(0, 0, 3.5, GOLD), 16, -32);
  s.put(foliage('#30a040'), 0, -82, 1.25);
  const fruit = [
    [-20, -80],
    [12, -98],
    [4, -70],
    [24, -78],
    [-8, -94],
    [-16, -64],
  ];
  for (const [x, y] of fruit.slice(0, s.step < FLOWERS ? 2 : 6)) s.ball(x, y, 5.5, '#ff9018');
};

/** An oval pool with a stone rim. */
const basin =
  (radius: number, stone = MARBLE): Part =>
  (s) => {
    s.shadow(radius);
    s.turned(`M0 10Q${radius * 0.9} 9 ${radius}-8L${radius}-20`, stone);
    s.disc(0, -20, radius + 2, radius * 0.32, stone);
    s.wash(circle(0, -20, radius - 6, radius * 0.32 - 4), '#1878c8', '#68e0f8');
    s.line(`M${-radius * 0.6}-17q8 3 16 3M${radius * 0.3}-13q8 0 16-3`, '#ffffff', 1.4, 0.7);
  };

export const fountain: Part = (s) => {
  basin(62)(s);
  s.turned('M0-16Q13-16 14-20Q4-28 7-50Q34-52 38-68', MARBLE);
  s.disc(0, -68, 38, 7, '#78d8f0');
  s.turned('M5-67L4-88Q18-90 21-99', MARBLE);
  s.disc(0, -99, 21, 4, '#78d8f0');
  s.ball(0, -106, 6, GOLD);
  if (s.step < ROOMS) return;
  s.pair(() => {
    const jets = 'M0-110C4-146 28-134 30-70M0-110C2-134 14-126 16-100M36-68Q48-60 48-22M16-62Q21-50 20-16';
    s.line(jets, '#88e4ff', 4, 0.7);
    s.line(jets, '#ffffff', 1.6, 0.9, '9 5');
    s.dot(48, -21, 7, '#ffffff', 0.8, 2.5);
  }, 0);
};

/** Trails that hang from the origin, `width` across. */
export const vines =
  (width: number, bloom: string): Part =>
  (s) => {
    const trails = spaced(Math.round(width / 13), 13)
      .map((x, index) => `M${x} 0q3 ${8} 0 ${14 + ((index * 17) % 26)}`)
      .join('');
    s.line(trails, '#1c7840', 9, 1, '0 6');
    s.line(trails, s.step < FLOWERS ? '#48b050' : bloom, 6, 1, '0 5');
    if (s.step >= FLOWERS) s.line(trails, lighter(bloom, 0.6), 2.6, 1, '0 5');
    s.row(foliage(LEAF), spaced(Math.max(1, Math.round(width / 24)), 24), -3, 0.5);
  };

export const peacock: Part = fromStep(COURT, (s) => {
  s.shadow(20);
  for (const turn of [-84, 84, -63, 63, -42, 42, -21, 21, 0]) {
    s.put(
      () => {
        s.solid('M0 0C-13-26-8-40 0-41C8-40 13-26 0 0', '#18b888');
        s.dot(0, -32, 4.4, '#ffd040');
        s.dot(0, -32, 2.6, '#2038c8');
      },
      0,
      -12,
      0.92,
      turn,
    );
  }
  s.line('M-3-6v7M3-6v7M0-36l-3-6M0-36v-7M0-36l3-6', '#e89820', 1.3);
  s.rounded('M0-4C-14-6-7-18-3-24V-32a4 4 0 1 1 7 1Q2-26 5-20C10-12 9-5 0-4', '#2060f0');
  s.flat('M4-35l6 2-6 2z', '#ffc030');
  s.dot(1.5, -34, 1.1, '#ffffff');
});

export const lampPost: Part = (s) => {
  const metal = '#4a3088';
  s.shadow(9);
  if (s.step >= LAMPS) s.glow(0, 0, 54, '#ffd878', 0.5, 22);
  s.turned('M8 0L7-6Q2-10 2-20L2-46L7-51', metal);
  if (s.step < LAMPS) s.solid('M-6-51-9-68H9l-3 17z', '#7880c0');
  else {
    s.glow(0, -60, 44, '#ffd060', 0.8);
    s.bright(() => s.wash('M-6-51-9-68H9l-3 17z', '#fffce0', '#ffc040'));
  }
  s.line('M-6-51-9-68M6-51l3-17M0-51v-17', metal, 1.1);
  s.turned('M12-68Q3-72 0-82', GOLD);
};

export const pergola =
  (bloom: string): Part =>
  (s) => {
    s.shadow(56);
    s.pair(column(100, darker(MARBLE, 0.2)), 30, -14, 0.85);
    s.line('M-16-100v66M16-100v66', '#e8c890', 1.6);
    s.box(0, -38, 42, 7, '#c07838');
    s.pair(column(106, MARBLE), 48);
    s.box(0, -118, 132, 9, '#c07838');
    s.put(vines(126, bloom), 0, -118);
  };

export const lilyPad: Part = (s) => {
  s.dot(2, 2, 23, '#082860', 0.3, 9);
  s.solid('M0 0 12 7C-30 14-28-10 0-9C24-9 26 2 19 5z', '#38b068');
  if (s.step < FLOWERS) return;
  s.glow(0, -8, 28, '#ffc0e8', 0.5);
  for (const turn of [-70, 70, -36, 36, 0]) s.put(() => s.solid('M0 0Q-9-9 0-19Q9-9 0 0', '#ffa8d8'), -2, -1, 1, turn);
};

export const lilyPond: Part = (s) => {
  s.disc(0, -26, 70, 36, '#d8c8a8');
  s.wash(circle(0, -26, 63, 30), '#107098', '#50d8d8');
  for (const [x, y] of [
    [-28, -34],
    [26, -30],
    [-4, -12],
  ])
    s.put(lilyPad, x, y, 0.8);
  s.put(fern('#30a050'), -46, -48);
  s.put(fern('#58b848'), 52, -2, 0.7);
};

export const swan: Part = (s) => {
  s.line(circle(0, -2, 52, 11), '#d0f4ff', 1.5, 0.5);
  s.rounded(
    'M-44-30Q-30-22-10-24L16-20C34-30 8-52 18-68C26-80 42-72 40-58L33-58Q30-68 26-62C22-50 48-34 38-12Q30 3-6 2Q-38 0-44-30',
    '#f8f4ff',
  );
  s.rounded('M16-12C14-38-14-44-36-50Q-34-40-28-36L-36-36Q-32-26-24-24L-28-22Q-14-2 16-12', '#ffffff');
  s.solid('M33-62l8-1 5 13z', '#ff8828');
  s.dot(33, -66, 1.6, '#201040');
  s.solid('M22-74l-2-9 5 3 3-6 3 6 5-2-3 9z', GOLD);
};

export const snowyFir: Part = (s) => {
  s.shadow(18);
  s.post(0, -10, 6, 10, '#7a4830');
  for (const [y, size] of [
    [-7, 1],
    [-25, 0.78],
    [-41, 0.56],
  ]) {
    s.put(
      () => {
        s.turned('M0 2Q16 3 25-2Q10-16 0-38', '#207868');
        s.wash('M0-38Q7-22 17-11q-6 4-10-2-6 7-12 0-6 5-12 2Q-7-22 0-38', '#ffffff', '#c8dcf8');
      },
      0,
      y,
      size,
    );
  }
};

export const snowman: Part = (s) => {
  s.shadow(34);
  s.line('M-20-62-48-80m10 6-2-12M20-62l28-12m-9 4 6 7', '#7a4830', 3);
  for (const [y, radius] of [
    [-24, 32],
    [-62, 24],
    [-94, 18],
  ])
    s.ball(0, y, radius, '#eef4ff', radius * 0.9);
  s.solid('M-18-83q18 9 36 0l1 8-7 3 4 24H6V-70q-14 1-25-5z', '#e83058');
  s.flat(circle(-6, -98, 2) + circle(7, -98, 2) + circle(-2, -60, 2.4) + circle(-2, -48, 2.4), '#281848');
  s.solid('M0-95l16 4-16 2z', '#ff8820');
  s.put(crown, 0, -107, 0.5, -8);
};

export const carriage: Part = (s) => {
  s.shadow(58);
  s.tube('M-62-58q-8 26 22 26h80q30 0 22-26', GOLD, 3.5);
  s.turned('M0-24C34-24 50-48 46-82Q42-102 0-108', '#ff88b8');
  s.line('M-46-84Q0-98 46-84M-17-28V-88M17-28V-88', GOLD, 2.5);
  s.row(pane(16, 26), [0], -56);
  s.pair(pane(11, 20), 31, -58);
  s.put(crown, 0, -105, 0.5);
  s.pair(
    () => {
      s.around(10, () => s.line('M0 0v20', '#ffe090', 1.6));
      s.tube(circle(0, 0, 21), GOLD, 3.5);
      s.ball(0, 0, 5, GOLD);
    },
    40,
    -21,
  );
};

export const well: Part = (s) => {
  s.pair(() => s.post(0, -96, 7, 76, '#8a5030'), 34);
  basin(42, '#c8b8e0')(s);
  s.tube('M-34-76h68', '#8a5030', 4);
  s.line('M0-76v20', '#e8c890', 1.5);
  s.turned('M7-42L9-57', '#c08040');
  s.solid('M-54-90-34-126h68l20 36z', '#7040c0');
  s.line('M-47-102h94M-40-114h80', '#40208a', 1.4, 0.7);
  s.put(vines(40, '#e0a0ff'), -30, -96);
};

export const sundial: Part = (s) => {
  stairs(96, 2, '#f0c898')(s);
  s.turned('M22-14L20-22Q6-26 14-44Q16-54 8-62L30-72', MARBLE);
  s.disc(0, -74, 44, 15, GOLD);
  s.line(circle(0, -74, 35, 11), '#8a4810', 4, 0.8, '1.5 9');
  s.flat('M-8-74 30-66 16-76z', '#8a4810', 0.5);
  s.solid('M-18-73 16-108Q8-90 16-75z', '#d08020');
};

/** A round lawn with a low hedge, which comes into flower. */
export const flowerBed =
  (grass: string, bloom: string): Part =>
  (s) => {
    const edge = circle(0, 0, 76, 30);
    s.disc(0, 3, 86, 37, '#f0e0c8');
    s.disc(0, 0, 78, 31, grass);
    s.line(edge, '#1c7040', 14, 1, '0 9');
    s.put(() => s.line(edge, '#48b050', 10, 1, '0 9'), -1, -2);
    if (s.step < FLOWERS) return;
    s.put(
      () => {
        s.line(edge, bloom, 7, 1, '0 13');
        s.line(edge, '#fff8d0', 2.4, 1, '0 13');
      },
      0,
      -4,
    );
  };
