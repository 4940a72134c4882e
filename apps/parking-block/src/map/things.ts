import { arch, circle, darker, lighter, type Part, spaced } from '@puzzle/three-kit/map';

export const [CREAM, WOOD, IRON, GLASS, LAMPLIGHT] = ['#fffaf0', '#b8804c', '#46506a', '#6cc8f8', '#ffe28a'];
export const PAINTS = ['#2b8cff', '#4fca45', '#a25df2', '#ffcb1f', '#16cfc4', '#ff9524', '#ff8fd0'];

/** Something square, seen from the front, the right and above. */
export const cuboid =
  (width: number, height: number, depth: number, color: string): Part =>
  (s) => {
    const [half, back] = [width / 2, `${depth * 0.5} ${-depth * 0.55}`];
    s.flat(`M${-half} 0l6 5H${half + 12}l${back}l-10-8z`, '#10205a', 0.2);
    s.solid(`M${half} 0l${back}v${-height}L${half} ${-height}z`, darker(color, 0.3));
    s.solid(`M${-half} ${-height}l${back}h${width}L${half} ${-height}z`, lighter(color, 0.25));
    s.box(0, -height, width, height, color, 1);
  };

export const pane =
  (width: number, height: number): Part =>
  (s) => {
    s.box(0, -height - 2, width + 4, height + 4, CREAM, 1);
    s.box(0, -height, width, height, GLASS, 1);
    s.flat(`M${-width / 2} -3L${width / 4} ${-height}h${-width / 3}L${-width / 2} ${-height / 2}z`, '#ffffff', 0.5);
  };

/** Striped cloth with a scalloped hem, which hangs from Y = 0. */
export const awning =
  (width: number, color: string): Part =>
  (s) => {
    const stripe = width / 7;
    s.flat(`M${-width / 2} 12h${width}v14h${-width}z`, '#10205a', 0.2);
    for (const [index, x] of spaced(7, stripe).entries())
      s.solid(
        `M${(x - stripe / 2) * 0.9} 0h${stripe * 0.9}L${x + stripe / 2} 15a${stripe / 2} 6 0 0 1 ${-stripe} 0z`,
        index % 2 ? CREAM : color,
      );
  };

/** Walls with the gable toward the viewer, under a roof that runs back to the right. */
export const gabled =
  (width: number, height: number, wall: string, roof: string): Part =>
  (s) => {
    const [half, rise, back] = [width / 2, width * 0.42, `${width * 0.25} ${-width * 0.275}`];
    cuboid(width, height, width / 2, wall)(s);
    s.solid(`M${-half} ${1 - height}L0 ${-height - rise}L${half} ${1 - height}z`, lighter(wall, 0.2));
    s.solid(`M${-half - 4} ${3 - height}l${back}l${half + 4} ${-rise - 3}L0 ${-height - rise}z`, lighter(roof, 0.25));
    s.solid(`M0 ${-height - rise}l${back}l${half + 5} ${rise + 3}L${half + 5} ${3 - height}z`, roof);
    for (const share of [0.25, 0.5, 0.75])
      s.line(`M${(half + 5) * share} ${(rise + 3) * share - height - rise}l${back}`, darker(roof, 0.35), 1, 0.6);
    s.tube(`M${-half - 4} ${3 - height}L0 ${-height - rise}L${half + 4} ${3 - height}`, CREAM, 3);
  };

export const tree =
  (color: string, fruit?: string): Part =>
  (s) => {
    s.shadow(16);
    s.post(0, -20, 7, 21, WOOD, 2);
    for (const [x, y, radius] of [
      [-11, -26, 12],
      [11, -27, 13],
      [0, -38, 16],
    ])
      s.ball(x, y, radius, color);
    s.flat(circle(-6, -45, 4, 2.4) + circle(2, -49, 2.4, 1.5), lighter(color, 0.6), 0.7);
    if (fruit)
      for (const [x, y] of [
        [-13, -25],
        [5, -35],
        [14, -24],
        [-6, -38],
      ])
        s.ball(x, y, 2.6, fruit);
  };

export const pine =
  (color: string, snow?: string): Part =>
  (s) => {
    s.shadow(14);
    s.post(0, -10, 6, 11, WOOD);
    for (const tier of [0, 1, 2])
      s.put(
        () => {
          s.solid('M0-30 20 0q-20 8-40 0z', lighter(color, tier * 0.08));
          if (snow) s.flat('M0-30 13-11q-4 4-8 0q-5 5-10 0q-4 4-8 0z', snow);
        },
        0,
        -9 - tier * 14,
        1 - tier * 0.2,
      );
  };

export const palm: Part = (s) => {
  s.shadow(13);
  s.tube('M0 0Q7-22 2-46', '#c89458', 5);
  for (const flip of [-1, 1])
    for (const turn of [20, -15, -55])
      s.put(() => s.solid('M0 0Q14-14 30 4Q14-2 0 0', turn > 0 ? '#28a050' : '#4cc858'), 2, -46, flip, turn * flip);
  for (const x of [-1, 5]) s.ball(x, -43, 3, '#8a5a34');
};

export const bush =
  (color: string, bloom?: string): Part =>
  (s) => {
    s.shadow(13);
    for (const [x, y, radius] of [
      [0, -11, 10],
      [-9, -6, 7],
      [9, -6, 8],
    ])
      s.ball(x, y, radius, color);
    if (bloom) s.flat(circle(-8, -8, 2) + circle(1, -15, 2.2) + circle(9, -7, 2) + circle(0, -6, 1.8), bloom);
  };

export const blooms =
  (color: string): Part =>
  (s) => {
    s.line('M-6 0v-7M1 2v-12M7 0v-6', '#2c8c44', 1.4);
    for (const [x, y] of [
      [-6, -8],
      [1, -11],
      [7, -6],
    ]) {
      s.dot(x, y, 3.2, color);
      s.dot(x, y, 1.2, '#ffb020');
    }
  };

export const lamp =
  (glow?: string): Part =>
  (s) => {
    if (glow) s.glow(0, 0, 40, glow, 0.55, 20);
    else s.shadow(6);
    s.post(0, -44, 3.4, 44, IRON);
    s.post(0, -7, 7, 8, IRON, 2);
    if (glow) s.glow(0, -48, 26, glow, 0.8);
    s.bright(() => s.ball(0, -48, 6, '#fff2b8'));
    s.solid('M-7-52q7-9 14 0z', IRON);
  };

export const wheel =
  (radius: number): Part =>
  (s) => {
    s.ball(0, -radius, radius, '#30344a');
    s.ball(0, -radius, radius * 0.48, '#e6ebf2');
  };

export const car =
  (color: string): Part =>
  (s) => {
    s.shadow(20);
    s.solid('M-19-15q3-14 10-14H4q6 0 11 14z', color);
    s.flat('M-15-17q2-9 7-9h4v9zM-1-26h4q4 0 8 9H-1z', '#bce8ff');
    s.box(0, -17, 50, 13, color, 6);
    s.bright(() => s.dot(22, -12, 2.4, '#fff6c8'));
    s.row(wheel(6), [-14, 14], 1);
  };

/** A few bays with cars in them, under a sign. */
export const carPark =
  (first: number): Part =>
  (s) => {
    s.solid('M-68 10-54-58H68L58 10z', '#e8e4dc');
    s.flat('M-62 6-50-54H63L54 6z', '#646e8c');
    s.line('M-56-24H58M6-54-3 6', '#ffffff', 1.6, 0.8);
    for (const [index, [x, y]] of [
      [-22, -29],
      [34, -29],
      [-30, 1],
    ].entries())
      s.put(car(PAINTS[(first + index * 2) % PAINTS.length]), x, y, 0.92);
    s.post(46, -22, 3, 28, IRON);
    s.box(46, -38, 22, 22, '#1f63d0', 5);
    s.line('M42-21v-12h5a4 4 0 0 1 0 8h-5', '#ffffff', 3);
  };

export const parasol =
  (color: string): Part =>
  (s) => {
    s.shadow(15);
    s.post(0, -28, 2.4, 28, CREAM);
    s.solid('M-21-24Q-16-42 0-42T21-24q-21 5-42 0', color);
    s.flat('M-8-22Q-7-38 0-42Q7-38 8-22z', CREAM);
  };

export const door =
  (width: number, height: number, color: string): Part =>
  (s) => {
    s.solid(arch(width, height), color);
    s.dot(width / 4, -height * 0.4, 1.2, LAMPLIGHT);
  };

export const yacht =
  (color: string): Part =>
  (s) => {
    s.dot(0, 0, 36, '#ffffff', 0.45, 5);
    s.line('M0-10V-68', WOOD, 2.2);
    s.solid('M-2-66Q-24-42-27-16H-2z', CREAM);
    s.solid('M2-60Q22-40 25-16H2z', color);
    s.solid('M-30-12H33Q26 1 16 1H-20Q-28 0-30-12', CREAM);
    s.line('M-26-7H26', color, 2.4);
  };

/** Path data for rows of windows, of which about `lit` in five are drawn. */
export function windowGrid(columns: number, rows: number, top: number, lit = 5): string {
  let data = '';
  for (let row = 0; row < rows; row++)
    for (const [column, x] of spaced(columns, 12).entries())
      if ((row * row + column * 3 + row * column + rows) % 5 < lit) data += `M${x - 3.5} ${top + row * 14}h7v9h-7z`;
  return data;
}
