import {
  arch,
  bookPile,
  carpet,
  chequers,
  circle,
  cloud,
  clouds,
  column,
  courses,
  crate,
  curtain,
  dais,
  darker,
  fern,
  firework,
  flagstones,
  fromStep,
  GOLD,
  gear,
  gem,
  litWay,
  type MapScene,
  moon,
  motes,
  mountains,
  type Part,
  paving,
  rug,
  sky,
  soil,
  spaced,
  stairs,
  stars,
  sun,
  tuft,
  water,
} from '@puzzle/match3-view/map';
import {
  balustrade,
  banner,
  chandelier,
  cone,
  doorway,
  hall,
  MARBLE,
  onionDome,
  pane,
  parapet,
  pennant,
  roseWindow,
  tower,
} from './architecture';
import { court, guard } from './court';
import { bathtub, bust, onPedestal, rockets, shell, sofa, teaTable } from './furniture';
import {
  bush,
  carriage,
  cypress,
  flowerBed,
  fountain,
  lampPost,
  lilyPad,
  lilyPond,
  orangeTree,
  peacock,
  pergola,
  snowman,
  snowyFir,
  sundial,
  swan,
  tree,
  urn,
  vines,
  well,
} from './garden';
import {
  armillary,
  bell,
  bellFrame,
  clockFace,
  globe,
  hourglass,
  longcaseClock,
  orrery,
  telescope,
  telescopeTube,
} from './instruments';
import { COURT, ROOMS } from './steps';

const farTowers =
  (stone: string, roof: Part): Part =>
  (s) => {
    s.outward(tower(150, stone, roof), 250, 330, 0, 0.9);
    s.outward(tower(110, stone, roof), 400, 330, 0, 0.8);
  };

export const sunriseCourt: MapScene = {
  backdrop(s) {
    sky('#7a70e8', '#ff9cc8', '#ffd8a0', '#fff0c0')(s);
    s.put(sun('#ffe090'), -110, -190);
    clouds('#ffffff', '#ffb0c8')(s);
    mountains('#d898d8', 130)(s);
    farTowers('#ffdcd0', cone('#f0588c'))(s);
    parapet()(s);
  },
  ground: soil('#74c850', tuft('#3c9c40')),
  landmark(s) {
    const [stone, roof] = ['#ffe4d4', cone('#f0588c')];
    s.pair(tower(185, darker(stone, 0.12), roof), 52, -20, 0.85);
    s.put(tower(205, stone, roof), 0, -24);
    hall(250, 92, stone)(s);
    s.put(balustrade(250), 0, -96, 0.7);
    s.pair(pane(16, 36), 76, -32);
    hall(104, 128, stone)(s);
    s.solid('M-62-133 0-172 62-133z', '#f0588c');
    s.put(gem('#40c8ff'), 0, -148, 0.55);
    s.pair(tower(128, stone, roof), 126, 4);
    s.pair(banner('#8838d8'), 41, -118, 0.7);
    s.put(doorway(44, 76, '#8848c8'), 0, -14);
    s.put(stairs(110, 3, MARBLE), 0, 7);
  },
  plot: flowerBed('#98dc60', '#ff6898'),
  fringe: bush('#ffb0d0', '#309848'),
  visitor: court(1, peacock),
  road: paving('#ffe0b8', '#fff4ec'),
  props: [carriage, tree('#58b848', '#ffb0d0'), fountain],
  trim: [bush('#ff5888'), cypress(), cypress(), urn('#ffd040'), bush('#ffffff')],
  lamp: lampPost,
  air: motes('#fff0b0'),
};

export const hangingGarden: MapScene = {
  backdrop(s) {
    sky('#30a0e8', '#88e0f0', '#e8ffd8')(s);
    clouds('#ffffff', '#b0e0f0')(s);
    mountains('#68c0b0', 220)(s);
    s.outward(pergola('#ff78b8'), 290, 300, 0, 1.2);
    s.outward(tree('#40a858', '#ffffff'), 440, 300, 4, 1.2);
  },
  ground: soil('#38a868', tuft('#88d860')),
  landmark(s) {
    const stone = '#f0d098';
    s.put(tree('#48b850', '#ff90c0'), 0, -212, 0.7);
    for (const [width, y] of [
      [130, -150],
      [230, -76],
      [340, 0],
    ]) {
      s.put(
        () => {
          s.pair(cypress(), width / 2 - 16, -76, 0.75);
          hall(width, 72, stone)(s);
          s.row(pane(22, 42), spaced(Math.round(width / 50), 46), -6);
          s.put(vines(width, y === -76 ? '#ffd048' : '#ff68a8'), 0, -76);
        },
        0,
        y,
      );
    }
    s.pair(
      fromStep(ROOMS, () => {
        s.wash('M-9-150h18l4 152h-26z', '#c8f8ff', '#48c0f0');
        s.line('M-5-146-7 0M1-136V0M6-148 8 0', '#ffffff', 1.6, 0.9, '20 9');
        s.put(cloud('#ffffff', '#a8e8ff'), 0, 8, 0.42);
      }),
      76,
    );
    s.pair(banner('#e83868'), 150, -56, 0.8);
    doorway(38, 54, '#20907c')(s);
  },
  plot: flowerBed('#58c870', '#ffe060'),
  fringe: fern('#209060'),
  visitor: court(2, peacock),
  road: paving('#e8d8a0', '#b0b880'),
  props: [pergola('#ff78b8'), lilyPond, tree('#88c838', '#ff6890')],
  trim: [fern('#60c848'), bush('#ffd040', '#208858'), fern('#98d848'), bush('#ff68a8'), urn('#c080ff', '#e09058')],
  lamp: lampPost,
  air: motes('#f0ffb0'),
};

export const amberTerrace: MapScene = {
  backdrop(s) {
    sky('#8838a0', '#f86858', '#ffb040', '#ffe890')(s);
    s.put(sun('#ffc050'), 120, -150);
    clouds('#ffd8a0', '#e86878')(s);
    mountains('#c85870', 110)(s);
    farTowers('#f8c088', onionDome('#ffa820'))(s);
    parapet('#ffdcb0')(s);
  },
  ground: chequers('#f4b468', '#dc8848', 34),
  landmark(s) {
    const [stone, dome] = ['#ffd8a0', onionDome('#ffa820')];
    s.pair(tower(230, stone, dome), 146, 0, 0.72);
    s.put(dome, 0, -142, 2);
    s.pair(dome, 84, -108, 0.85);
    hall(224, 104, stone)(s);
    s.pair(pane(26, 62, 'pointed'), 82, -22);
    hall(108, 138, '#f8b070')(s);
    s.line('M-44-14V-122h88V-14', '#18a0a8', 6, 1, '5 2');
    s.put(doorway(52, 92, '#18a0a8', 'pointed'), 0, -14);
    s.pair(banner('#c82048'), 146, -122, 0.9);
    s.put(stairs(150, 3, '#ffdcb0'), 0, 7);
  },
  plot: rug('#c84038', '#ffd870'),
  fringe: bush('#ffe060', '#d86820'),
  visitor: court(3, peacock),
  road: carpet('#189098', '#ffd870'),
  props: [tree('#f07020', '#ffe060'), sundial, teaTable('#e84838')],
  trim: [urn('#ff5038', '#d87038'), bush('#ffe060', '#d85828'), cypress('#889828'), bush('#ffffff', '#e89820')],
  lamp: lampPost,
  air: motes('#ffd070'),
};

export const violetCloister: MapScene = {
  backdrop(s) {
    sky('#301880', '#8848d0', '#f8a8e0')(s);
    stars(s);
    clouds('#e8b8f8', '#9058d0', -300, -190)(s);
    hall(s.reach * 2 + 20, 124, '#b8a0e0')(s);
    s.outward(
      () => {
        s.wash(arch(48, 96, 'pointed'), '#28105c', s.step < ROOMS ? '#6840a8' : '#ffb878');
        s.line(arch(48, 96, 'pointed'), '#e8d8ff', 4);
        s.put(column(66, '#e0d0f8'), 32, 0, 0.8);
        s.put(vines(52, '#c880ff'), 0, -126);
      },
      122,
      64,
    );
  },
  ground: flagstones('#9480c8'),
  landmark(s) {
    const stone = '#d8c4f4';
    s.solid('M-76 0V-204L0-284 76-204V0z', stone);
    courses(152, 204, stone)(s);
    s.tube('M-82-200 0-286 82-200', '#6830b8', 9);
    s.pair(tower(236, stone, cone('#6830b8')), 84, 2, 0.8);
    s.put(roseWindow, 0, -182);
    s.pair(banner('#e84098'), 52, -124, 0.8);
    s.put(doorway(50, 100, '#6830b8', 'pointed'), 0, -7);
    s.put(stairs(110, 2, stone), 0, 7);
  },
  plot: flowerBed('#48a078', '#d8a0ff'),
  fringe: bush('#e8c0ff', '#307868'),
  visitor: court(0, peacock),
  road: paving('#e8dcf8', '#7858b8'),
  props: [well, tree('#a868e8', '#ffd8ff'), onPedestal(bust, '#d8c4f4')],
  trim: [bush('#c890ff', '#388868'), cypress('#307868'), urn('#e8a0ff'), bush('#ffffff', '#8858d0')],
  lamp: lampPost,
  air: motes('#f0c8ff'),
};

export const fireworkBalcony: MapScene = {
  backdrop(s) {
    sky('#100838', '#381870', '#c83888')(s);
    stars(s);
    const colors = ['#ff58a0', '#ffc838', '#48d8ff', '#88f070', '#c880ff'];
    let count = 0;
    s.scatter(7, -330, -150, (x, y, random) => {
      const [color, size] = [random.pick(colors), 0.7 + random.fraction() * 0.6];
      if (((count++ % 7) * 3) % 7 > s.step + 1) return;
      s.line(`M${x * 0.8} 0Q${x * 0.8} ${y / 2} ${x} ${y}`, color, 1.4, 0.6, '6 5');
      s.put(firework(color), x, y, size);
    });
    s.row(
      tower(130, '#684098', cone('#482880')),
      spaced(Math.ceil(s.reach / 130) * 2, 130).filter((x) => Math.abs(x) > 100),
      0,
      0.62,
    );
    parapet()(s);
  },
  ground: chequers('#a04888', '#702c78', 46),
  landmark(s) {
    s.glow(0, -70, 130, '#ffc070', s.step < ROOMS ? 0.15 : 0.7);
    s.pair(column(122, darker(MARBLE, 0.25)), 30, -18, 0.9);
    s.put(chandelier, 0, -122, 0.8);
    s.pair(curtain('#e02858', 34, 112), 34, -126);
    s.pair(column(116, MARBLE, GOLD), 72, -12);
    s.turned('M84-138Q80-196 10-208L0-226', '#e83878');
    s.line('M-44-138Q-40-190 0-208Q40-190 44-138M0-138v-70', GOLD, 2.2);
    s.post(0, -142, 180, 14, GOLD, 4);
    s.put(pennant('#48d8ff'), 0, -224);
    s.pair(banner('#3868e0'), 72, -124, 0.9);
    s.put(stairs(200, 3, MARBLE), 0, 7);
  },
  plot: dais('#d890c0'),
  fringe: bush('#ff88b8', '#286868'),
  visitor: court(1, guard),
  road: carpet('#283898', GOLD),
  props: [rockets, sofa('#e8a030'), teaTable('#8848e0')],
  trim: [urn('#ff6898'), (s) => s.put(rockets, 0, 0, 0.45), urn('#ffd848'), crate('#d04858')],
  lamp: lampPost,
  air: motes('#ffb8d8'),
};

/** A part on a round stone in the water. */
const onIsle =
  (part: Part, radius = 62): Part =>
  (s) => {
    s.line(circle(0, 4, radius + 8, radius * 0.36), '#c8f0ff', 1.6, 0.5);
    s.disc(0, 4, radius, radius * 0.3, '#98a8d8');
    s.disc(0, -2, radius, radius * 0.3, '#e4e8ff');
    part(s);
  };

export const moonlitBaths: MapScene = {
  backdrop(s) {
    sky('#081048', '#1c48a0', '#68c0e0')(s);
    stars(s);
    s.put(moon, -112, -258, 1.2);
    clouds('#a8c8f8', '#3860b8', -260, -170)(s);
    mountains('#3868b0', 120)(s);
    s.outward(column(124, '#d8e0fc'), 126, 56);
    s.box(0, -142, s.reach * 2 + 9, 16, '#d8e0fc');
    s.line(`M${-s.reach}-134H${s.reach}`, '#2890c0', 5, 1, '6 4');
    s.outward(banner('#18a8c0'), 154, 112, -126);
  },
  ground(s) {
    water('#50c8e8', '#1858b0')(s);
    s.glow(-112, 110, 70, '#ffffff', 0.5, 150);
    s.box(0, -2, s.reach * 2 + 9, 14, '#d8e0fc');
  },
  landmark(s) {
    const stone = '#e4e8ff';
    s.put(onionDome('#38c0d8'), 0, -160, 1.7);
    hall(190, 154, stone)(s);
    s.wash(arch(104, 134), '#103878', s.step < ROOMS ? '#2878b8' : '#98f8ff');
    s.line(arch(110, 138), '#2890c0', 7, 1, '5 2');
    s.pair(column(144, stone, GOLD), 78);
    s.put(fountain, 0, -8, 0.8);
    s.put(stairs(170, 2, stone), 0, 12);
  },
  fringe: lilyPad,
  visitor: (place) => (s) => {
    if (place < 3 && s.step >= COURT) s.put(swan, 0, 0, place % 2 ? -0.5 : 0.5);
  },
  road: paving('#f0f0ff', '#48a8d0'),
  props: [onIsle(shell), swan, onIsle(bathtub)],
  trim: [lilyPad, lilyPad, onIsle(urn('#ffffff'), 22), lilyPad, lilyPad],
  lamp: onIsle(lampPost, 16),
  air: motes('#c0f0ff'),
};

export const clockTower: MapScene = {
  backdrop(s) {
    sky('#187898', '#68c8c0', '#ffe8a8')(s);
    clouds('#fffbe8', '#98d0c8', -340, -60)(s);
    s.outward(
      (t) => {
        t.put(gear('#d08838', 12), 0, -96, 1.5, s.step * 9);
        t.put(gear('#f0c050'), 62, -168, 0.95, 10 - s.step * 12);
        t.put(gear('#58b0a0', 8), 84, -58, 0.8);
      },
      92,
      330,
    );
    farTowers('#e8b888', cone('#28a098'))(s);
    hall(s.reach * 2 + 20, 46, '#d09868')(s);
  },
  ground: chequers('#88d8c8', '#58b8b0', 38),
  landmark(s) {
    const stone = '#f0c898';
    hall(112, 130, stone)(s);
    s.put(() => s.turned('M74 0Q34-20 24-52L0-84', '#28a098'), 0, -246);
    s.put(hall(132, 116, stone), 0, -128);
    s.box(0, -134, 144, 10, MARBLE);
    s.put(clockFace, 0, -186);
    s.pair(cone('#28a098'), 62, -248, 0.45);
    s.put(bell, 0, -284, 0.5);
    s.pair(banner('#c83048'), 44, -120, 0.75);
    s.put(doorway(42, 80, '#208078'), 0, -7);
    s.put(stairs(120, 2, MARBLE), 0, 7);
  },
  plot: (s) => s.lying((t) => t.put(gear('#f0b848', 16), 0, 0, 2)),
  fringe: bush('#ffd060', '#489868'),
  visitor: court(2, guard),
  road: paving('#ffe4b8', '#e09838'),
  props: [bellFrame, longcaseClock, hourglass],
  trim: [urn('#ff8848', '#e0a848'), (s) => s.put(gear('#f0c050', 8), 0, -19, 0.5), cypress(), bush('#ffe060')],
  lamp: lampPost,
  air: motes('#ffe8a0'),
};

/** A bay of a glasshouse, with a tree inside. */
const glassBay =
  (width: number, height: number): Part =>
  (s) => {
    const outline = arch(width, height);
    if (s.step < ROOMS) s.wash(outline, '#b8e0f8', '#58a0c0');
    else s.bright(() => s.wash(outline, '#fff8d0', '#ffc060'));
    s.within(outline, () => {
      s.put(orangeTree, 0, -8, height / 150);
      s.flat(`M-90-20 90-190v-34L-90-54z`, '#ffffff', 0.3);
      for (const share of [0.33, 0.66]) s.line(arch(width * share, height), '#ffffff', 1.8);
      s.line([0.25, 0.5, 0.72].map((share) => `M-90 ${-height * share}H90`).join(''), '#ffffff', 1.8);
    });
    s.tube(outline, '#e8f4f4', 4.5);
    const half = width / 2;
    s.line(
      `M${-half * 0.8} ${half * 0.38 - height}A${half} ${half} 0 0 1 ${half * 0.8} ${half * 0.38 - height}`,
      '#ffffff',
      10,
    );
    s.box(0, -16, width + 6, 18, '#d89888');
  };

export const winterOrangery: MapScene = {
  backdrop(s) {
    sky('#5878d8', '#b0c8f8', '#ffe0e8')(s);
    mountains('#98a8e0', 280, '#ffffff')(s);
    s.outward(snowyFir, 200, 62, 4, 1.7);
  },
  ground: soil('#d4e2fc'),
  landmark(s) {
    s.pair(glassBay(84, 116), 134);
    s.pair(glassBay(84, 160), 82);
    s.put(onionDome('#68c8c0'), 0, -222, 0.7);
    glassBay(140, 226)(s);
    s.pair(banner('#e83058'), 70, -140, 0.9);
    s.put(doorway(36, 56, '#2a98a0'), 0, 2);
  },
  plot: dais('#b8e0f8', '#ffffff'),
  fringe: snowyFir,
  visitor: court(3, guard),
  road: paving('#d8a098', '#ffffff'),
  props: [(s) => s.put(snowyFir, 0, 0, 2), snowman, orangeTree],
  trim: [snowyFir, bush('#f02848', '#287868'), snowyFir, (s) => s.put(orangeTree, 0, 0, 0.55)],
  lamp: lampPost,
  air(s) {
    s.scatter(80, -400, 690, (x, y, random) =>
      s.bright(() => s.dot(x, y, 1 + random.fraction() * 1.8, '#ffffff', 0.85)),
    );
  },
};

const aurora: Part = (s) =>
  s.bright(() => {
    for (const [index, color] of ['#48ffb0', '#48d0ff', '#e068ff'].entries()) {
      for (let x = -Math.ceil(s.reach / 9) * 9; x < s.reach; x += 9) {
        const foot = -170 - index * 52 + Math.sin(x / 70 + index * 2) * 36 + Math.sin(x / 31) * 8;
        const height = 96 + Math.sin(x / 13) * 12;
        s.fade(
          `M${x} ${foot}v${-height}h9v${height + Math.cos(x / 70 + index * 2) * 4.6 + Math.cos(x / 31) * 2.3}z`,
          color,
          0,
          0.3 + s.step * 0.09,
        );
      }
    }
  });

export const auroraObservatory: MapScene = {
  backdrop(s) {
    sky('#080830', '#142868', '#2888a0')(s);
    stars(s);
    aurora(s);
    mountains('#304890', 150, '#c8f0ff')(s);
    parapet('#c8d0f8')(s);
  },
  ground(s) {
    chequers('#283880', '#202c6c', 52)(s);
    s.scatter(9, 40, 670, (x, y, random) =>
      s.put(
        () => {
          const figure = 'M-34 6-14-8 6-2 24-14 38 4 16 10 6-2';
          s.line(figure, GOLD, 1, 0.6);
          for (const [dx, dy] of [
            [-34, 6],
            [-14, -8],
            [6, -2],
            [24, -14],
            [38, 4],
            [16, 10],
          ])
            s.dot(dx, dy, 2.2, '#ffe8a0');
        },
        x,
        y,
        random.pick([1, -1]),
      ),
    );
  },
  landmark(s) {
    const stone = '#d0d4f8';
    s.pair(tower(120, stone, onionDome('#7858e0')), 122, 2, 0.9);
    s.turned('M90-118Q88-212 0-216', '#7858e0');
    s.line('M-58-118Q-56-200 0-216M-24-118Q-24-196 0-216', GOLD, 1.8);
    s.wash('M10-118Q10-190 4-215Q56-206 58-118z', '#100838', s.step < ROOMS ? '#282070' : '#ffc870');
    s.put(telescopeTube, 34, -166, 1.45);
    s.post(0, -120, 184, 120, stone);
    courses(184, 120, stone)(s);
    s.post(0, -126, 198, 12, GOLD, 4);
    s.pair(pane(18, 40), 64, -30);
    s.pair(banner('#20b898'), 40, -112, 0.7);
    s.put(doorway(44, 74, '#5038b8'), 0, -14);
    s.put(stairs(130, 3, stone), 0, 7);
  },
  plot: rug('#3848a8', GOLD),
  visitor: court(0, guard),
  road: litWay('#4838a8', '#68f0d0'),
  props: [orrery, telescope, armillary],
  trim: [urn('#78f8e0', '#c8d0f8'), (s) => s.put(globe, 0, 0, 0.45), bookPile],
  lamp: lampPost,
  air: motes('#90ffe0'),
};
