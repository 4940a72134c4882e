import { circle, darker, lighter, type Part, spaced } from '@puzzle/three-kit/map';

export const GOLD = '#f8b830';

export const flame =
  (color = '#ff8a20', halo = 0.65): Part =>
  (s) =>
    s.bright(() => {
      if (halo) s.glow(0, -10, 46, color, halo);
      s.wash('M0 2C-12 1-11-10-6-16q1 5 3 5C-4-18-1-24 3-28C2-19 10-16 10-7Q9 2 0 2', color, lighter(color, 0.4));
      s.flat('M0 1C-7 0-5-7 0-15C2-9 8-2 0 1', lighter(color, 0.95));
    });

/** A flight of steps that leads up to the origin's height less `count` × 7. */
export const stairs =
  (width: number, count: number, color: string): Part =>
  (s) => {
    s.shadow(width * 0.45);
    for (let step = 0; step < count; step++) {
      s.box(0, -7 * step - 7, width - step * 14, 8, darker(color, 0.12), 1);
      s.line(`M${(step * 14 - width) / 2 + 1} ${-7 * step - 6}h${width - step * 14 - 2}`, lighter(color, 0.6), 2);
    }
  };

export const column =
  (height: number, color: string, trim = color): Part =>
  (s) => {
    s.post(0, -height, 18, height, color);
    s.line(`M-4-12V${14 - height}M1-12V${14 - height}M5-12V${14 - height}`, darker(color, 0.4), 0.8, 0.5);
    s.post(0, -13, 23, 6, trim, 3);
    s.box(0, -8, 28, 8, color, 1);
    s.put(() => s.turned('M9 15Q10 7 15 4L15 0', trim), 0, -height);
    s.box(0, -height - 3, 32, 6, color, 1);
  };

export const gear =
  (color: string, teeth = 10): Part =>
  (s) => {
    const outline = Array.from({ length: teeth * 4 }, (_, index) => {
      const [angle, radius] = [(index * Math.PI) / teeth / 2, index % 4 < 2 ? 40 : 32];
      return `${(Math.cos(angle) * radius).toFixed(1)} ${(Math.sin(angle) * radius).toFixed(1)}`;
    });
    s.put(() => s.flat(`M${outline.join(' ')}z`, darker(color, 0.6)), 2, 3);
    s.solid(`M${outline.join(' ')}z`, color);
    s.dot(0, 0, 24, darker(color, 0.75));
    s.line(circle(0, 0, 26), lighter(color, 0.5), 1.2, 0.7);
    s.around(5, () => s.post(0, -25, 7, 22, color));
    s.ball(0, 0, 9, color);
    s.dot(0, 0, 3, darker(color, 0.6));
  };

/** A cut stone, centred on the origin. */
export const gem =
  (color: string): Part =>
  (s) => {
    s.solid('M-20-5-11-16h22l9 11L0 19z', color);
    s.flat('M-20-5-11-16-8-5zM-8-5 0-16 8-5zM-8-5H8L0 19z', lighter(color, 0.5), 0.8);
    s.flat('M-11-16H0l-8 11z', lighter(color, 0.95), 0.9);
    s.flat('M8-5h12L0 19zM11-16l9 11H8z', darker(color, 0.35), 0.7);
  };

/** A heap of coins and stones, 120 units wide. */
export const hoard: Part = (s) => {
  s.shadow(54);
  s.glow(0, -20, 84, '#ffc840', 0.1 + s.step * 0.08);
  s.rounded('M-60 0Q-44-10-32-24T-8-46Q2-52 14-40T36-20 60 0Q0 14-60 0', GOLD);
  const coins = [0, 1, 2, 3, 4, 5].flatMap((row) =>
    spaced(9 - row - Number(row > 2), 12).map((x, index) =>
      circle(x + ((index * 7 + row * 3) % 5) - 2, 2 - row * 8 + ((index * 5) % 4), 5.5, 2.8),
    ),
  );
  s.put(() => s.flat(coins.join(''), '#a85810'), 0.5, 1.6);
  s.flat(coins.filter((_, index) => index % 3).join(''), '#ffd858');
  s.flat(coins.filter((_, index) => index % 3 === 0).join(''), '#fff4b0');
  s.put(gem('#f02858'), -22, -14, 0.42, -20);
  s.put(gem('#28c8f0'), 10, -30, 0.38, 15);
  s.put(gem('#38d868'), 30, -6, 0.36, 25);
};

export const BOOK_COLORS = ['#d03850', '#3078d0', '#e8a830', '#30a070', '#8848c8', '#f0dcb8'];

export const bookcase =
  (wood: string, shelves: number, colors = BOOK_COLORS): Part =>
  (s) => {
    const height = shelves * 34 + 10;
    const spines = colors.map(() => '');
    let bands = '';
    s.box(0, -height, 88, height, wood);
    s.flat(`M-38-8V${6 - height}h76V-8z`, darker(wood, 0.8));
    for (let shelf = 0; shelf < shelves; shelf++) {
      for (let book = 0; book < 10; book++) {
        const noise = (book * book * 7 + shelf * 11 + book * shelf * 3) % 13;
        // The shelves fill as the scene is restored.
        if (noise > 7 + s.step) continue;
        const [x, y] = [-37 + book * 7.4, -9 - shelf * 34];
        spines[(noise + book) % colors.length] += `M${x} ${y}v${-19 - (noise % 4) * 2.5}h6.6V${y}z`;
        bands += `M${x + 1.5} ${y - 5}h3.6m-3.6-10h3.6`;
      }
    }
    for (const [index, data] of spines.entries()) s.flat(data, colors[index]);
    s.line(bands, '#ffe8a0', 1.1, 0.8);
    for (let shelf = 0; shelf < shelves; shelf++) {
      s.fade(`M-38 ${-38 - shelf * 34}h76v16h-76z`, '#12042c', 0.6, 0);
      s.box(0, -9 - shelf * 34, 82, 5, wood, 0);
    }
    s.box(0, -height - 6, 96, 9, lighter(wood, 0.15));
  };

export const bookPile: Part = (s) => {
  s.shadow(18);
  for (const [index, x] of [0, 3, -2, 2].entries()) {
    s.box(x, -8 - index * 8, 34 - index * 3, 8, BOOK_COLORS[index]);
    s.flat(`M${x - 9} ${-6 - index * 8}h${25 - index * 1.5}v4H${x - 9}z`, '#fff0d0');
  }
};

/** A book that lies open, centred on its spine. */
export const openBook =
  (cover: string): Part =>
  (s) => {
    s.solid('M-33-16-36 6 0 10 36 6 33-16z', cover);
    s.pair(() => {
      s.solid('M0-16Q14-26 30-20L33 2Q14-3 0 6z', '#fff4dc');
      s.line('M5-13q10-6 21-3M5-8q10-6 21-3M5-3q10-6 22-3', '#8a6a70', 1, 0.6);
    }, 0);
  };

export const leaf =
  (color: string): Part =>
  (s) => {
    s.solid('M0 0C-15-12-12-32 0-46C12-32 15-12 0 0', color);
    s.line('M0-2V-40M0-12l-6-7M0-12l6-7M0-22l-5-7M0-22l5-7', lighter(color, 0.5), 0.8, 0.7);
  };

export const fern =
  (color: string): Part =>
  (s) => {
    for (const turn of [-72, 72, -46, 46, -18, 16])
      s.put(leaf(Math.abs(turn) > 50 ? darker(color, 0.25) : color), 0, 0, 0.95 - Math.abs(turn) / 300, turn);
  };

/** A curtain that hangs from the origin, tied back to its right. */
export const curtain =
  (color: string, width: number, height: number): Part =>
  (s) => {
    const [tie, waist] = [height * 0.66, width * 0.7];
    for (const share of [0, 0.25, 0.5, 0.75]) {
      const [top, middle, foot] = [width * share, waist + (width - waist) * share, width * (0.5 + share / 2)];
      s.solid(
        `M${top} 0Q${top} ${tie * 0.7} ${middle} ${tie}Q${foot} ${height * 0.8} ${foot} ${height}H${width}V0z`,
        share % 0.5 ? darker(color, 0.2) : color,
      );
    }
    s.tube(`M${waist - 1} ${tie}q${(width - waist) / 2} 5 ${width - waist}-3`, GOLD, 4);
  };
