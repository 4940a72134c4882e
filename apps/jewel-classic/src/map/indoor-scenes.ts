import {
  arch,
  bookcase,
  bookPile,
  carpet,
  chequers,
  circle,
  column,
  curtain,
  dais,
  darker,
  flame,
  GOLD,
  gem,
  hoard,
  lighter,
  type MapScene,
  masonry,
  moon,
  motes,
  openBook,
  type Part,
  paving,
  planks,
  rug,
  sky,
  spaced,
  stairs,
  stars,
} from '@puzzle/match3-view/map';
import { balustrade, banner, chandelier, crown, doorway, MARBLE, pane, panelledWall, parapet } from './architecture';
import { court, guard } from './court';
import {
  armour,
  bust,
  cake,
  candelabra,
  dresser,
  easel,
  harp,
  lectern,
  mirror,
  onPedestal,
  painting,
  piano,
  plate,
  sheeted,
  sofa,
  standingMirror,
  teacup,
  teapot,
  throne,
  vase,
} from './furniture';
import { urn } from './garden';
import { clockFace, globe } from './instruments';
import { ROOMS } from './steps';

export const azureGallery: MapScene = {
  backdrop(s) {
    panelledWall('#2878e0')(s);
    s.outward(painting('#58b8f8', '#48a850'), 146, 250, -236, 0.9);
    s.outward(painting('#ff8878', '#8848b8'), 146, 250, -126, 1.05);
    s.outward(pane(54, 190), 271, 250, -84);
    s.outward(column(346, MARBLE, GOLD), 208, 125);
  },
  ground: chequers('#e8f0ff', '#78a8e8'),
  landmark(s) {
    s.solid(arch(190, 306), MARBLE);
    // Each arch is further down the gallery.
    for (const [index, size] of [1, 0.76, 0.56, 0.4].entries()) {
      s.put(
        () => {
          s.wash(arch(164, 292), darker('#2878e0', 0.5 - index * 0.14), lighter('#2878e0', index * 0.2));
          s.line(arch(164, 292), GOLD, 6);
          s.flat('M-80 0-60-18H60L80 0z', index % 2 ? '#78a8e8' : '#e8f0ff');
        },
        0,
        -(1 - size) * 72,
        size,
      );
    }
    s.put(doorway(34, 70, '#2858c0'), 0, -50);
    s.flat('M-23 0-12-50h24L23 0z', '#2848b8');
    s.within(arch(164, 292), () => s.put(chandelier, 0, -250, 1.1));
    s.pair(column(210, MARBLE, GOLD), 92);
    s.pair(banner('#e83868'), 92, -196);
  },
  plot: rug('#3060c8', GOLD),
  visitor: court(1, guard),
  road: carpet('#2848b8', GOLD),
  props: [onPedestal(bust), easel, sheeted(ROOMS, onPedestal(vase))],
  trim: [urn('#ff88b0'), (s) => s.put(vase, 0, 0, 0.6), urn('#ffe060')],
  lamp: candelabra,
  air: motes('#ffffff'),
};

export const starlitThrone: MapScene = {
  backdrop(s) {
    sky('#0c0838', '#282088', '#7858c8')(s);
    stars(s);
    s.put(moon, 146, -230, 0.6);
    parapet('#c8b8f0')(s);
    s.outward(
      () => {
        s.solid('M-52-420V-270Q-48-322 0-340Q48-322 52-270V-420z', '#5840a8');
        s.line('M-52-270Q-48-322 0-340Q48-322 52-270', GOLD, 3);
        s.put(column(272, '#c8b8f0', GOLD), 52, 0);
        s.put(banner('#d81c50'), 52, -250, 1.1);
      },
      140,
      104,
    );
  },
  ground: chequers('#5848b0', '#30247c'),
  landmark(s) {
    s.box(0, -272, 170, 250, '#50148a');
    s.glow(0, -130, 130, '#ffd070', s.step < ROOMS ? 0.2 : 0.9);
    s.put(() => s.around(16, () => s.flat('M0 0-5-70 0-84 5-70z', GOLD, 0.55)), 0, -160);
    s.pair(curtain('#d81c50', 76, 250), 22, -272);
    s.turned('M104-266L100-284Q40-288 0-312', '#d81c50');
    s.line('M-100-265H104', GOLD, 12, 1, '0 12.5');
    s.box(0, -274, 212, 8, GOLD);
    s.put(stairs(250, 5, '#e0d4f8'), 0, 7);
    s.wash('M-23 8-20-28h40L23 8z', '#f03868', '#c01848');
    s.put(throne, 0, -28, 1.1);
  },
  plot: dais('#8870d0'),
  visitor: court(2, guard),
  road: carpet('#d01c4c', GOLD),
  props: [armour, sheeted(ROOMS, harp), onPedestal((s) => s.put(crown, 0, 0, 1.3), '#d8ccf8')],
  trim: [urn('#ff4868', GOLD), urn('#ffffff'), urn('#ff4868', GOLD)],
  lamp: candelabra,
  air: motes('#ffe8a0'),
};

export const porcelainPantry: MapScene = {
  backdrop(s) {
    s.wash(s.band(-420, 1), '#7898d8', '#e8f0ff', '#f8f8ff');
    for (let row = 0; row < 14; row++) {
      s.line(`M${-s.reach} ${-row * 30}H${s.reach}`, '#88a8e0', 1, 0.7);
      s.line(`M-1800 ${-15 - row * 30}H${s.reach}`, '#88a8e0', 30, 0.7, '1 29');
      s.line(`M${-1785 + (row % 2) * 30} ${-15 - row * 30}H${s.reach}`, '#3868d0', 11, 0.55, '0 60');
    }
    s.outward(
      () => {
        s.put(pane(50, 96), 0, -196);
        s.pair(curtain('#ff98b8', 26, 104), 10, -298);
        s.put(plate, -20, -142);
        s.put(teapot, 20, -124, 0.34);
        s.box(0, -124, 92, 6, '#c88848');
        s.box(0, -70, 96, 70, '#ffd890');
        s.pair(() => s.box(0, -60, 36, 50, '#ffe4b0', 4), 22);
        s.box(0, -76, 104, 8, MARBLE);
        s.put(cake, 0, -76, 0.36);
      },
      146,
      250,
    );
    s.outward(banner('#3868d0'), 271, 250, -260, 1.4);
  },
  ground: planks('#e0a868'),
  landmark(s) {
    s.put(dresser, 0, 6, 1.08);
    s.pair(banner('#f05888'), 84, -240, 0.8);
  },
  plot: rug('#f8f0f8', '#5888e0'),
  visitor: court(3, guard),
  road: carpet('#4878d8', '#ffffff'),
  props: [sheeted(ROOMS, (s) => s.put(vase, 0, 0, 1.3)), cake, teapot],
  trim: [teacup('#ff98c0'), (s) => s.put(vase, 0, 0, 0.6), teacup('#a898f8'), teacup('#78d8c0')],
  lamp: candelabra,
  air: motes('#ffffff'),
};

export const mirrorHall: MapScene = {
  backdrop(s) {
    panelledWall('#e888b0', '#fff0e8')(s);
    s.outward(mirror(62, 200), 142, 116, -44);
    s.outward(column(346, '#fff0e8', GOLD), 84, 116);
    s.outward(banner('#8848d8'), 84, 116, -300);
  },
  ground(s) {
    chequers('#fce8f0', '#e0b8e0', 56)(s);
    s.outward(() => s.fade('M-31 0h62l50 220H0z', '#ffffff', 0.7, 0), 142, 116);
  },
  landmark(s) {
    s.put(mirror(116, 262), 0, -20);
    s.put(stairs(160, 3, '#fff0e8'), 0, 7);
    s.outward(chandelier, 142, 232, -318, 0.9);
  },
  plot: rug('#e878a8', '#fff0d0'),
  visitor: court(0, guard),
  road: carpet('#b060c8', '#fff0d0'),
  props: [standingMirror, sheeted(ROOMS, piano), sofa('#48b8c8')],
  trim: [urn('#ff70a8', GOLD), (s) => s.put(standingMirror, 0, 0, 0.45), urn('#ffffff', GOLD)],
  lamp: candelabra,
  air: motes('#ffffff'),
};

export const royalLibrary: MapScene = {
  backdrop(s) {
    const wood = '#9a5430';
    sky('#301420', '#68341c')(s);
    s.outward(bookcase(wood, 5), 116, 92, -170);
    s.outward(bookcase(wood, 4), 116, 92);
    s.put(balustrade(s.reach * 2 + 20, '#d89848'), 0, -156);
    s.outward(banner('#208860'), 162, 184, -158, 0.9);
  },
  ground: planks('#a86038'),
  landmark(s) {
    s.box(0, -420, 140, 420, '#1c6850', 0);
    s.put(pane(84, 150), 0, -150);
    s.pair(curtain('#b82848', 34, 180), 30, -316);
    s.box(0, -96, 116, 96, MARBLE);
    s.wash(arch(70, 72), '#200c20', '#582820');
    if (s.step >= ROOMS)
      for (const [x, size] of [
        [-14, 1.2],
        [14, 1.3],
        [0, 1.9],
      ])
        s.put(flame(), x, -10, size);
    s.tube('M-22-5 20-10M-18-11 22-4', '#6a3820', 6);
    s.box(0, -104, 132, 10, MARBLE);
    s.put(clockFace, 0, -120, 0.32);
    s.pair(bookPile, 44, -104, 0.7);
    s.tube('M110 6 128-160M134 6 152-160', '#e0a858', 3.5);
    s.line('M122 6 140-160', '#e0a858', 24, 1, '3 15');
  },
  plot: rug('#982040', GOLD),
  visitor: court(1, guard),
  road: carpet('#1c7858', GOLD),
  props: [lectern, globe, sheeted(ROOMS, sofa('#b82848'))],
  trim: [bookPile, urn('#ffd848', '#3878c8'), bookPile, (s) => s.put(openBook('#3078d0'), 0, -8, 0.7)],
  lamp: candelabra,
  air: motes('#ffd890'),
};

const ingots =
  (rows: number): Part =>
  (s) => {
    s.shadow(rows * 16);
    for (let row = 0; row < rows; row++) {
      s.row(
        () => {
          s.solid('M-16 0-12-13h24L16 0z', GOLD);
          s.solid('M-12-13-8-19h18l2 6z', '#ffe888');
        },
        spaced(rows - row, 32),
        -row * 15,
      );
    }
  };

export const treasureVault: MapScene = {
  backdrop(s) {
    masonry('#287878')(s);
    s.outward(
      () => {
        s.wash(arch(80, 130), '#082830', '#186060');
        s.tube(arch(80, 130), GOLD, 4);
        s.put(crown, 0, -4, 0.9);
      },
      270,
      220,
      -120,
    );
    s.outward(column(420, '#58a8a0', GOLD), 160, 220);
    s.outward(banner('#c82048'), 160, 220, -290, 1.3);
    s.outward(hoard, 250, 170, 6, 1.3);
  },
  ground: chequers('#287070', '#184c58', 44),
  landmark(s) {
    const isOpen = s.step >= ROOMS;
    s.put(
      () => {
        s.ball(0, 0, 130, '#98a8c0');
        s.line(circle(0, 0, 118), GOLD, 9, 1, '0 30.9');
        s.bright(() => s.wash(circle(0, 0, 104), '#b85810', '#fff0a0'));
        s.within(circle(0, 0, 104), () => {
          s.put(hoard, 10, 96, 2.2);
          s.put(crown, 10, -8, 1.2);
        });
        s.put(
          () => {
            s.ball(0, 0, 106, GOLD);
            s.around(12, () => s.post(0, -102, 12, 28, '#d8e0f0', 3));
            s.disc(0, 0, 70, 70, '#d08820');
            s.around(6, () => s.tube('M0 0V-56', '#e8ecf8', 6));
            s.tube(circle(0, 0, 42), '#e8ecf8', 7);
            s.put(gem('#f02858'), 0, 0, 1.1);
          },
          isOpen ? -150 : 0,
          isOpen ? 30 : 0,
        );
      },
      0,
      -146,
    );
    s.put(stairs(190, 4, '#98a8c0'), 0, 7);
    s.put(ingots(3), 136, 8);
  },
  plot: dais('#489898'),
  visitor: court(2, guard),
  fringe: (s) => s.put(hoard, 0, 0, 0.5),
  road: paving('#f8c848', '#b87820'),
  props: [onPedestal((s) => s.put(gem('#f02858'), 0, -32, 1.8), '#98c8c8'), ingots(4), hoard],
  trim: [
    (s) => s.put(hoard, 0, 0, 0.4),
    urn('#ff5878', GOLD),
    ingots(2),
    (s) => s.put(gem('#48c8ff'), 0, -12, 0.8, 20),
  ],
  lamp: candelabra,
  air: motes('#ffe070'),
};
