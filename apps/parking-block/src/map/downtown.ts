import type { DistrictArt } from '@puzzle/slide-view';
import { beam, circle, firework, moon, type Part, sky, skyline, stars } from '@puzzle/three-kit/map';
import { across, besideRoad, inTurn, paving, roadOf } from './land';
import { awning, car, cuboid, LAMPLIGHT, lamp, PAINTS, tree, windowGrid } from './things';

const NEONS = ['#ff50c8', '#30e0f8', '#ffc838', '#b078ff', '#48f098'];
const WALLS = ['#6860c8', '#4870c0', '#8858b8'];
const PAVEMENT = '#302c68';
const [STAR, HEART, NOTES, BOLT] = [
  'M0-15 4-5 15-4 7 3 9 14 0 8-9 14-7 3-15-4-4-5z',
  'M0 13C-26-4-8-20 0-6C8-20 26-4 0 13',
  `M-5 8V-10L11-14V4${circle(-9, 8, 4)}${circle(7, 4, 4)}`,
  'M4-15-9 3H0L-4 15 9-3H0z',
];
const SIGNS = [STAR, HEART, NOTES, BOLT];

/** A tube of light. */
const neon =
  (data: string, color: string): Part =>
  (s) =>
    s.bright(() => {
      for (const [width, opacity] of [
        [11, 0.14],
        [6.4, 0.3],
        [3.2, 1],
      ])
        s.line(data, color, width, opacity);
      s.line(data, '#ffffff', 1.1, 0.9);
    });

const tower =
  (columns: number, rows: number, turn: number): Part =>
  (s) => {
    const [width, height, color] = [columns * 12 + 10, rows * 14 + 28, inTurn(NEONS, turn)];
    s.glow(0, 4, width, color, 0.55, 18);
    cuboid(width, height, 20, inTurn(WALLS, turn))(s);
    s.flat(windowGrid(columns, rows, 8 - height), '#282860');
    s.bright(() => {
      s.flat(windowGrid(columns, rows, 8 - height, 3), LAMPLIGHT);
      s.box(0, -15, width - 14, 14, color, 1);
    });
    neon(`M${-width / 2} ${-height}h${width}l10-11`, color)(s);
  };

const withSign =
  (columns: number, rows: number, turn: number): Part =>
  (s) => {
    tower(columns, rows, turn)(s);
    s.put(neon(inTurn(SIGNS, turn), inTurn(NEONS, turn + 2)), 4, -rows * 14 - 52);
  };

const skyscrapers: Part = (s) => {
  s.put(withSign(3, 4, 1), -52, -4);
  s.put(tower(3, 2, 0), -4, -104, 0.8);
  s.put(neon('M0 0v-20', NEONS[1]), 0, -154);
  s.put(tower(4, 6, 3), -4, 0);
  s.put(withSign(3, 3, 0), 50, 6);
};

const diner: Part = (s) => {
  s.glow(0, 6, 80, NEONS[1], 0.55, 22);
  cuboid(104, 44, 26, '#78c8d8')(s);
  s.bright(() => {
    for (const x of [-34, -10, 34]) s.box(x, -32, 20, 18, LAMPLIGHT, 4);
    s.box(12, -32, 15, 32, NEONS[0], 3);
  });
  neon('M-52-42H52M-52-7H0M24-7H52', NEONS[1])(s);
  s.put(neon('M-20-6q20-26 40 0zM-20 8h40q0 8-8 8h-24q-8 0-8-8', NEONS[2]), 4, -72);
  s.put(neon('M-22 1q5 4 11 0t11 0t11 0t11 0', NEONS[4]), 4, -72);
};

const theatre: Part = (s) => {
  for (const turn of [160, 200]) s.put(beam('#c8b0ff', 90, 44), (turn - 180) * 1.6, -66, 1, turn);
  s.glow(0, 6, 76, NEONS[0], 0.6, 22);
  cuboid(92, 68, 24, '#b858a8')(s);
  s.bright(() => {
    s.box(0, -28, 46, 28, '#ffc060', 1);
    s.put(awning(72, NEONS[0]), 0, -40);
    s.box(0, -66, 80, 22, '#40205c', 5);
    s.line('M-36-63h72v16h-72z', LAMPLIGHT, 3, 1, '0 6');
  });
  for (const x of [-20, 0, 20]) s.put(neon(STAR, NEONS[2]), x, -55, 0.36);
  s.put(neon(NOTES, NEONS[1]), 4, -94);
};

const pair =
  (turn: number): Part =>
  (s) => {
    s.put(withSign(3, 5, turn), -26, -4);
    s.put(tower(4, 3, turn + 1), 26, 6);
  };

const signpost =
  (turn: number): Part =>
  (s) => {
    s.glow(0, 0, 24, NEONS[turn], 0.6, 11);
    s.post(0, -18, 3, 18, '#a8a8d8');
    s.put(neon(SIGNS[turn], NEONS[turn]), 0, -28, 0.7);
  };

const litTree: Part = (s) => {
  tree('#30a898')(s);
  for (const [turn, [x, y]] of [
    [-13, -25],
    [5, -34],
    [14, -24],
    [-6, -42],
  ].entries())
    s.glow(x, y, 5, NEONS[turn], 1);
};

export const downtown: DistrictArt = {
  color: '#b81c90',
  land: PAVEMENT,
  dusk: 0.4,
  ground: paving(PAVEMENT, 44, 26),
  strip: (variant) => (s) => {
    s.flat(s.band(-54, -6), '#242448');
    s.bright(() => s.line(across(s, -30), LAMPLIGHT, 2, 0.7, '11 11'));
    neon(across(s, -5), NEONS[1])(s);
    besideRoad(s, 68, 64, variant, (x, turn) => s.put(tower(4, 3 + (turn % 3), turn), x - 4, -58, 0.88));
    besideRoad(s, 112, 150, variant, (x, turn) => {
      const [y, heading] = x < 0 ? [-12, 1] : [-32, -1];
      s.glow(x + heading * 42, y - 8, 30, '#fff0b0', 0.7, 9);
      s.bright(() => s.put(car(inTurn(PAINTS, turn)), x, y, heading * 0.85));
    });
  },
  road: roadOf('#ff50c8', '#3c3c70', '#30e0f8'),
  landmark: skyscrapers,
  props: [diner, pair(2), theatre, pair(4)],
  trim: [signpost(0), litTree, signpost(1), signpost(3)],
  fringe: litTree,
  visitor: (place) => (s) => s.glow(0, 0, 30, inTurn(NEONS, place), 0.3, 12),
  lamp: lamp('#ffd890'),
  backdrop(s): void {
    sky('#080428', '#181050', '#58288c')(s);
    stars(s);
    s.put(moon, 110, -190, 0.8);
    s.put(firework(NEONS[0]), -100, -186, 0.9);
    skyline('#302878', 140)(s);
  },
};
