import { STRIP_HEIGHT } from '@puzzle/slide-view';
import { circle, darker, lighter, type Part, type Sketch, tuft } from '@puzzle/three-kit/map';

export const TOP = -STRIP_HEIGHT;

/** Draws at even gaps out from both sides of the road. `turn` differs at each place and with each `variant`. */
export function besideRoad(
  s: Sketch,
  first: number,
  gap: number,
  variant: number,
  draw: (x: number, turn: number) => void,
): void {
  for (let [x, turn] = [first, variant]; x < s.reach + gap / 2; x += gap, turn += 3) {
    draw(-x, turn);
    draw(x, turn + 1);
  }
}

export const inTurn = <T>(items: readonly T[], turn: number): T => items[turn % items.length];

/** Path data for a line across the whole picture. */
export const across = (s: Sketch, y: number): string => `M${-s.reach} ${y}H${s.reach}`;

/** Asphalt between kerbs, with a dashed line. */
export const roadOf =
  (kerb: string, asphalt = '#5c6684', line = '#ffe28a') =>
  (data: string): Part =>
  (s) =>
    s.bright(() => {
      s.line(data, '#10205a', 68, 0.16);
      s.line(data, darker(kerb, 0.35), 61);
      s.line(data, '#fbf8f0', 58);
      s.line(data, kerb, 58, 1, '14 14');
      s.line(data, darker(asphalt, 0.3), 48);
      s.line(data, asphalt, 44);
      s.line(data, lighter(asphalt, 0.12), 26, 0.5);
      s.line(data, line, 2.6, 1, '11 11');
    });

/** Grass, sand or snow: soft banks, specks and perhaps tufts. */
export const meadow =
  (color: string, hasTufts = true) =>
  (height: number): Part =>
  (s) =>
    s.bright(() => {
      const count = Math.round(height / 50);
      s.scatter(count, 40, height - 40, (x, y, random) =>
        s.glow(x, y, 50 + random.below(50), random.below(2) ? lighter(color, 0.35) : darker(color, 0.22), 0.6, 30),
      );
      let specks = '';
      s.scatter(count * 5, 4, height, (x, y, random) => {
        specks += circle(x, y, 1 + random.fraction() * 1.4, 0.9);
      });
      s.flat(specks, darker(color, 0.25), 0.6);
      if (hasTufts) s.scatter(count * 2, 16, height, (x, y) => s.put(tuft(darker(color, 0.2)), x, y, 0.6));
    });

/** Slabs or planks, in staggered rows. */
export const paving =
  (color: string, width: number, depth: number) =>
  (height: number): Part =>
  (s) =>
    s.bright(() => {
      let [joints, pale, dark] = ['', '', ''];
      for (let row = 0; row * depth < height; row++) {
        const y = row * depth;
        joints += across(s, y);
        for (let column = -Math.ceil(s.reach / width) - 1; column * width < s.reach; column++) {
          const [x, tone] = [(column + (row % 2) / 2) * width, Math.abs(row * row * 3 + column * 7 + row * column) % 5];
          joints += `M${x} ${y}v${depth}`;
          if (tone === 0) pale += `M${x} ${y}h${width}v${depth}h${-width}z`;
          if (tone === 2) dark += `M${x} ${y}h${width}v${depth}h${-width}z`;
        }
      }
      s.flat(pale, lighter(color, 0.14));
      s.flat(dark, darker(color, 0.07));
      s.line(joints, darker(color, 0.3), 1, 0.6);
    });

export const ripples =
  (top: number, bottom: number, color: string): Part =>
  (s) => {
    let waves = '';
    s.scatter(Math.round((bottom - top) / 4), top, bottom, (x, y, random) => {
      const width = 4 + random.below(6);
      waves += `M${x} ${y}q${width / 2} 3 ${width} 0q${width / 2} 3 ${width} 0`;
    });
    s.line(waves, color, 1.5, 0.6);
  };

/** Water across the strip, between two walls. */
export const channel =
  (far: string, near: string, wall: string, glint = '#ffffff'): Part =>
  (s) =>
    s.bright(() => {
      s.wash(s.band(TOP, 0), far, near);
      ripples(TOP + 28, -14, glint)(s);
      s.fade(s.band(TOP + 16, TOP + 40), '#10205a', 0.35, 0);
      s.wash(s.band(TOP, TOP + 17), darker(wall, 0.25), darker(wall, 0.5));
      s.line(across(s, TOP + 10), darker(wall, 0.7), 14, 0.5, '2 20');
      s.line(across(s, TOP + 18), glint, 3, 0.6, '26 5');
      for (const y of [TOP, -4]) s.line(across(s, y), lighter(wall, 0.3), 8);
    });

/** A fence across the picture, with its feet at Y = 0. */
export const railing =
  (color: string): Part =>
  (s) => {
    for (const [shade, width] of [
      [darker(color, 0.5), 4.4],
      [color, 2.8],
    ] as const) {
      s.line(across(s, -12) + across(s, -5), shade, width - 0.6);
      let posts = '';
      for (let x = -s.reach; x < s.reach; x += 20) posts += `M${x} 0v-17`;
      s.line(posts, shade, width);
    }
  };
