import { beam, darker, lighter, mix, motes, type Part, sky, tileNoise } from '@puzzle/match3-view/map';
import { CRYSTALS, RUBBLE } from './steps';

/** Draws a part that gives its own light once the crystals are awake. */
export const waking =
  (part: Part, color: string, y: number, radius: number): Part =>
  (s) => {
    if (s.step < CRYSTALS) return part(s);
    s.glow(0, y, radius, color, 0.65);
    s.bright(part);
  };

export const boulder =
  (color: string): Part =>
  (s) => {
    s.shadow(24);
    s.solid('M-26 0-28-14-16-32 8-36 24-22 28-4 12 4z', color);
    s.flat('M-28-14-16-32 8-36 14-24-8-18z', lighter(color, 0.35), 0.8);
    s.flat('M14-24 24-22 28-4 12 4 6-10z', darker(color, 0.45), 0.8);
    s.line('M-8-18-12-4M-8-18 6-10', darker(color, 0.5), 0.9, 0.7);
  };

export const stalagmites =
  (color: string): Part =>
  (s) => {
    s.shadow(24);
    for (const [x, size] of [
      [2, 1],
      [-15, 0.6],
      [17, 0.45],
    ]) {
      s.put(
        () => {
          s.solid('M-15 2-9-26-6-30-1-64 5-38 8-34 15 2 0 5z', color);
          s.flat('M-1-64 5-38 8-34 15 2 0 5 2-28z', darker(color, 0.45), 0.8);
          s.line('M-12-6-8-26-5-31-2-54', lighter(color, 0.5), 1.2, 0.7);
        },
        x,
        0,
        size,
      );
    }
  };

export const rubble =
  (color: string): Part =>
  (s) => {
    if (s.step >= RUBBLE) return;
    for (const [x, y, size] of [
      [2, -30, 0.9],
      [-22, -10, 1],
      [24, -8, -0.95],
      [-44, 4, 0.6],
      [0, 6, 0.8],
      [44, 5, 0.55],
    ])
      s.put(boulder(color), x, y, size);
  };

export const shard =
  (color: string): Part =>
  (s) => {
    s.solid('M-6 0-10-42 0-58 10-42 6 0z', color);
    s.flat('M-6 0-10-42 0-58-3-40z', lighter(color, 0.75), 0.85);
    s.flat('M6 0 10-42 0-58 4-40 2 0z', darker(color, 0.4), 0.8);
    s.flat('M-3-40 0-58 4-40z', '#ffffff', 0.7);
  };

export const crystals =
  (color: string, scale = 1): Part =>
  (s) =>
    s.put(
      () => {
        const tint = s.step < CRYSTALS ? mix(color, '#484078', 0.4) : color;
        s.shadow(20);
        if (s.step >= CRYSTALS) s.glow(0, 0, 50, color, 0.5, 20);
        waking(
          () => {
            for (const [x, size, turn] of [
              [-6, 0.72, -26],
              [7, 0.8, 22],
              [0, 1, -3],
              [-9, 0.42, -56],
              [9, 0.46, 52],
            ])
              s.put(shard(tint), x, 0, size, turn);
          },
          color,
          -24,
          52,
        )(s);
        s.solid('M-17 2-11-5-2-2 8-6 18 2 2 6z', '#403870');
      },
      0,
      0,
      scale,
    );

/** A cave seen in depth: a glow at the back, then ranks of pillars and stalactites that darken as they come nearer. */
export const cavern =
  (rock: string, light: string): Part =>
  (s) => {
    sky(darker(rock, 0.7), mix(rock, light, 0.25), mix(rock, light, 0.65))(s);
    s.glow(0, -130, 260, light, 0.5);
    for (const [rank, color] of [mix(rock, light, 0.25), rock, darker(rock, 0.45)].entries()) {
      s.outward(
        () => {
          s.wash(
            'M-46 0-26-50-20-120-9-170-14-230-30-290-54-420H58L30-300 18-240 12-176 24-110 28-56 50 0z',
            darker(color, 0.35),
            color,
            mix(color, light, 0.15),
          );
          s.flat(
            'M-46 0-26-50-20-120-9-170-14-230-30-290-18-286-4-226 0-168-9-116-12-46-24 0z',
            mix(color, light, 0.5),
            0.5,
          );
        },
        96 + rank * 52,
        210 + rank * 60,
      );
      s.scatter(9 - rank, -300 - rank * 26, -220 - rank * 44, (x, y) => {
        s.flat(
          `M${x - 36}-420l14 ${(y + 420) * 0.45}l9 6L${x} ${y}l11 ${-(y + 420) * 0.4}l8-8L${x + 36}-420z`,
          darker(color, 0.25),
        );
        s.flat(
          `M${x - 22} ${(y + 420) * 0.45 - 420}l9 6L${x} ${y}l-5 ${-(y + 420) * 0.6}z`,
          mix(color, light, 0.35),
          0.5,
        );
      });
    }
    s.scatter(8, 2, 6, (x, y, random) => s.put(stalagmites(rock), x, y, 0.7 + random.fraction() * 0.8));
  };

/** Broken plates of rock, with `seam` showing between them. */
export const crackedGround =
  (rock: string, seam: string, gap = 0.94): Part =>
  (s) => {
    s.wash(s.band(0, 700), lighter(seam, 0.2), seam);
    const shades = ['', '', ''];
    const corner = (column: number, row: number): number[] => [
      (column * 34 + tileNoise(column, row, 20) - 10) * (1 + row / 24),
      row * 19 * (1 + row / 34) + tileNoise(row, column, 12) - 12,
    ];
    for (let row = 0; row < 24; row++) {
      const columns = Math.ceil(s.reach / 68 / (1 + row / 24)) + 1;
      for (let pair = -columns; pair < columns; pair++) {
        const column = pair * 2 + (row % 2);
        const corners = [
          [0, 0],
          [1, 0],
          [2, 0],
          [2, 1],
          [1, 1],
          [0, 1],
        ].map(([across, down]) => corner(column + across, row + down));
        const middle = [0, 1].map((axis) => corners.reduce((sum, point) => sum + point[axis], 0) / 6);
        const inset = corners.map((point) =>
          point.map((value, axis) => (middle[axis] + (value - middle[axis]) * (axis ? gap * gap : gap)).toFixed(1)),
        );
        shades[tileNoise(column, row, 3)] += `M${inset.join(' ')}z`;
      }
    }
    s.within(s.band(0, 700), () => {
      s.put(() => s.flat(shades.join(''), darker(rock, 0.5)), 0, 2);
      s.put(() => s.flat(shades.join(''), lighter(rock, 0.25)), 0, -1.2);
      for (const [index, data] of shades.entries())
        s.flat(data, [rock, lighter(rock, 0.07), darker(rock, 0.12)][index]);
    });
  };

/** A shelf of rock for a prop to stand on. */
export const ledge =
  (color: string): Part =>
  (s) => {
    s.glow(4, 20, 110, '#08021c', 0.7, 48);
    s.solid('M-82-2-78 18-50 34-6 42 46 36 78 18 82-4z', darker(color, 0.4));
    s.line('M-52 20v14M-4 27v14M48 21l-2 14', darker(color, 0.8), 1.4);
    s.solid('M-82-2-60-22-14-30 44-26 82-4 48 21-4 27-52 20z', color);
    s.line('M-82-2-52 20-4 27 48 21', lighter(color, 0.5), 1.4, 0.8);
  };

/** The bedrock that parts one hall from the next. */
export const bedrock: Part = (s) => {
  s.fade(s.band(10, 70), '#060418', 0.7, 0);
  s.scatter(13, 34, 62, (x, y) => s.solid(`M${x - 14} 10h28l-8 16L${x} ${y}l-7-22z`, '#302868'));
  s.flat(s.band(-8, 18), '#181240');
  s.scatter(3, -8, -4, (x, y, random) => s.put(crystals(random.pick(['#58e0ff', '#c070ff']), 0.55), x, y));
  s.scatter(11, 8, 14, (x, y, random) => s.put(boulder('#484088'), x, y, random.pick([0.9, -0.8, 0.7])));
  s.scatter(10, 24, 30, (x, y, random) => s.put(boulder('#342c70'), x, y, random.pick([0.9, -0.8, 0.7])));
};

/** Daylight through cracks in the roof, and the dust in it. */
export const shafts =
  (color: string): Part =>
  (s) => {
    s.outward((t) => t.put(beam(color, 620, 170, 0.12 + s.step * 0.05), 0, 0, 1, 16), 120, 420, -420);
    motes(color)(s);
  };
