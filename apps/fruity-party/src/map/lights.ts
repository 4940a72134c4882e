import {
  beam,
  circle,
  darker,
  flame,
  fromStep,
  garland,
  lighter,
  mix,
  type Part,
  spaced,
  sparkle,
} from '@puzzle/match3-view/map';
import { CONFETTI, DECORATIONS, LIGHTS } from './steps';

export const [PINK, CYAN, LIME, YELLOW, VIOLET, ORANGE] = [
  '#ff38a0',
  '#28d0ff',
  '#9cec28',
  '#ffd828',
  '#a858ff',
  '#ff8820',
];
export const NIGHT = '#181458';
export const CHROME = '#c0c8f0';

const PARTY_COLORS = [PINK, YELLOW, CYAN, LIME, VIOLET, ORANGE];

export const partyColor = (index: number): string => PARTY_COLORS[index % PARTY_COLORS.length];

/** A neon tube, which is dull until the lights are on. */
export const neon =
  (data: string, color: string, width = 4): Part =>
  (s) => {
    if (s.step < LIGHTS) return s.tube(data, mix(color, '#585898', 0.45), width * 0.8);
    s.bright(() => {
      for (const spread of [5, 2.8]) s.line(data, color, width * spread, 0.17);
      s.line(data, color, width);
      s.line(data, '#ffffff', width * 0.4, 0.9);
    });
  };

/** A row of bulbs along a path. */
export const bulbs =
  (data: string, gap = 13, size = 6): Part =>
  (s) => {
    if (s.step < LIGHTS) return s.line(data, '#c8c0d8', size, 1, `0 ${gap}`);
    s.bright(() => {
      s.line(data, '#ffc840', size * 2.1, 0.35, `0 ${gap}`);
      s.line(data, '#fffbd8', size, 1, `0 ${gap}`);
    });
  };

/** Hangs a garland after a garland across the whole width. */
const strung =
  (y: number, count: number, hung: (index: number) => Part): Part =>
  (s) =>
    s.row(garland(200, 44, count * 2, hung), spaced(Math.ceil((s.reach - 200) / 400) * 2 + 1, 400), y - 16);

export const fairyLights = (y: number): Part =>
  strung(y, 8, (index) => (s) => {
    if (s.step < LIGHTS) return s.dot(0, 5, 4, '#9890c0', 1, 5);
    s.glow(0, 5, 17, partyColor(index), 0.8);
    s.bright(() => s.dot(0, 5, 4, lighter(partyColor(index), 0.7), 1, 5));
  });

export const bunting = (y: number): Part =>
  fromStep(
    DECORATIONS,
    strung(
      y,
      9,
      (index) => (s) => s.put(() => s.solid('M-10 0h20L0 23z', partyColor(index)), 0, 0, 1, 22 - index * 2.6),
    ),
  );

/** Hangs from the origin. */
export const lantern =
  (color: string): Part =>
  (s) => {
    const paper: Part = () => {
      s.ball(0, 15, 13, color, 12);
      s.line(circle(0, 15, 6, 12), darker(color, 0.3), 0.8, 0.7);
      s.line('M-4 3h8M-4 27h8M0 28v7', '#ffd860', 2.4);
    };
    if (s.step < LIGHTS) return paper(s);
    s.glow(0, 15, 36, color, 0.7);
    s.bright(paper);
    s.glow(0, 15, 11, '#fff8c0', 0.9);
  };

export const lanterns = (y: number): Part => strung(y, 5, (index) => lantern([ORANGE, '#ff3848', YELLOW][index % 3]));

/** A pole with a globe on it. */
export const globeLamp =
  (color: string): Part =>
  (s) => {
    s.shadow(9);
    s.turned('M9 0Q2-3 2-10L2-50L6-54', CHROME);
    if (s.step < LIGHTS) return s.ball(0, -63, 11, mix(color, '#7878b0', 0.6));
    s.glow(0, 0, 56, color, 0.5, 22);
    s.glow(0, -63, 46, color, 0.8);
    s.bright(() => s.ball(0, -63, 11, lighter(color, 0.6)));
  };

export const tikiTorch: Part = (s) => {
  s.shadow(7);
  s.post(0, -50, 5, 50, '#d8a050');
  s.turned('M3-42L8-60', '#b87030');
  s.line('M-6-55h12M-4-49h8M-2-30h4M-2-14h4', '#603018', 1.2);
  if (s.step < LIGHTS) return;
  s.glow(0, 0, 54, ORANGE, 0.45, 22);
  s.put(flame(), 0, -61, 0.85);
};

/** Beams that fan upward from the horizon. */
export const searchlights = (...colors: string[]): Part =>
  fromStep(LIGHTS, (s) => {
    for (const [index, color] of colors.entries())
      s.outward((t) => t.put(beam(color, 440, 130, 0.8), 0, 0, 1, 164 + index * 34), 130, 380);
  });

/** Hangs from the origin and shines down. */
export const spotlight =
  (color: string, turn: number): Part =>
  (s) =>
    s.put(
      () => {
        if (s.step >= LIGHTS) s.put(beam(color, 330, 150, 0.75), 0, 20);
        s.post(0, 0, 17, 21, '#303070', 4);
        s.bright(() => s.dot(0, 21, 8, s.step < LIGHTS ? '#606098' : lighter(color, 0.8), 1, 3.5));
      },
      0,
      0,
      1,
      turn,
    );

/** A girder along X, centred on the origin. */
export const truss =
  (length: number): Part =>
  (s) => {
    s.line(`M${-length / 2} 8${'l10-16 10 16'.repeat(Math.floor(length / 20))}`, darker(CHROME, 0.2), 2.2);
    for (const y of [-9, 9]) s.box(0, y - 2, length, 4, CHROME);
  };

export const mirrorBall: Part = (s) => {
  s.line('M0-200V0', CHROME, 1.6);
  if (s.step >= LIGHTS) s.glow(0, 0, 90, '#c8e8ff', 0.7);
  s.ball(0, 0, 32, '#b8c8ff');
  s.within(circle(0, 0, 32), () => {
    for (const [index, color] of ['#ffffff', PINK, CYAN, '#ffffff', VIOLET].entries())
      s.line(`M${-40 + index * 9} ${index * 10 - 24}h80`, color, 9, 0.6, '9 19');
    s.line(
      `${circle(0, 0, 10, 32)}${circle(0, 0, 22, 32)}M-32-19h64M-32-9h64M-32 1h64M-32 11h64M-32 21h64`,
      '#404898',
      0.9,
      0.7,
    );
  });
  if (s.step >= LIGHTS) s.put(sparkle(), -15, -15, 2);
};

export const confetti: Part = fromStep(CONFETTI, (s) => {
  const papers = PARTY_COLORS.map(() => '');
  s.scatter(130, -380, 690, (x, y, random) => {
    papers[random.below(papers.length)] += random.pick([
      `M${x} ${y}l6 2-2 4-6-2z`,
      `M${x} ${y}l4-4 3 3-4 4z`,
      circle(x, y, 2.2),
    ]);
  });
  for (const [index, data] of papers.entries()) s.flat(data, PARTY_COLORS[index]);
  s.scatter(7, -340, 600, (x, y, random) =>
    s.line(`M${x} ${y}c14 2 12 12 3 10s0 12 9 12 4 12-2 12`, random.pick(PARTY_COLORS), 2.4),
  );
});

/** The lighting rig that parts one room of the party from the next. */
export const lightingRig: Part = (s) => {
  s.fade(s.band(10, 70), '#040624', 0.6, 0);
  s.fade(s.band(-44, -10), '#040624', 0, 0.6);
  s.flat(s.band(-14, 14), '#0a1048');
  truss(Math.ceil(s.reach / 20) * 40)(s);
  s.outward(neon('M-50-16H50', PINK, 3), 50, 100);
  for (const [index, color] of [CYAN, YELLOW, LIME].entries()) {
    s.outward(
      () => {
        s.glow(0, 28, 26, color, 0.8);
        s.post(0, 10, 16, 17, '#303070', 4);
        s.dot(0, 27, 7, lighter(color, 0.8), 1, 3.5);
      },
      30 + index * 60,
      180,
    );
  }
};
