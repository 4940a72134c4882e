import {
  arch,
  circle,
  cloud,
  darker,
  flame,
  GOLD,
  gear,
  gem,
  hoard,
  lighter,
  mirrorPath,
  openBook,
  type Part,
  spaced,
  sparkle,
} from '@puzzle/match3-view/map';
import { carved, chain, IRON, rune } from './halls';
import { boulder, crystals, waking } from './rock';
import { TORCHES, TREASURE } from './steps';

export const TIMBER = '#a06838';
const BONE = '#f0e4d0';

export const skull: Part = (s) => {
  s.shadow(12);
  s.rounded(mirrorPath('M6 0L7-6C18-10 14-26 0-26'), BONE);
  s.flat(`${circle(-5, -13, 3.6)}${circle(5, -13, 3.6)}M0-10l2 4h-4z`, '#281848');
  s.line('M-2-3v3M2-3v3', '#281848', 0.9);
};

export const ribs: Part = (s) => {
  s.shadow(54);
  for (const [index, x] of spaced(5, 22).entries())
    s.put(() => s.solid('M-4 0C-22-30-14-66 16-80C-4-60-8-30 6 0z', BONE), x, 0, 1.1 - Math.abs(index - 1) * 0.16);
  s.line('M-56 0H58', BONE, 12, 1, '0 12');
  s.put(skull, 44, 14, 1.2);
};

export const pot =
  (color: string): Part =>
  (s) => {
    s.shadow(15);
    s.pair(() => s.tube('M7-36q12 0 7 11', color, 2), 0);
    s.turned('M7 0C22-16 18-28 6-32L9-41', color);
    s.line('M-14-20l4-4 5 5 5-5 5 5 5-5 4 4', '#ffe0a0', 1.5);
  };

export const strongbox: Part = (s) => {
  s.shadow(50);
  if (s.step >= TREASURE) {
    s.solid('M-42-46-50-98H50L42-46z', '#682820');
    s.line('M-42-46-50-98H50L42-46', GOLD, 5);
    s.put(hoard, 0, -44, 0.72);
  } else {
    s.solid('M-46-44q0-36 24-36h44q24 0 24 36z', '#b05830');
    s.pair(() => s.tube('M30-46q0-24-8-33', GOLD, 7), 0);
  }
  s.box(0, -46, 92, 46, '#984828');
  s.pair(() => s.box(0, -46, 9, 46, GOLD), 30);
  s.box(0, -49, 98, 8, GOLD);
  s.box(0, -48, 18, 24, GOLD, 4);
  s.flat(`${circle(0, -38, 3)}M-1.5-38h3v9h-3z`, '#381020');
};

export const dig: Part = (s) => {
  s.tube('M14-30 34-108M24-112l20 6', TIMBER, 5);
  s.put(() => s.turned('M0 22Q16 12 14-14', '#b8c0e0'), 16, -38, 1, 14);
  s.put(pot('#28a0a8'), -26, -14, 1.5, -22);
  s.rounded('M-64 2Q-40-30-8-26T64 2Q0 16-64 2', '#e8b060');
  s.put(gem('#f02858'), 14, -12, 0.5, 20);
};

export const camp: Part = (s) => {
  s.shadow(58);
  s.solid('M-14-88 34-80 66-6 30 2z', '#c85838');
  s.solid('M-62 0-14-88 32 2z', '#f09050');
  s.wash('M-34 1-14-64 6 2z', '#281028', s.step < TORCHES ? '#482040' : '#ffd070');
  s.line('M-14-88v-12M-14-88-74 4', '#f0d8b0', 1.6);
};

export const campfire: Part = (s) => {
  s.tube('M-34 0 0-84 34 0M0-84v22', TIMBER, 3.5);
  s.tube('M-20 0 18-10M20 0-18-10', '#784020', 7);
  if (s.step >= TORCHES) s.put(flame(), 0, -6, 1.5);
  s.turned('M0-38Q22-40 16-60L19-63', IRON);
  s.row(boulder('#7878a8'), spaced(4, 17), 9, 0.34);
};

export const pine =
  (color: string): Part =>
  (s) => {
    s.shadow(18);
    s.post(0, -10, 6, 10, '#583828');
    for (const [y, size] of [
      [-7, 1],
      [-24, 0.8],
      [-40, 0.58],
    ])
      s.put(() => s.turned('M0 2L8-2L14 2L17-3L25-1Q10-16 0-38', color), 0, y, size);
  };

export const keg =
  (color = TIMBER): Part =>
  (s) => {
    s.shadow(18);
    s.turned('M0 3Q12 3 15-1Q21-19 15-37', color);
    s.disc(0, -37, 15, 4, lighter(color, 0.2));
    s.line('M-17-8q17 6 34 0M-17-29q17 6 34 0', '#383050', 2.6);
    s.flat('M0-23l6 11H-6z', '#ffd838');
  };

export const kegs: Part = (s) => {
  s.pair(keg('#c83830'), 25, 0, 1.35);
  s.put(keg('#c83830'), 0, -50, 1.35);
};

export const bomb: Part = (s) => {
  s.shadow(15);
  s.line('M6-30q4-10 12-8', '#e8c890', 2);
  s.put(() => s.post(0, -19, 9, 7, '#9090b8'), 0, -14, 1, 22);
  s.ball(0, -14, 15, '#403868');
  if (s.step >= TORCHES) s.put(sparkle('#ffd848'), 19, -38, 0.9);
};

export const mineCart: Part = (s) => {
  s.shadow(52);
  s.line('M-66 2H66', '#9090b8', 4);
  for (const [x, color] of [
    [-22, '#58e0ff'],
    [22, '#ffc838'],
    [0, '#c070ff'],
  ] as const)
    s.put(crystals(color, 0.85), x, -56);
  s.solid('M-52-60H52L42-14H-42z', '#7878a0');
  s.box(0, -64, 112, 10, '#a86848');
  s.line('M-42-46H46M-36-24H40', '#d0d0f0', 3, 1, '0 12');
  s.pair(gear(IRON, 16), 27, -12, 0.36);
};

export const sarcophagus =
  (stone: string, light: string): Part =>
  (s) => {
    s.shadow(40);
    s.solid(mirrorPath('M24 0L38-92L20-134'), darker(stone, 0.3));
    s.solid(mirrorPath('M18-6L30-92L15-127'), stone);
    s.put(skull, 0, -92, 1.05);
    carved('M0-86 12-54 0-16-12-54z', light, 2.5)(s);
    chain('M-36-76 28-30M36-76-28-30')(s);
  };

export const tombstone =
  (stone: string): Part =>
  (s) => {
    s.shadow(17);
    s.put(
      () => {
        s.put(() => s.solid(arch(28, 42), darker(stone, 0.4)), 4, -1);
        s.solid(arch(28, 42), stone);
        s.put(rune(4, '#78f8b0'), 0, -24);
      },
      0,
      0,
      1,
      -5,
    );
  };

export const candles =
  (fire: string): Part =>
  (s) => {
    s.dot(0, 0, 17, '#d8d0c8', 0.9, 5);
    for (const [x, height] of [
      [0, 28],
      [-10, 17],
      [10, 12],
    ]) {
      s.post(x, -height, 8, height, BONE, 2);
      if (s.step >= TORCHES) s.put(flame(fire), x, -height - 1, 0.45);
    }
  };

export const anvil: Part = (s) => {
  s.shadow(46);
  s.post(0, -26, 70, 28, '#684038', 5);
  s.solid('M-30-26q16-6 14-24Q-50-52-66-76H52v14Q16-60 18-46q0 14 14 20z', '#7880a8');
  s.line('M-62-75H50', '#e0e8ff', 2.4);
  s.put(
    waking((t) => t.solid('M-36 0-26-6H26V0z', '#ffb030'), '#ff6820', -2, 54),
    -6,
    -77,
  );
  s.tube('M56 2 40-44', TIMBER, 5);
  s.put(() => s.box(0, -9, 30, 18, IRON), 56, -4, 1, -18);
};

export const crucible: Part = (s) => {
  s.shadow(46);
  s.pair(() => s.box(0, -92, 10, 92, IRON), 50);
  s.tube('M-50-76H50', IRON, 5);
  s.turned('M0-18Q42-20 40-84', '#484060');
  s.disc(0, -84, 43, 12, '#686088');
  s.put(
    waking((t) => t.wash(`${circle(0, 0, 35, 8)}M-8 6h14l-2 32q-5 8-8 0z`, '#ffe860', '#ff5818'), '#ff6820', 0, 76),
    0,
    -84,
  );
};

export const swordInStone =
  (stone: string, light: string): Part =>
  (s) => {
    s.put(
      waking((t) => t.turned('M6 0L8-62', '#d8ecff'), light, -30, 56),
      0,
      -36,
    );
    s.post(0, -124, 7, 24, '#883048');
    s.turned('M0-94L22-96L26-106L0-103', GOLD);
    s.put(gem(light), 0, -128, 0.36);
    s.put(boulder(stone), 0, 4, 1.5);
  };

export const scales: Part = (s) => {
  s.shadow(32);
  s.turned('M28 0L24-8Q5-12 5-30L4-116L0-130', GOLD);
  s.tube('M-48-96 48-122', GOLD, 4);
  for (const [x, y] of [
    [-48, -96],
    [48, -122],
  ]) {
    s.put(
      () => {
        s.line('M-20 48 0 0 20 48', '#ffe8a0', 1.2);
        s.put(x < 0 ? gem('#f04888') : gem('#58e0ff'), 0, x < 0 ? 36 : 42, x < 0 ? 0.8 : 0.4);
        s.turned('M0 58Q18 58 23 48', GOLD);
      },
      x,
      y,
    );
  }
};

export const stoneHead =
  (stone: string, light: string): Part =>
  (s) => {
    s.shadow(46);
    s.pair(() => s.box(0, -70, 14, 40, darker(stone, 0.2), 5), 40);
    s.box(0, -96, 74, 98, stone, 14);
    s.solid('M-44-84-48-122-26-106-14-130 0-110 14-130 26-106 48-122 44-84z', GOLD);
    s.pair(() => {
      s.flat('M7-70h23v14H7z', darker(stone, 0.75));
      carved('M13-63h11', light, 5)(s);
    }, 0);
    s.solid('M-4-68h8l7 30h-22z', lighter(stone, 0.15));
    s.line('M-18-22h36M24-8l4-14 8-6', darker(stone, 0.7), 3);
  };

export const trident =
  (light: string): Part =>
  (s) => {
    for (const turn of [-66, 66, -44, 44, -22, 22, 0])
      s.put(() => s.solid('M0 0-19-84Q0-108 19-84z', '#f898b8'), 0, 0, 1, turn);
    s.put(
      waking(
        (t) => {
          t.tube('M0 60V-58M-26-44V-24Q-26 0 0 0T26-24V-44', GOLD, 6);
          for (const [x, y] of [
            [-26, -42],
            [0, -56],
            [26, -42],
          ])
            t.put(() => t.turned('M0 0L9 3L0-20', GOLD), x, y);
          t.put(gem(light), 0, 2, 0.6);
        },
        '#fff0a0',
        -20,
        80,
      ),
      0,
      -60,
    );
  };

export const orb =
  (light: string): Part =>
  (s) => {
    s.shadow(32);
    s.turned('M30 0L26-10L12-16L9-48L24-62L28-78L16-68', IRON);
    s.put(
      waking((t) => t.ball(0, 0, 28, light), light, 0, 84),
      0,
      -94,
    );
    s.line('M-16-92c4-18 30-12 26 2s-18 8-14 0', '#ffffff', 2, 0.6);
  };

export const grimoire =
  (light: string): Part =>
  (s) => {
    s.shadow(32);
    s.turned('M28 0L24-10L10-16L9-56L30-68', IRON);
    s.put(waking(openBook('#6828a8'), light, -10, 56), 0, -74, 1.5);
    for (const [index, x] of [-24, 0, 24].entries()) s.put(rune(index, light), x, -124 - (index % 2) * 12);
  };

export const BRASS = '#d89838';

export const gauge: Part = (s) => {
  s.ball(0, 0, 14, BRASS);
  s.dot(0, 0, 10.5, '#fff4d8');
  s.line('M-7 2a7.5 7.5 0 1 1 14 0', '#583020', 2, 1, '1 2.5');
  s.put(() => s.line('M0 0V-8', '#e02838', 1.6), 0, 0, 1, s.step * 30 - 80);
};

export const boiler: Part = (s) => {
  s.shadow(48);
  s.tube('M28-60H52V-120', '#c86838', 10);
  if (s.step >= TORCHES) s.put(cloud('#ffffff', '#a8b0d0'), 50, -128, 0.36);
  s.turned('M38 0L38-82Q36-112 0-114', '#c86838');
  for (const y of [-84, -10]) s.post(0, y, 80, 9, BRASS);
  s.put(gauge, 0, -62);
  s.box(0, -42, 36, 26, '#281428', 5);
  if (s.step >= TORCHES) s.put(flame(), 0, -19, 0.75);
  s.line('M-9-41v24M0-41v24M9-41v24', IRON, 2);
};

export const automaton: Part = (s) => {
  s.shadow(42);
  s.pair(() => {
    s.post(15, -38, 15, 32, IRON);
    s.box(17, -11, 26, 12, BRASS, 5);
    s.tube('M30-84q18 8 16 36', IRON, 9);
    s.ball(46, -42, 11, BRASS);
    s.ball(34, -86, 13, '#c86838');
  }, 0);
  s.turned('M22-34Q36-60 32-94', BRASS);
  s.put(gear('#58b8b0', 8), 0, -66, 0.42);
  s.turned('M19-94L19-114Q16-130 0-130', BRASS);
  s.box(0, -116, 30, 12, '#281428', 5);
  carved('M-8-110h2M6-110h2', '#58f0ff', 5)(s);
};
