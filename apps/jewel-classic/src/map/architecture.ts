import { arch, cloud, courses, darker, flame, fromStep, GOLD, gem, lighter, type Part } from '@puzzle/match3-view/map';
import { BANNERS, ROOMS } from './steps';

export const MARBLE = '#f6e6e4';

type Top = Parameters<typeof arch>[2];

/** A window, which is lit once the rooms are. */
export const pane =
  (width: number, height: number, top: Top = 'round'): Part =>
  (s) => {
    s.put(() => s.solid(arch(width + 6, height + 5, top), MARBLE), 0, 2);
    if (s.step < ROOMS) s.wash(arch(width, height, top), '#241858', '#5058a8');
    else {
      s.bright(() => s.wash(arch(width, height, top), '#fff8c8', '#ffac38'));
      s.glow(0, -height / 2, height * 0.9, '#ffd060', 0.45);
    }
    s.line(`M0 0V${-height}M${-width / 2} ${-height * 0.55}h${width}`, '#7a4038', 1.2, 0.8);
    s.box(0, 0, width + 10, 3.5, MARBLE, 1);
  };

/** Doors that stand open on a lit room once the rooms are lit. */
export const doorway =
  (width: number, height: number, color: string, top: Top = 'round'): Part =>
  (s) => {
    const opening = arch(width, height, top);
    s.solid(arch(width + 18, height + 10, top), MARBLE);
    s.solid(arch(width + 7, height + 4, top), GOLD);
    s.bright(() => s.wash(opening, '#ffb040', '#fffbe0'));
    const slid = s.step < ROOMS ? 0 : width * 0.36;
    s.within(opening, () =>
      s.pair(() => {
        s.box(width / 4, -height, width / 2, height, color, 0);
        for (const y of [0.8, 0.38])
          s.line(`M${width * 0.1} ${-height * y}h${width * 0.3}v${height * 0.3}h${-width * 0.3}z`, GOLD, 1.2);
      }, slid),
    );
    if (slid) s.glow(0, -height * 0.2, width * 1.2, '#ffe090', 0.6);
  };

export const pennant =
  (color: string): Part =>
  (s) => {
    s.line('M0 0v-24', '#a86818', 1.6);
    s.ball(0, -1, 3.2, GOLD);
    if (s.step >= BANNERS) s.solid('M1-24q9-3 14 2t14 1q-7 8-14 6T1-13z', color);
  };

/** Hangs from the origin. */
export const banner = (color: string): Part =>
  fromStep(BANNERS, (s) => {
    s.solid('M-13 0h26v62L0 52l-13 10z', color);
    s.line('M-10 3v53l10-8 10 8V3', GOLD, 1.2);
    s.solid('M-6 31-8 19l5 4 3-7 3 7 5-4-2 12z', GOLD);
    s.tube('M-16 0h32', GOLD, 3);
  });

export const cone =
  (color: string): Part =>
  (s) => {
    s.turned('M0 5Q18 5 29 0Q10-26 0-70', color);
    s.line('M-22-10q22 8 44 0M-15-23q15 6 30 0M-9-37q9 4 18 0', darker(color, 0.45), 1, 0.6);
    s.line('M-28 1q28 9 56 0', GOLD, 2.4);
    s.put(pennant('#ff4870'), 0, -68);
  };

export const onionDome =
  (color: string): Part =>
  (s) => {
    s.turned('M20 0C42-20 28-40 12-50Q3-56 0-68', color);
    s.line('M-9 0C-22-24-8-44 0-62C8-44 22-24 9 0', darker(color, 0.4), 1, 0.55);
    s.post(0, -3, 48, 7, GOLD, 3);
    s.put(pennant('#ff4870'), 0, -66);
  };

export const tower =
  (height: number, stone: string, roof: Part): Part =>
  (s) => {
    s.post(0, -height, 42, height, stone);
    courses(42, height, stone, 15)(s);
    s.post(0, -12, 48, 12, darker(stone, 0.1));
    s.put(() => s.turned('M21 22L26 14L26 0', stone), 0, -height);
    s.line(`M-22 ${12 - height}h46`, darker(stone, 0.5), 5, 0.5, '4 4');
    for (let y = 56 - height; y < -24; y += 52) s.put(pane(12, 24), 0, y);
    s.put(roof, 0, -height);
  };

export const balustrade =
  (width: number, stone = MARBLE): Part =>
  (s) => {
    const posts = `M${-width / 2} -15h${width}`;
    s.line(posts, darker(stone, 0.3), 22, 1, '4 7');
    s.line(`M${2 - width / 2} -11h${width}`, stone, 8, 1, '0 11');
    s.box(0, -30, width, 6, stone);
    s.box(0, -6, width, 6, stone);
  };

/** A balustrade along the whole horizon. */
export const parapet =
  (stone = MARBLE): Part =>
  (s) => {
    balustrade(s.reach * 2 + 20, stone)(s);
    s.outward(
      () => {
        s.box(0, -38, 16, 40, stone);
        s.ball(0, -45, 7, GOLD);
      },
      180,
      110,
    );
  };

/** A block of a building, with a cornice. */
export const hall =
  (width: number, height: number, stone: string): Part =>
  (s) => {
    s.box(0, -height, width, height, stone, 0);
    courses(width, height, stone, 20)(s);
    s.fade(`M${-width / 2} ${-height}h${width}v22h${-width}z`, darker(stone, 0.7), 0.5, 0);
    s.box(0, -height - 5, width + 10, 9, lighter(stone, 0.2));
    s.line(`M${-width / 2} ${6 - height}h${width}`, lighter(stone, 0.3), 4, 1, '4 4');
  };

/** A papered wall above a panelled one. */
export const panelledWall =
  (color: string, panel = MARBLE): Part =>
  (s) => {
    s.wash(s.band(-420, 1), darker(color, 0.55), color, lighter(color, 0.1));
    for (let row = 0; row < 12; row++)
      s.line(`M${-1800 + (row % 2) * 15} ${-80 - row * 26}H${s.reach}`, lighter(color, 0.45), 5, 0.3, '0 30');
    s.box(0, -62, s.reach * 2 + 9, 63, panel, 0);
    s.outward(() => s.line('M-22-48h44v34h-44z', darker(panel, 0.35), 2, 0.7), 30, 60);
    for (const y of [-65, -352]) s.box(0, y, s.reach * 2 + 9, 7, GOLD, 0);
  };

/** Hangs from the origin. */
export const chandelier: Part = (s) => {
  s.line('M0-140V30', '#c88820', 2.4, 1, '5 1.5');
  if (s.step >= ROOMS) s.glow(0, 24, 90, '#ffe090', 0.7);
  for (const [x, y] of [
    [38, 26],
    [19, 31],
  ]) {
    s.pair(() => {
      s.tube(`M0 38Q${x} ${y + 32} ${x} ${y}`, GOLD, 2.4);
      s.flat(`M${x - 3} ${y + 18}l3 8-3 5-3-5z`, '#d8f4ff');
      s.post(x, y - 12, 4.5, 12, '#fff4e0');
      s.disc(x, y, 6, 2, GOLD);
      if (s.step >= ROOMS) s.put(flame('#ffb030'), x, y - 12, 0.36);
    }, 0);
  }
  s.turned('M0 62Q3 54 8 48Q11 40 3 34L3 22Q9 15 0 6', GOLD);
};

export const roseWindow: Part = (s) => {
  s.ball(0, 0, 50, MARBLE);
  s.dot(0, 0, 44, '#2a1458');
  const glass: Part = () => {
    s.around(12, () => s.solid('M0-13C-12-30-9-40 0-43C9-40 12-30 0-13', '#48b8ff'));
    s.around(6, () => s.solid('M0-13C-12-30-9-40 0-43C9-40 12-30 0-13', '#ff58a8'));
    s.ball(0, 0, 11, '#ffd040');
  };
  if (s.step < ROOMS) glass(s);
  else {
    s.bright(glass);
    s.glow(0, 0, 90, '#ffc8f0', 0.5);
  }
};

/** A bank of cloud, which parts one court of the palace from the next. */
export const cloudBank: Part = (s) => {
  s.fade(s.band(10, 70), '#2a1060', 0.4, 0);
  s.flat(s.band(-6, 22), '#c8a8ec');
  s.scatter(6, 4, 14, (x, y, random) => s.put(cloud('#f4dcff', '#b898e8'), x, y, 0.75 + random.fraction() * 0.2));
  s.scatter(7, 30, 46, (x, y, random) =>
    s.put(cloud('#ffffff', '#e0b8f0'), x, y, (0.65 + random.fraction() * 0.3) * random.pick([1, -1])),
  );
};

export const crown: Part = (s) => {
  s.ball(0, -20, 22, '#d02050', 17);
  s.solid('M-24-4-31-34-15-19 0-42 15-19 31-34 24-4z', GOLD);
  for (const [x, y] of [
    [-31, -36],
    [0, -44],
    [31, -36],
  ])
    s.ball(x, y, 4, '#fff4f0');
  s.post(0, -8, 52, 9, GOLD, 4);
  s.put(gem('#28a8f8'), 0, -18, 0.36);
};
