import { arch, circle, fromStep, GOLD, lighter, type Part, spaced, stairs } from '@puzzle/match3-view/map';
import { apple, banana, dancer, grapes, headphones, pineapple, sunglasses } from './guests';
import { bulbs, CHROME, CYAN, LIME, NIGHT, neon, PINK, spotlight, truss, YELLOW } from './lights';
import { CROWD, GUESTS, LIGHTS } from './steps';

const speakerCone =
  (color: string): Part =>
  (s) => {
    s.ball(0, 0, 17, '#383078');
    s.dot(0, 0, 11, '#100c38');
    s.ball(0, 0, 5.5, color);
    neon(circle(0, 0, 17), color, 2)(s);
  };

export const speaker =
  (color: string): Part =>
  (s) => {
    s.shadow(32);
    s.solid('M26-104l10-7V-8L26 0z', '#1c1858');
    s.solid('M-26-104l10-7h52l-10 7z', '#585098');
    s.box(0, -104, 52, 104, '#302878', 4);
    s.put(speakerCone(color), 0, -30, 1.15);
    s.put(speakerCone(color), 0, -76, 0.85);
  };

const notes: Part = fromStep(GUESTS, (s) => {
  for (const [x, y, color] of [
    [-26, 0, LIME],
    [24, -14, YELLOW],
  ] as const)
    s.put(
      () =>
        s.flat(`${circle(-7, 0, 4.5, 3.5)}${circle(7, -3, 4.5, 3.5)}M-5 0V-18l16.5-4V-3h-2.500v-13l-11.5 3V0z`, color),
      x,
      y,
    );
});

export const boombox: Part = (s) => {
  s.shadow(56);
  s.tube('M-36-62v-16h72v16', CHROME, 4);
  s.box(0, -64, 120, 64, PINK, 10);
  s.pair(speakerCone(CYAN), 36, -27, 1.05);
  s.box(0, -42, 28, 22, NIGHT);
  s.flat(circle(-6, -31, 3.5) + circle(6, -31, 3.5), '#ffffff');
  s.line('M-46-55H46', YELLOW, 4, 1, '9 4');
  s.put(notes, 0, -94);
};

export const decks: Part = (s) => {
  s.put(fromStep(GUESTS, dancer(pineapple, 1, sunglasses, headphones)), 0, -50, 1.6);
  s.solid('M-76-62-66-76H66l10 14z', '#585098');
  s.pair(
    () => {
      s.disc(0, 0, 22, 6, '#100c38');
      s.dot(0, 0, 7, YELLOW, 1, 2);
    },
    42,
    -70,
  );
  s.box(0, -62, 152, 64, '#302878', 4);
  neon('M-64-30h20l8-16 12 32 12-40L0-10l12-38 10 30 10-22 8 10h24', LIME, 3)(s);
};

export const equaliser =
  (bars: number): Part =>
  (s) => {
    s.box(0, -150, bars * 16 + 12, 154, '#0c0838', 6);
    for (const [index, x] of spaced(bars, 16).entries()) {
      const level = s.step < LIGHTS ? 2 : 5 + ((index * index * 3 + index) % 8);
      s.bright(() => {
        s.line(`M${x}-4v-140`, '#282070', 12, 1, '8 3');
        for (const [color, most] of [
          [PINK, 13],
          [YELLOW, 9],
          [CYAN, 5],
        ] as const)
          s.line(`M${x}-4v${-11 * Math.min(level, most)}`, color, 12, 1, '8 3');
      });
    }
  };

export const drum =
  (color: string): Part =>
  (s) => {
    s.shadow(24);
    s.turned('M0 5Q22 5 24-2L24-30', color);
    s.line('M-23-26-15 1-7-23 1 3 9-23 16 1 23-26', '#fff4d0', 1.3);
    s.disc(0, -30, 25, 7, '#fff4e8');
    s.line(circle(0, -30, 25, 7), GOLD, 2.4);
  };

export const drumKit: Part = (s) => {
  s.pair(() => {
    s.line('M0 0V-88M-10 2 0-14 10 2', CHROME, 2);
    s.put(() => s.disc(0, 0, 22, 4.5, GOLD), 0, -88, 1, 12);
  }, 52);
  s.pair(drum(PINK), 20, -60, 0.65);
  s.pair(drum(PINK), 44, -14, 0.75);
  s.shadow(36);
  s.ball(0, -32, 34, PINK);
  s.disc(0, -32, 28, 28, '#fff4e8');
  s.put(apple, 0, -30, 0.9);
};

export const guitar: Part = (s) => {
  s.shadow(46);
  s.box(22, -62, 62, 60, '#383058', 5);
  s.box(22, -46, 52, 38, '#b89868');
  s.line('M2-54H46', GOLD, 4, 1, '0 9');
  s.put(
    () => {
      s.rounded(
        'M0 0C34 0 26-28 16-34C20-44 22-52 16-62Q12-48 0-50Q-14-50-16-68C-26-52-18-42-16-34C-26-28-34 0 0 0',
        '#ff3848',
      );
      s.flat('M-6-46H8q2 16 10 26-8 10-20 0z', '#ffffff');
      s.post(0, -120, 7, 84, '#a86830');
      s.box(1, -138, 13, 20, '#e8b868', 4);
      s.line('M-6-16H6M-5-28H5', NIGHT, 3.5);
    },
    -30,
    2,
    1,
    8,
  );
};

export const microphone: Part = (s) => {
  s.shadow(11);
  s.turned('M11 0Q2-3 1.5-8L1.5-44', CHROME);
  s.post(0, -62, 13, 19, CHROME, 6);
  s.line('M-5-57H5M-5-53H5M-5-49H5', NIGHT, 1);
};

export const flightCase =
  (color: string): Part =>
  (s) => {
    s.shadow(26);
    s.flat(circle(-17, -3, 4) + circle(17, -3, 4), '#100c28');
    s.box(0, -38, 50, 33, color);
    s.line('M-24-37h48v31h-48zM-24-27h48', CHROME, 2.4);
    s.pair(() => s.box(0, -30, 7, 7, GOLD), 12);
  };

export const jukebox: Part = (s) => {
  s.shadow(42);
  s.solid(arch(84, 126), '#d84828');
  s.put(() => s.wash(arch(46, 44), '#fff0c0', YELLOW), 0, -62);
  s.ball(0, -78, 13, NIGHT);
  s.dot(0, -78, 4.5, PINK);
  s.box(0, -46, 42, 40, '#582048');
  s.line('M-14-44v36M-5-44v36M5-44v36M14-44v36', GOLD, 2);
  s.line('M-20-54h42', '#ffffff', 5, 1, '4 2');
  neon('M-36-4V-84a36 36 0 0 1 72 0V-4', YELLOW)(s);
  neon('M-28-4V-84a28 28 0 0 1 56 0V-4', CYAN, 2.5)(s);
  s.put(notes, 0, -128);
};

/** A lit platform for a dancer, under a mirror ball on a pole. */
export const podium =
  (color: string, fruit: Part): Part =>
  (s) => {
    s.shadow(44);
    s.turned('M0 10Q44 10 46-2L46-28', '#302878');
    s.disc(0, -28, 46, 12, lighter(color, 0.2));
    neon('M-46-12q46 22 92 0', color, 3)(s);
    s.put(fromStep(GUESTS, dancer(fruit, 1, sunglasses), microphone), 0, -27, 1.5);
  };

/** A stage with a lighting rig. `screen` is drawn at the back of it, from the boards up. */
export const stage =
  (screen: Part): Part =>
  (s) => {
    s.put(screen, 0, -34);
    s.pair((t) => t.put(truss(220), 0, 0, 1, 90), 138, -134);
    s.put(truss(300), 0, -250);
    for (const [index, x] of [40, 100].entries()) s.pair(spotlight(index ? CYAN : PINK, 8 + index * 14), x, -242);
    s.box(0, -34, 310, 36, '#302878');
    bulbs('M-143-17H150')(s);
    s.pair(speaker(PINK), 106, -34, 0.75);
    s.put(stairs(90, 5, '#7068c8'), 0, 3);
    s.put(fromStep(CROWD, dancer(banana, 1, sunglasses), microphone), 0, -34, 1.4);
    s.pair(fromStep(CROWD, dancer(grapes, 0)), 54, -34);
  };
