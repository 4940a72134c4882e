import {
  arch,
  bookcase,
  bookPile,
  carpet,
  chequers,
  circle,
  cloud,
  column,
  crate,
  dais,
  darker,
  fern,
  flagstones,
  GOLD,
  gear,
  gem,
  lighter,
  litWay,
  type MapScene,
  masonry,
  mix,
  motes,
  openBook,
  type Part,
  paving,
  sky,
  spaced,
  water,
} from '@puzzle/match3-view/map';
import {
  brazier,
  brokenColumn,
  carved,
  chain,
  findings,
  floatingBlock,
  gate,
  IRON,
  obelisk,
  portal,
  runeCircle,
  runeRing,
  standingPortal,
  wall,
} from './halls';
import { coral, jellyfish } from './living';
import {
  automaton,
  BRASS,
  boiler,
  candles,
  gauge,
  grimoire,
  orb,
  pot,
  sarcophagus,
  scales,
  skull,
  stoneHead,
  strongbox,
  tombstone,
  trident,
} from './relics';
import { cavern, crystals, ledge, shafts, waking } from './rock';
import { GATE, TORCHES } from './steps';

/** A wall of dark bays between columns. */
const bays =
  (stone: string, light: string, inside?: Part): Part =>
  (s) => {
    masonry(stone)(s);
    s.outward(
      () => {
        s.wash(arch(76, 230, 'pointed'), '#0c0628', mix(darker(stone, 0.5), light, 0.1 + s.step * 0.07));
        s.tube(arch(80, 234, 'pointed'), lighter(stone, 0.1), 6);
        inside?.(s);
        s.put(column(270, lighter(stone, 0.1)), 62, 2, 1.2);
      },
      150,
      124,
    );
    s.fade(s.band(-420, -240), '#0c0628', 0.8, 0);
  };

export const portalHalls: MapScene = {
  backdrop: bays('#483898', '#38d8f0', (s) => s.put(portal('#7868c8', '#ff9838'), 0, -130, 0.5)),
  ground: chequers('#483c98', '#342a78', 48),
  landmark(s) {
    s.put(portal('#8878d8', '#38d8f0'), 0, -196, 1.6);
    wall(180, 96, '#6858b8')(s);
    s.pair(obelisk('#8878d8', '#38d8f0'), 104, 4, 1.1);
    gate(62, 76, '#9888e0', '#c070ff')(s);
  },
  plot: runeCircle('#c070ff'),
  fringe: brokenColumn('#6858b8'),
  visitor: findings('#6860a8'),
  road: litWay('#5848a8', '#58e0ff'),
  props: [standingPortal('#8878d8', '#ff58b8'), obelisk('#8878d8', '#58e0ff'), standingPortal('#8878d8', '#58f0a0')],
  trim: [crystals('#c070ff', 0.7), pot('#5878d8'), crystals('#58e0ff', 0.6)],
  lamp: brazier('#a868ff'),
  air: motes('#b8a0ff'),
};

const hovering =
  (part: Part, turn: number): Part =>
  (s) => {
    s.shadow(20);
    s.put(part, 0, -44, 1, turn);
  };

export const tiltingVaults: MapScene = {
  backdrop(s) {
    sky('#081838', '#185878', '#58c0b8')(s);
    for (const [index, turn] of [-16, 12, -7].entries()) {
      const stone = mix('#58c0b8', '#285888', 0.4 + index * 0.3);
      s.outward(
        (t) =>
          t.put(
            () => {
              t.tube(arch(170, 330), stone, 22);
              t.line(arch(170, 330), darker(stone, 0.6), 22, 0.6, '1.5 24');
            },
            0,
            0,
            0.7 + index * 0.2,
            turn,
          ),
        110 + index * 56,
        330,
        30,
      );
    }
    s.scatter(5, -340, -150, (x, y, random) =>
      s.put(floatingBlock('#6898c0', '#ffd060'), x, y, 0.5 + random.fraction() * 0.4, random.below(70) - 35),
    );
  },
  ground(s) {
    chequers('#5090a8', '#305880', 44)(s);
    s.scatter(5, 60, 660, (x, y, random) =>
      s.put(
        () =>
          s.lying((t) => t.put(carved('M-14 0H14M4-10 14 0 4 10', '#ffd060', 3), 0, 0, 1.2, random.below(4) * 90), 0.6),
        x,
        y,
      ),
    );
  },
  landmark(s) {
    const stone = '#78a0c8';
    for (const [x, y, width, turn] of [
      [-6, -196, 96, -15],
      [8, -112, 136, 9],
    ]) {
      s.put(
        () => {
          if (y < -150) s.turned('M56-80L0-124', '#e8a038');
          wall(width, 76, stone)(s);
          s.row(
            () => s.wash(arch(20, 42), '#0c0628', s.step < TORCHES ? '#283868' : '#ffc860'),
            spaced(Math.floor(width / 40), 36),
            -14,
          );
        },
        x,
        y,
        1,
        turn,
      );
    }
    wall(180, 108, stone)(s);
    s.pair(chain('M60-230 200-330'), 0);
    gate(66, 84, '#98b8d8', '#ffd060')(s);
  },
  plot: dais('#6898b8'),
  fringe: (s) => s.put(brokenColumn('#5888b0'), 0, 0, 1, 14),
  visitor: findings('#6888b0'),
  road: paving('#d0c098', '#486890'),
  props: [
    (s) => s.put(hovering(floatingBlock('#78a0c8', '#ffd060'), 18), 0, 0, 1.8),
    (s) => s.put(obelisk('#88a8d0', '#ffd060'), -10, 4, 1, 16),
    scales,
  ],
  trim: [
    (s) => s.put(hovering(floatingBlock('#6898c0', '#ffd060'), -24), 0, 0, 0.6),
    crystals('#58f0d0', 0.7),
    pot('#d89040'),
  ],
  lamp: brazier(),
  air: motes('#b0fff0'),
};

const GHOST_LIGHT = '#68f8a8';

export const sealedCrypt: MapScene = {
  backdrop: bays('#384060', GHOST_LIGHT, (s) => s.put(sarcophagus('#687098', GHOST_LIGHT), 0, 0, 0.9)),
  ground: flagstones('#485070'),
  landmark(s) {
    const stone = '#8088b0';
    wall(196, 190, darker(stone, 0.2))(s);
    s.pair(column(150, stone), 82, 0, 1.22);
    s.solid('M-116-194 0-278 116-194z', stone);
    s.flat('M-84-203 0-263 84-203z', darker(stone, 0.5));
    s.put(skull, 0, -208, 1.6);
    gate(84, 150, stone, GHOST_LIGHT, 'pointed')(s);
    if (s.step >= GATE) return;
    chain('M-70-150 70-24M70-150-70-24')(s);
    s.put(
      () => {
        s.ball(0, 0, 34, '#9848c8');
        runeRing(25, GHOST_LIGHT)(s);
        s.put(gem(GHOST_LIGHT), 0, 0, 0.6);
      },
      0,
      -88,
    );
  },
  plot: runeCircle(GHOST_LIGHT),
  fringe: tombstone('#586088'),
  visitor: findings('#687090'),
  road: paving('#9098b8', '#383858'),
  props: [sarcophagus('#9890b8', GHOST_LIGHT), orb('#58e098'), obelisk('#7880a8', GHOST_LIGHT)],
  trim: [tombstone('#8890b8'), candles('#58e890'), skull, candles('#58e890')],
  lamp: brazier('#48e888'),
  air(s) {
    s.scatter(7, 0, 680, (x, y) => s.glow(x, y, 130, '#a8f0d0', 0.2, 26));
    motes(GHOST_LIGHT)(s);
  },
};

const inWater =
  (part: Part): Part =>
  (s) => {
    s.line(circle(0, 0, 26, 8), '#c8fff8', 1.4, 0.5);
    part(s);
  };

export const sunkenTemple: MapScene = {
  backdrop(s) {
    cavern('#104878', '#48e0d8')(s);
    s.outward(column(130, '#68b8b0', GOLD), 230, 90, 4, 1.3);
    s.scatter(4, -320, -170, (x, y, random) => s.put(jellyfish(random.pick(['#ff90d8', '#a8a0ff'])), x, y, 0.8));
  },
  ground: water('#28b8c0', '#104890'),
  landmark(s) {
    const stone = '#68b8a8';
    s.put(trident('#58f8f0'), 0, -170, 0.98);
    for (const [width, y] of [
      [150, -116],
      [226, -58],
      [300, 2],
    ]) {
      s.put(
        () => {
          wall(width, 54, stone)(s);
          s.line(`M${6 - width / 2}-36h${width - 12}`, GOLD, 6, 0.9, '10 5');
          s.pair(coral(y === -58 ? '#ffa048' : '#ff70a8'), width / 2 - 16, -60, 0.7);
        },
        0,
        y,
      );
    }
    s.pair(() => {
      s.wash('M-8-108h16l4 114h-24z', '#d8ffff', '#38c8e0');
      s.line('M-3-104-5 4M4-96 6 4', '#ffffff', 1.5, 0.8, '16 9');
      s.put(cloud('#ffffff', '#88e8f0'), 0, 12, 0.34);
    }, 86);
    gate(64, 92, '#98d8c0', '#58f8f0', 'square')(s);
  },
  plot: ledge('#58a098'),
  fringe: fern('#18a088'),
  visitor: findings('#58989c'),
  road: paving('#b8dcc0', '#388888'),
  props: [
    stoneHead('#68b8a8', '#fff070'),
    (s) => {
      s.put(column(96, '#98d8c0', GOLD), -22, -4, 1.2, -6);
      s.put(brokenColumn('#98d8c0'), 26, 0, 1.3);
      s.put(coral('#ff70a8'), 0, 12);
    },
    strongbox,
  ],
  trim: [
    inWater(coral('#ff70a8')),
    inWater(brokenColumn('#78c0b0')),
    inWater(coral('#ffa048')),
    inWater(crystals('#58f8f0', 0.6)),
  ],
  lamp: inWater(brazier('#38e8e0', '#58a098')),
  air: shafts('#b8ffff'),
};

const meshedGears: Part = (s) => {
  s.shadow(50);
  s.put(gear(BRASS, 12), -16, -46, 1.2, s.step * 10);
  s.put(gear('#c86838', 8), 38, -92, 0.72, -s.step * 15);
  s.put(gear('#58b8b0', 8), 46, -22, 0.55);
  s.solid('M-40 2-20-46h8L8 2z', IRON);
};

export const clockworkKeep: MapScene = {
  backdrop(s) {
    masonry('#584048')(s);
    s.outward(
      () => {
        s.put(gear('#986038', 14), 0, -250, 1.9, s.step * 8);
        s.put(gear('#488888', 10), 60, -136, 1.3, -s.step * 11);
        s.tube('M130 0V-200h40V-420', '#c86838', 13);
        s.put(gauge, 130, -90, 1.3);
      },
      120,
      290,
    );
    s.fade(s.band(-420, -200), '#0c0628', 0.7, 0);
  },
  ground(s) {
    flagstones('#685860', '#281828')(s);
    s.glow(0, 200, 320, '#ffb050', 0.2);
  },
  landmark(s) {
    s.put(wall(124, 130, '#a87848'), 0, -126);
    s.turned('M72-262Q60-306 0-312', '#48a8a0');
    s.put(
      () => {
        s.put(gear(BRASS, 16), 0, 0, 1.36);
        waking((t) => t.ball(0, 0, 38, '#fff0c0'), '#ffd060', 0, 84)(s);
        s.around(12, () => s.line('M0-28v-6', '#583020', 2.6));
        s.put(() => s.line('M0-26V0l14 9', '#381828', 3.5), 0, 0, 1, s.step * 60);
      },
      0,
      -196,
    );
    wall(200, 122, '#a87848')(s);
    s.pair(() => {
      s.post(0, -168, 50, 170, '#c86838');
      for (const y of [-172, -96, -12]) s.post(0, y, 58, 12, BRASS);
      s.line('M-26-178h56', BRASS, 14, 1, '12 8');
      s.put(gauge, 0, -130);
    }, 108);
    gate(72, 98, BRASS, '#58f0ff')(s);
  },
  plot: (s) => s.lying((t) => t.put(gear('#987048', 16), 0, 0, 2)),
  fringe: (s) => s.put(gear('#886048'), 0, -18, 0.65),
  visitor: findings('#887070'),
  road: paving('#d8a050', '#488888'),
  props: [boiler, meshedGears, automaton],
  trim: [(s) => s.put(gear(BRASS, 8), 0, -17, 0.45), crystals('#58f0ff', 0.65), crate('#a87048')],
  lamp: brazier('#ffb030', BRASS),
  air: motes('#ffd890'),
};

const DARK_BOOKS = ['#7838b8', '#2858a8', '#a83068', '#288080', '#b88838'];

export const starlessLibrary: MapScene = {
  backdrop(s) {
    sky('#04020c', '#140c38', '#301868')(s);
    s.outward(
      bookcase(
        '#302860',
        11,
        DARK_BOOKS.map((color) => darker(color, 0.4)),
      ),
      62,
      140,
      -10,
      0.75,
    );
    s.outward(bookcase('#483878', 9, DARK_BOOKS), 146, 140, 2);
    s.fade(s.band(-420, -130), '#04020c', 1, 0);
  },
  ground: chequers('#302468', '#1c1448', 52),
  landmark(s) {
    s.glow(0, -210, 170, '#a868ff', 0.3 + s.step * 0.08);
    s.put(runeRing(60, '#e0a0ff'), 0, -212, 1.45);
    s.put(waking(openBook('#8828a8'), '#e0b8ff', -6, 40), 0, -190, 2.3);
    for (const [x, y, turn] of [
      [-128, -256, -24],
      [132, -226, 20],
      [-112, -150, 14],
    ])
      s.put(openBook('#2878b8'), x, y, 0.6, turn);
    s.pair(bookPile, 72, 2, 1.5);
    s.pair(candles('#b878ff'), 72, -48);
    gate(70, 112, '#6858a8', '#c888ff', 'pointed')(s);
  },
  plot: runeCircle('#c888ff'),
  fringe: bookPile,
  visitor: findings('#504888'),
  road: carpet('#682898', '#b8b0e8'),
  props: [(s) => s.put(bookcase('#584890', 3, DARK_BOOKS), 0, 0), orb('#a868ff'), grimoire('#e0a0ff')],
  trim: [
    candles('#b878ff'),
    bookPile,
    (s) => s.put(hovering(openBook('#a83068'), 14), 0, 0, 0.6),
    crystals('#c070ff', 0.6),
  ],
  lamp: brazier('#a868ff'),
  air: motes('#c8a0ff'),
};
