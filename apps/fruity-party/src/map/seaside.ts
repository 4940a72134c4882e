import { arch, circle, darker, fromStep, GOLD, type Part, spaced } from '@puzzle/match3-view/map';
import { STAR } from './fairground';
import { apple, dancer, orange, sunglasses } from './guests';
import { CYAN, NIGHT, neon, ORANGE, PINK, partyColor, YELLOW } from './lights';
import { GUESTS, LIGHTS } from './steps';
import { slice } from './treats';

export const palm =
  (green = '#28b060'): Part =>
  (s) => {
    s.shadow(20);
    s.tube('M0 0Q-6-60 10-112', '#b87840', 10);
    s.line('M0 0Q-6-60 10-112', '#683818', 10, 0.5, '1.5 8');
    for (const [index, turn] of [22, -14, -52].entries())
      s.put(
        () =>
          s.pair(
            (t) =>
              t.put(
                () => t.solid('M0 0Q26-26 60 6L48 0 46 8 37-2 33 6 26-4 20 4z', index % 2 ? green : darker(green, 0.2)),
                0,
                0,
                1,
                turn,
              ),
            0,
          ),
        10,
        -112,
      );
    for (const x of [4, 15]) s.ball(x, -106, 5.5, '#784020');
  };

export const beachBall: Part = (s) => {
  s.shadow(14);
  s.ball(0, -14, 15, '#ffffff');
  s.flat('M0-29Q-16-14 0 1-8-14 0-29z', PINK);
  s.flat('M0-29A15 15 0 0 1 0 1Q14-14 0-29', CYAN);
  s.flat('M0-29Q8-14 0 1-3-14 0-29', YELLOW);
};

const ripple =
  (radius: number): Part =>
  (s) => {
    s.dot(4, 4, radius, '#0858b8', 0.35, radius * 0.36);
    s.line(circle(0, -2, radius + 6, radius * 0.4), '#ffffff', 1.6, 0.6);
  };

export const flamingoFloat: Part = (s) => {
  ripple(56)(s);
  s.rounded('M-40-24Q-66-34-62-56Q-46-42-28-40z', '#ff78b8');
  s.tube(circle(0, -18, 40, 14), '#ff78b8', 21);
  s.tube('M34-24C54-50 14-74 26-98Q36-112 48-98', '#ff78b8', 15);
  s.solid('M48-105q18 4 12 26-6-12-17-12z', '#fff4e8');
  s.flat(`M62-92q1 6-2 13l-6-8z${circle(39, -102, 2.2)}`, NIGHT);
};

export const sliceFloat =
  (color: string): Part =>
  (s) => {
    ripple(26)(s);
    s.dot(0, 0, 26, darker(color, 0.3), 1, 11);
    s.put(() => s.lying((t) => t.put(slice(color), 0, 0, 1.3), 0.42), 0, -4);
  };

export const duckFloat: Part = (s) => {
  ripple(50)(s);
  s.rounded('M-54-52Q-36-36-14-44L30-44C62-30 48 4 0 4Q-52 4-54-52', YELLOW);
  s.rounded('M12-26C0-4-30-10-34-32Q-10-24 12-26', '#ffc010');
  s.rounded('M40-68q26-4 24 4-6 12-26 8z', ORANGE);
  s.ball(20, -66, 25, YELLOW);
  s.put(sunglasses, 26, -68, 1.5);
};

export const parasol =
  (color: string): Part =>
  (s) => {
    s.shadow(46);
    s.line('M-22 0-14-104', '#ffffff', 3);
    s.tube('M-8 2 6-16M52 2 42-16', '#ffffff', 2.4);
    s.tube('M-12-44 6-16H58', CYAN, 8);
    s.line('M-12-44 6-16H58', '#ffffff', 8, 1, '6 6');
    s.put(
      () => {
        s.rounded('M-58 0Q-44-34 0-36 44-34 58 0 0-10-58 0', color);
        s.flat('M0-36Q-30-28-36-3l22-2Q-12-24 0-36Q12-24 14-5l22 2Q30-28 0-36', '#ffffff', 0.92);
      },
      -14,
      -98,
      1,
      5,
    );
  };

export const surfboards: Part = (s) => {
  s.shadow(46);
  for (const [index, color] of [CYAN, YELLOW, PINK].entries()) {
    s.put(
      () => {
        s.turned('M10 0C22-50 20-96 0-130', color);
        s.line('M0-124V0', '#ffffff', 4, 0.9);
        s.put(slice(partyColor(index + 3)), 0, -72, 0.55);
      },
      index * 30 - 30,
      0,
      1 - Math.abs(index - 1) * 0.12,
      index * 10 - 10,
    );
  }
};

export const sandcastle: Part = (s) => {
  const turret =
    (height: number): Part =>
    () => {
      s.turned(`M17 0L13 ${-height}L17 ${-height - 3}L17 ${-height - 10}`, '#f8c878');
      s.line(`M-17 ${-height - 13}h35`, '#f8c878', 7, 1, '8 5');
      s.put(() => s.flat(arch(7, 12), '#985828'), 0, 18 - height);
    };
  s.shadow(52);
  s.line('M0-90v-28', '#ffffff', 1.5);
  s.solid('M1-118l18 6-18 6z', PINK);
  turret(80)(s);
  s.box(0, -38, 76, 38, '#f0b868');
  s.pair(turret(46), 40, 3);
  s.flat(arch(20, 26), '#985828');
};

export const camperVan: Part = (s) => {
  s.shadow(60);
  s.ball(-2, -88, 52, YELLOW, 5);
  s.box(0, -82, 128, 70, '#fff4e8', 20);
  s.solid('M-64-46H64v24q0 10-10 10H-54q-10 0-10-10z', '#20c0b8');
  for (const x of spaced(4, 28)) s.box(x, -73, 23, 21, s.step < LIGHTS ? '#384890' : '#ffd870', 5);
  s.put(slice(ORANGE), 0, -31, 0.5);
  s.pair(
    () => {
      s.ball(0, 0, 13, NIGHT);
      s.ball(0, 0, 7, '#ffffff');
    },
    38,
    -11,
  );
};

export const starfish: Part = (s) => s.lying((t) => t.put(() => t.rounded(STAR, '#ff7068'), 0, -8, 0.8, 14), 0.65);

export const lifebuoy: Part = (s) => {
  s.tube(circle(0, -20, 15), '#ffffff', 9);
  s.line(circle(0, -20, 15), '#ff3848', 9, 1, '11.78 11.78');
};

export const helm: Part = (s) => {
  s.shadow(30);
  s.turned('M24 0L22-8Q8-14 9-76', '#ffffff');
  s.put(
    () => {
      s.around(8, () => s.tube('M0 0V-48', '#b86830', 4.5));
      s.tube(circle(0, 0, 33), '#c87838', 8);
      s.ball(0, 0, 10, GOLD);
    },
    0,
    -82,
  );
};

export const hotTub: Part = (s) => {
  s.shadow(60);
  s.turned('M0 14Q58 14 62-4L62-34', '#ffffff');
  s.disc(0, -34, 63, 21, '#e8f0ff');
  s.wash(circle(0, -34, 54, 16), '#10a0e0', '#88f4ff');
  s.within(
    `M-54-120H54v86a54 16 0 0 1-108 0z`,
    fromStep(GUESTS, () => {
      s.put(dancer(orange, 0, sunglasses), -22, -6);
      s.put(dancer(apple, 1), 24, -6);
    }),
  );
  s.line('M-48-29Q0-10 50-29', '#ffffff', 8, 0.9, '0 8');
  neon('M-62-12Q0 20 62-12', CYAN, 2.5)(s);
};
