import {
  circle,
  darker,
  GROUND_HEIGHT,
  lighter,
  type Part,
  type Sketch,
  spreadAt,
  VISTA_HEIGHT,
} from '@puzzle/three-kit/map';

/** Calls `draw` with the path data of each square of a floor that is seen in perspective. */
export function eachTile(
  s: Sketch,
  size: number,
  draw: (data: string, column: number, row: number) => void,
  { depth = 0.5, gap = 0, stagger = 0 } = {},
): void {
  for (let row = 0, top = 0; top < GROUND_HEIGHT; row++) {
    const bottom = top + size * depth * spreadAt(top) ** 1.3;
    const [far, near] = [size * spreadAt(top), size * spreadAt(bottom)];
    const columns = Math.ceil(s.reach / far) + 1;
    for (let column = -columns; column < columns; column++) {
      const left = column + (row % 2) * stagger;
      const corners = [
        left * far + gap,
        top + gap,
        (left + 1) * far - gap,
        top + gap,
        (left + 1) * near - gap,
        bottom - gap,
        left * near + gap,
        bottom - gap,
      ];
      draw(`M${corners.map((value) => value.toFixed(1)).join(' ')}z`, column + 100, row);
    }
    top = bottom;
  }
}

/** A number from 0 to `limit - 1` that looks random and depends only on the square. */
export const tileNoise = (column: number, row: number, limit: number): number =>
  Math.floor(Math.abs(Math.sin(column * 12.99 + row * 78.23) * 43758.5)) % limit;

const base = (s: Sketch, color: string): void =>
  s.wash(s.band(0, GROUND_HEIGHT), lighter(color, 0.14), color, darker(color, 0.14));

/** Polished squares in two colours. */
export const chequers =
  (light: string, dark: string, size = 40): Part =>
  (s) => {
    base(s, light);
    let squares = '';
    eachTile(s, size, (data, column, row) => {
      if ((column + row) % 2) squares += data;
    });
    s.flat(squares, dark);
    s.line(squares, lighter(light, 0.5), 0.8, 0.45);
    s.scatter(5, 0, 30, (x, y) => s.fade(`M${x} 0h${14 + y}l${x * 0.4} 280h${-30 - y}z`, lighter(light, 0.8), 0.26, 0));
  };

function laid(s: Sketch, color: string, joint: string, size: number, depth: number, gap: number): void {
  base(s, joint);
  const shades = ['', '', ''];
  eachTile(
    s,
    size,
    (data, column, row) => {
      shades[tileNoise(column, row, 3)] += data;
    },
    { depth, gap, stagger: 0.5 },
  );
  s.put(() => s.line(shades.join(''), lighter(color, 0.25), gap), 0, -1);
  for (const [index, data] of shades.entries()) {
    const shade = [color, lighter(color, 0.07), darker(color, 0.08)][index];
    s.flat(data, shade);
    s.line(data, shade, gap * 0.8);
  }
}

export const flagstones =
  (color: string, joint = darker(color, 0.34)): Part =>
  (s) =>
    laid(s, color, joint, 42, 0.44, 2.2);

export const planks =
  (color: string): Part =>
  (s) =>
    laid(s, color, darker(color, 0.4), 130, 0.075, 1.1);

/** Earth, sand, snow or grass: low banks, and specks such as `tuft`. */
export const soil =
  (color: string, tuft?: Part): Part =>
  (s) => {
    base(s, color);
    s.scatter(16, 30, GROUND_HEIGHT, (x, y, random) => {
      const width = (40 + random.below(50)) * spreadAt(y);
      const bank = `M${x - width} ${y}q${width * 0.5}-${width * 0.3} ${width}-${width * 0.24}t${width} ${width * 0.24}q${-width} ${width * 0.3} ${-width * 2} 0z`;
      s.fade(bank, random.below(2) ? lighter(color, 0.3) : darker(color, 0.3), 0.5, 0);
    });
    for (const [index, shade] of [lighter(color, 0.35), darker(color, 0.3)].entries()) {
      let specks = '';
      s.scatter(60 + index, 8, GROUND_HEIGHT, (x, y, random) => {
        const size = (0.8 + random.fraction() * 1.6) * spreadAt(y);
        specks += circle(x, y, size, size * 0.5);
      });
      s.flat(specks, shade, 0.6);
    }
    if (tuft) s.scatter(26, 20, GROUND_HEIGHT, (x, y) => s.put(tuft, x, y, spreadAt(y) * 0.7));
  };

/** Courses of stone in a rectangle, drawn over its face. */
export const courses =
  (width: number, height: number, color: string, size = 22): Part =>
  (s) => {
    let [joints, blocks] = ['', ''];
    for (let row = 0; row * size * 0.5 < height - 1; row++) {
      const y = -row * size * 0.5;
      const rise = Math.min(size / 2, height + y);
      joints += `M${-width / 2} ${y}h${width}`;
      for (let column = Math.ceil(-width / 2 / size); (column + (row % 2) / 2) * size < width / 2; column++) {
        const x = (column + (row % 2) / 2) * size;
        joints += `M${x} ${y}v${-rise}`;
        if (tileNoise(column, row, 4) === 0 && x + size < width / 2) blocks += `M${x} ${y}h${size}v${-rise}h${-size}z`;
      }
    }
    s.flat(blocks, lighter(color, 0.4), 0.25);
    s.line(joints, darker(color, 0.6), size / 26, 0.35);
  };

/** A wall of blocks that fills the backdrop. */
export const masonry =
  (color: string, size = 44): Part =>
  (s) => {
    s.wash(s.band(-VISTA_HEIGHT, 1), darker(color, 0.6), color, darker(color, 0.1));
    courses(s.reach * 2, VISTA_HEIGHT, color, size)(s);
  };

/** A round rug or inlay for a prop to stand on. */
export const rug =
  (color: string, pattern: string): Part =>
  (s) =>
    s.lying(() => {
      s.line(circle(0, 0, 82), pattern, 9, 0.9, '2 2.5');
      s.disc(0, 0, 80, 80, color);
      s.line(circle(0, 0, 73) + circle(0, 0, 56), pattern, 2.5, 0.9);
      s.line(circle(0, 0, 64.5), pattern, 7, 0.8, '0 15');
      s.around(12, () => s.flat('M0-18-8-38 0-52 8-38z', pattern, 0.45));
    });

/** A low round platform for a prop to stand on. */
export const dais =
  (color: string, trim = '#f8b830'): Part =>
  (s) => {
    s.glow(4, 16, 104, '#12042c', 0.6, 46);
    s.turned('M78 0L78 10C78 27 42 40 0 40', darker(color, 0.25));
    s.disc(0, 0, 78, 30, color);
    s.line(circle(0, 0, 69, 25), trim, 2, 0.9);
  };
