import { arch, circle, darker, GOLD, gem, leaf, lighter, mirrorPath, type Part, spaced } from '@puzzle/match3-view/map';
import { apple, grapes, orange } from './guests';
import { bulbs, CHROME, CYAN, LIME, lantern, NIGHT, neon, ORANGE, PINK, partyColor, VIOLET, YELLOW } from './lights';
import { DECORATIONS, LIGHTS } from './steps';
import { slice } from './treats';

export const balloon =
  (color: string): Part =>
  (s) => {
    s.rounded('M-2 18 0 15C-20 6-16-16 0-16S20 6 0 15l2 3z', color);
    s.line('M-8-5q1-5 5-7', '#ffffff', 2.2, 0.8);
  };

/** A bunch that is tied to the ground, and grows once the room is decorated. */
export const balloons =
  (first: number): Part =>
  (s) => {
    const places = [
      [-13, -52],
      [13, -56],
      [0, -76],
      [-24, -78],
      [24, -82],
      [0, -102],
    ]
      .slice(0, s.step < DECORATIONS ? 3 : 6)
      .reverse();
    s.shadow(7);
    s.line(places.map(([x, y]) => `M0-4 ${x} ${y + 16}`).join(''), '#ffffff', 0.8, 0.7);
    for (const [index, [x, y]] of places.entries()) s.put(balloon(partyColor(first + index)), x, y, 0.95, x / 2);
    s.box(0, -7, 9, 7, GOLD);
  };

export const posy =
  (first: number): Part =>
  (s) =>
    s.put(balloons(first), 0, 0, 0.62);

export const balloonHeap: Part = (s) => {
  s.shadow(22);
  for (const [index, [x, y]] of [
    [0, -28],
    [-13, -11],
    [12, -10],
  ].entries())
    s.ball(x, y, 13, partyColor(index * 2));
};

export const balloonDog: Part = (s) => {
  s.shadow(46);
  const twists = [
    [-36, -22, 16],
    [22, -22, 14],
    [-24, -20, -14],
    [36, -20, -16],
    [-46, -66, -30],
    [0, -48, 90],
    [30, -68, 6],
    [18, -112, -24],
    [30, -114, 4],
    [50, -90, 96],
  ];
  for (const [x, y, turn] of twists) s.put(() => s.ball(0, 0, 11, CYAN, turn === 90 ? 30 : 22), x, y, 1, turn);
  s.ball(73, -88, 3.5, CYAN);
};

export const present =
  (color: string, ribbon: string): Part =>
  (s) => {
    s.shadow(20);
    s.pair(() => s.rounded('M0-32C4-50 22-42 12-33z', ribbon), 0);
    s.box(0, -27, 32, 27, color);
    s.box(0, -33, 37, 9, lighter(color, 0.2));
    s.box(0, -33, 7, 33, ribbon, 0);
  };

export const presents: Part = (s) => {
  s.put(present(VIOLET, YELLOW), -24, -4, 1.7);
  s.put(present(LIME, PINK), -20, -60, 1.15, -6);
  s.put(present(ORANGE, CYAN), 30, 4, 1.35);
};

/** A striped roof whose eaves are at the origin. */
export const awning =
  (width: number, color: string): Part =>
  (s) => {
    const count = Math.round(width / 36) * 2 + 1;
    const size = width / count;
    for (const [index, x] of spaced(count, size).entries())
      s.solid(
        `M${x - size / 2} 0L${(x - size / 2) * 0.8}-30h${size * 0.8}L${x + size / 2} 0v5a${size / 2} ${size / 2.4} 0 0 1 ${-size} 0z`,
        index % 2 ? '#fff4f0' : color,
      );
  };

export const stall =
  (color: string, goods: Part): Part =>
  (s) => {
    s.shadow(54);
    s.flat('M-48-96h96v60h-96z', '#281040', 0.85);
    if (s.step >= LIGHTS) s.glow(0, -64, 64, '#ffc860', 0.9, 44);
    s.pair(() => s.post(0, -98, 6, 98, '#b87038'), 50);
    s.row(goods, spaced(4, 23), -47, 0.66);
    s.box(0, -40, 108, 40, '#b87038');
    s.line('M-54-26H54M-54-13H54', '#683018', 1, 0.7);
    s.box(0, -42, 116, 7, color);
    s.put(awning(126, color), 0, -98);
    s.pair(lantern(ORANGE), 58, -88, 0.65);
  };

export const tent =
  (color: string): Part =>
  (s) => {
    s.shadow(54);
    s.solid('M-56 0-48-52h96L56 0z', '#fff4f0');
    s.line('M-52-26H56', color, 52, 1, '13 13');
    s.wash('M-18 0Q-4-20 0-48 4-20 18 0z', '#381058', s.step < LIGHTS ? '#381058' : YELLOW);
    s.turned('M60-50Q20-70 0-108', color);
    s.flat('M0-108Q-14-70-38-50h24zM0-108Q14-70 38-50H14z', '#fff4f0', 0.95);
    s.line('M-54-50H58', YELLOW, 11, 1, '0 12');
    s.line('M0-108v-20', '#ffffff', 1.6);
    s.solid('M1-128l20 6-20 7z', LIME);
  };

export const ferrisWheel: Part = (s) => {
  s.put(
    () => {
      s.around(10, () => s.line('M0 0V-86', '#fff0f8', 2));
      s.line(circle(0, 0, 54), '#fff0f8', 2);
      s.tube(circle(0, 0, 86), PINK, 4);
      bulbs(circle(0, 0, 86), 18, 4)(s);
      for (let index = 0; index < 10; index++)
        s.put(
          () => s.turned('M0 22Q12 22 12 10L8 9L8 2L0-2', partyColor(index)),
          Math.sin(index * 0.628) * 86,
          Math.cos(index * 0.628) * 86,
        );
      s.tube('M-40 124 0 0 40 124', '#fff0f8', 5);
      s.put(slice(ORANGE), 0, 0, 0.8);
    },
    0,
    -124,
  );
};

export const hotAirBalloon =
  (color: string): Part =>
  (s) => {
    s.line('M-7 26-4 38M7 26 4 38', '#683018', 1);
    s.box(0, 37, 11, 8, '#b87038');
    s.rounded('M-7 27C-40 0-26-28 0-28S40 0 7 27z', color);
    s.flat('M-2 27C-16 0-10-26 0-28 10-26 16 0 2 27z', '#fff4e0', 0.9);
  };

export const bouncyCastle: Part = (s) => {
  s.box(0, -124, 190, 110, VIOLET, 14);
  s.row(() => s.box(0, -18, 24, 26, VIOLET, 10), spaced(4, 38), -122);
  s.line('M-90-98H90M-90-72H90M-90-46H90', darker(VIOLET, 0.4), 2, 0.6);
  s.put(
    () => {
      s.wash(arch(70, 84), '#481078', s.step < LIGHTS ? '#7830b0' : '#ffc0f0');
      s.tube(arch(76, 88), YELLOW, 12);
    },
    0,
    -16,
  );
  s.pair(() => {
    for (let ring = 0; ring < 5; ring++) s.post(0, -46 - ring * 25, 46, 28, ring % 2 ? '#ffffff' : PINK, 13);
    s.turned('M0-140Q28-140 27-150Q12-168 0-198', CYAN);
    s.ball(0, -198, 6, YELLOW);
  }, 92);
  s.row(() => s.post(0, -24, 32, 28, LIME, 12), spaced(8, 30));
};

export const featherFan: Part = (s) => {
  for (const [size, shift] of [
    [3.4, 0],
    [2.4, 1],
    [1.5, 2],
  ])
    for (const [index, turn] of [-84, 84, -63, 63, -42, 42, -21, 21, 0].entries())
      s.put(leaf(partyColor(Math.floor(index / 2) + shift)), 0, 0, size, turn);
};

export const mask: Part = (s) => {
  s.shadow(22);
  s.tube('M0 0V-60', GOLD, 3);
  s.put(featherFan, 0, -80, 0.38);
  s.rounded(mirrorPath('M0-64Q14-46 32-56Q46-66 50-92Q24-84 0-86'), VIOLET);
  s.pair(() => {
    s.flat('M8-70q12-12 28-6-10 16-28 6', '#180838');
    s.line('M8-70q12-12 28-6-10 16-28 6', GOLD, 2);
  }, 0);
  s.put(gem(CYAN), 0, -84, 0.4);
};

export const rollerSkate: Part = (s) => {
  s.shadow(48);
  s.rounded('M-44-26V-112q22 6 42 0Q-2-72 22-64Q54-58 52-26z', '#fff0f8');
  for (const [index, color] of [PINK, ORANGE, YELLOW].entries())
    s.line(`M-42 ${-80 + index * 9}Q${-16 - index * 6} ${-76 + index * 9} ${6 - index * 11}-32`, color, 7);
  s.line('M-12-102l12-2M-11-92l13-3M-8-82l14-4M-2-72l12-6', CYAN, 3);
  s.box(4, -30, 100, 9, VIOLET, 4);
  for (const x of [-26, 30]) s.put(slice(x < 0 ? LIME : ORANGE), x, -12, 0.75);
};

export const arcade: Part = (s) => {
  s.shadow(38);
  s.solid('M30-128l12-7V-8L30 0z', '#5020a0');
  s.box(0, -128, 62, 128, '#7838d8', 4);
  s.box(0, -126, 66, 20, YELLOW, 4);
  s.box(0, -101, 50, 42, '#0c0838', 5);
  if (s.step >= LIGHTS)
    for (const [index, x] of spaced(3, 15).entries()) s.put([apple, orange, grapes][index], x, -80, 0.38);
  s.solid('M-31-56h62l6 14h-74z', PINK);
  s.line('M-16-48v-9', CHROME, 2.4);
  s.flat(circle(-16, -59, 4) + circle(8, -49, 3.5, 2.4) + circle(20, -49, 3.5, 2.4), LIME);
  neon('M-14-30 0-10 14-30', CYAN, 3)(s);
};

export const limousine: Part = (s) => {
  s.shadow(66);
  s.solid('M-56-36-44-60H26l18 24z', '#ff88c8');
  s.flat('M-48-37-41-55h19v18zM-18-55H2v18h-20zM6-55h17l13 18H6z', '#282068');
  s.box(0, -38, 148, 27, '#ff68b8', 10);
  s.line('M-70-24H70', '#ffffff', 2, 0.8);
  s.dot(70, -30, 4, '#fff8c0');
  s.pair(
    () => {
      s.ball(0, 0, 13, NIGHT);
      s.ball(0, 0, 7, CHROME);
    },
    46,
    -11,
  );
};

export const ropeBarrier: Part = (s) => {
  s.tube('M-20-30q20 22 40 0', '#e01848', 3.5);
  s.pair(() => {
    s.shadow(7);
    s.turned('M8 0Q2-2 2-7L2-34', GOLD);
    s.ball(0, -36, 4.5, GOLD);
  }, 21);
};

export const STAR = 'M0-20 6-7 20-6 9 4 12 18 0 10-12 18-9 4-20-6-6-7z';

export const clothesRail: Part = (s) => {
  s.shadow(50);
  s.tube('M-56 0V-112H56V0M-64 0h16M48 0h16', CHROME, 3.5);
  for (const [index, x] of spaced(4, 25).entries()) {
    s.put(
      () => {
        s.line('M0-112v8l-12 7M0-104l12 7', '#ffffff', 1.3);
        s.turned(`M20 ${-26 - (index % 2) * 14}L7-74L12-98L0-92`, partyColor(index));
        s.line('M-9-50H12M-5-62H8', '#ffffff', 2.6, 0.8, '0 7');
      },
      x,
      0,
    );
  }
};

export const waterTower: Part = (s) => {
  s.shadow(40);
  s.tube('M-32 0-26-56M32 0 26-56M-30-8 26-52M30-8-26-52', '#585098', 3);
  s.post(0, -116, 72, 62, '#c07848', 4);
  s.line('M-36-104h72M-36-66h72', '#482038', 2.4);
  s.turned('M42-114L0-142', '#585098');
  s.put(neon(STAR, YELLOW, 3), 0, -85, 0.7);
};
