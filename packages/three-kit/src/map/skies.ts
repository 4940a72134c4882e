import { darker, lighter, mix } from './colors';
import { VISTA_HEIGHT } from './road';
import { circle, type Part } from './sketch';

/** Its colours run from the top down to the horizon. */
export const sky =
  (...colors: string[]): Part =>
  (s) =>
    s.wash(s.band(-VISTA_HEIGHT, 1), ...colors);

export const sparkle =
  (color = '#ffffff'): Part =>
  (s) =>
    s.bright(() => s.flat('M0-8Q1-1 8 0Q1 1 0 8Q-1 1-8 0Q-1-1 0-8', color));

export const stars: Part = (s) =>
  s.bright(() => {
    let dots = '';
    s.scatter(46, -VISTA_HEIGHT, -70, (x, y, random) => {
      dots += circle(x, y, 0.5 + random.fraction());
    });
    s.flat(dots, '#ffffff', 0.8);
    s.scatter(6, -380, -130, (x, y, random) => s.put(sparkle('#fff4d0'), x, y, 0.4 + random.fraction() * 0.5));
  });

export const moon: Part = (s) =>
  s.bright(() => {
    s.glow(0, 0, 110, '#b8dcff', 0.6);
    s.wash(circle(0, 0, 32), '#ffffff', '#d0dcff');
    s.flat(circle(-10, -8, 7) + circle(12, 6, 9) + circle(-6, 17, 4) + circle(10, -18, 3), '#98a8e0', 0.35);
  });

export const sun =
  (color: string): Part =>
  (s) => {
    s.around(14, () => s.fade('M0 0-34-380h68z', lighter(color, 0.7), 0, 0.4));
    s.glow(0, 0, 230, color, 0.9);
    s.bright(() => s.wash(circle(0, 0, 50), '#fffef0', lighter(color, 0.5)));
  };

const CLOUD =
  'M-62 0a15 15 0 0 1 8-25a21 21 0 0 1 30-13a27 27 0 0 1 50 4a19 19 0 0 1 26 12a13 13 0 0 1 8 22q-60 9-122 0z';

export const cloud =
  (top: string, under: string): Part =>
  (s) => {
    s.wash(CLOUD, top, mix(top, under, 0.3), under);
    s.fade('M-40-4a16 16 0 0 1 26-14a20 20 0 0 1 36 2a13 13 0 0 1 18 12z', top, 0.8, 0);
  };

export const clouds =
  (top: string, under: string, highest = -350, lowest = -110): Part =>
  (s) =>
    s.scatter(4, highest, lowest, (x, y, random) => s.put(cloud(top, under), x, y, 0.5 + random.fraction() * 0.55));

/** A range of peaks, lit from the left. */
export const mountains =
  (color: string, height: number, cap?: string): Part =>
  (s) =>
    s.scatter(4, -height, -height * 0.55, (x, y) =>
      s.put(
        () => {
          s.wash('M-110 0-46-62-30-68 0-100 24-70 44-60 110 0z', lighter(color, 0.15), color);
          s.flat('M0-100 24-70 44-60 110 0H20L-2-34 10-58z', darker(color, 0.2));
          if (cap) s.flat('M0-100 24-70 32-66 16-62 8-70-4-58-14-68-36-60-30-68z', cap, 0.9);
        },
        x,
        0,
        -y / 100,
      ),
    );

/** Towers with lit windows. */
export const skyline =
  (color: string, height: number, light = '#ffe08a'): Part =>
  (s) => {
    let windows = '';
    s.scatter(11, -height, -height * 0.35, (x, y, random) => {
      s.wash(
        `M${x - 21} 0V${y}h9v-8h11v${-random.below(3) * 9}h2V${y - 8}h11v8h9V0z`,
        lighter(color, 0.12),
        darker(color, 0.2),
      );
      windows = '';
      for (let top = y + 8; top < -8; top += 12)
        for (const left of [-14, -3, 8]) if (random.below(10) < 2 + s.step) windows += `M${x + left} ${top}h5v6h-5z`;
      s.bright(() => s.flat(windows, light, 0.75));
    });
  };

export const firework =
  (color: string): Part =>
  (s) =>
    s.bright(() => {
      const rays = (from: number, to: number, shift: number): string =>
        Array.from({ length: 16 }, (_, index) => {
          const angle = ((index + shift) * Math.PI) / 8;
          const [x, y] = [Math.cos(angle), Math.sin(angle)];
          return `M${x * from} ${y * from}Q${x * to * 0.8} ${y * to * 0.8} ${x * to} ${y * to + to * 0.1}`;
        }).join('');
      s.glow(0, 0, 70, color, 0.55);
      s.line(rays(16, 46, 0), color, 2.2);
      s.line(rays(6, 28, 0.5), lighter(color, 0.8), 1.6);
      s.line(rays(36, 58, 0.5), lighter(color, 0.6), 2.6, 1, '0 8');
    });

/** A beam that spreads downward from the origin. */
export const beam =
  (color: string, length: number, width: number, opacity = 0.5): Part =>
  (s) =>
    s.bright(() => {
      for (const share of [1, 0.55])
        s.fade(`M-4 0h8L${(width / 2) * share} ${length}H${(-width / 2) * share}z`, color, opacity * 0.6, 0);
    });

/** Specks of light over the whole scene, more of them at each step. */
export const motes =
  (color: string): Part =>
  (s) => {
    s.scatter(30, -340, 680, (x, y, random) => {
      const [step, size] = [random.below(6), 0.4 + random.fraction() * 0.6];
      if (step > s.step) return;
      s.glow(x, y, 13 * size, color, 0.7);
      s.put(sparkle(lighter(color, 0.8)), x, y, step > 3 ? size : size * 0.4);
    });
  };
