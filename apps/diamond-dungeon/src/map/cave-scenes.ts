import {
  arch,
  boardwalk,
  circle,
  crate,
  darker,
  fern,
  flame,
  gear,
  gem,
  hoard,
  lighter,
  litWay,
  type MapScene,
  moon,
  motes,
  mountains,
  paving,
  sky,
  soil,
  sparkle,
  stars,
  tuft,
} from '@puzzle/match3-view/map';
import { brazier, carved, chain, findings, gate, IRON, obelisk, rune, runeCircle, wall } from './halls';
import { creeper, dragon, mushroom, mushrooms, nest, slimePool, snapper } from './living';
import {
  anvil,
  bomb,
  camp,
  campfire,
  crucible,
  dig,
  keg,
  kegs,
  mineCart,
  pine,
  pot,
  ribs,
  skull,
  stoneHead,
  strongbox,
  swordInStone,
  TIMBER,
} from './relics';
import { boulder, cavern, crackedGround, crystals, ledge, shafts, shard, stalagmites, waking } from './rock';
import { CRYSTALS, TORCHES } from './steps';

export const caveMouth: MapScene = {
  backdrop(s) {
    sky('#181868', '#5048c0', '#f090b8', '#ffd0a0')(s);
    stars(s);
    s.put(moon, 132, -290, 0.75);
    mountains('#7868c8', 240, '#e8d8ff')(s);
    s.outward(pine('#285888'), 170, 46, 4, 1.6);
  },
  ground: soil('#389880', tuft('#68d0a0')),
  landmark(s) {
    const rock = '#7870c0';
    s.solid('M-190 4-150-80-118-104-92-190-50-222-14-296 30-250 52-244 100-170 118-110 156-76 190 4z', rock);
    s.flat('M-14-296 30-250 52-244 100-170 118-110 156-76 190 4H80L66-110 20-180z', darker(rock, 0.45), 0.75);
    s.flat('M-14-296-50-222-92-190-70-150-36-196zM-118-104-150-80-170-30-112-66z', lighter(rock, 0.4), 0.7);
    s.flat('M-14-296 30-250 12-252 2-236-14-256-36-232-42-238z', '#f0e8ff');
    s.line('M-70-150-84-100M20-180-10-160M100-120 84-80', darker(rock, 0.6), 1.6, 0.7);
    gate(96, 122, '#9890d8', '#58e0ff')(s);
    s.put(crystals('#58e0ff', 1.4), -104, -2);
    s.put(crystals('#c070ff', 1.1), 124, -50);
    s.put(crystals('#c070ff', 0.8), -62, -176);
  },
  plot: ledge('#60a898'),
  fringe: pine('#207070'),
  visitor: findings('#8880c0'),
  road: paving('#b0a8e0', '#6058a8'),
  props: [crystals('#58e0ff', 2), campfire, camp],
  trim: [mushrooms('#ff7898', 0.28), pine('#309080'), crystals('#c070ff', 0.7), fern('#48b890')],
  lamp: brazier(),
  air: motes('#c0ffd0'),
};

export const buriedHoard: MapScene = {
  backdrop(s) {
    cavern('#884838', '#ffc060')(s);
    s.outward(obelisk('#d89858', '#58f0e0'), 280, 260, 0, 1.3);
  },
  ground: soil('#d89850'),
  landmark(s) {
    const stone = '#e0a860';
    s.put(stoneHead(stone, '#58f0e0'), 0, -140, 1.2);
    wall(150, 138, stone)(s);
    s.pair(() => {
      s.solid('M-42 0-30-180H30L42 0z', stone);
      s.box(0, -190, 72, 13, '#28a0a8');
      for (let index = 0; index < 5; index++) s.put(rune(index, '#58f0e0'), 0, -156 + index * 26, 1.3);
    }, 104);
    gate(72, 100, '#f0c078', '#ffc840', 'square')(s);
    // The drifts sink as the hall is dug out.
    s.pair(() => s.wash(`M44 12Q110 ${s.step * 14 - 100} 170 ${s.step * 8 - 60}T300 12z`, '#f8cc80', '#c88848'), 0);
  },
  plot: (s) => s.glow(0, 0, 110, '#fff0b0', 0.6, 46),
  fringe: boulder('#a86840'),
  visitor: findings('#b88050'),
  road: paving('#f0d090', '#986038'),
  props: [dig, hoard, strongbox],
  trim: [pot('#c85830'), crystals('#ffb830', 0.7), skull, pot('#28a0a8')],
  lamp: brazier('#ff8a20', '#a87048'),
  air: shafts('#ffe0a0'),
};

export const creepingDeep: MapScene = {
  backdrop(s) {
    cavern('#184848', '#78e060')(s);
    s.scatter(9, -280, -160, (x, y) => {
      const vine = `M${x}-420Q${x + 22} ${(y - 420) / 2} ${x} ${y}`;
      s.line(vine, '#287838', 3);
      s.line(vine, '#58b848', 9, 1, '0 15');
    });
  },
  ground: soil('#286050', tuft('#58a848')),
  landmark(s) {
    const bark = '#583850';
    s.turned('M170 10Q70-20 62-130Q54-230 130-300L170-420', bark);
    s.pair(() => {
      s.line('M20-150Q10-260 60-400M48-190Q56-270 110-340M70-60Q84-20 130 2', darker(bark, 0.6), 2.4, 0.7);
      s.flat('M10-184 46-210Q48-176 10-184', '#140828');
      carved('M24-189l14-9', '#c0ff48', 6)(s);
    }, 0);
    gate(76, 116, '#487860', '#a0f838', 'pointed')(s);
    for (const vine of ['M-150 10C-120-60-40-110-64-160S40-230 84-262', 'M150 8C130-50 60-70 66-130']) {
      s.tube(vine, '#48a040', 10);
      s.line(vine, '#d848a8', 8, 1, '0 34');
    }
    s.pair(creeper('#8838b0'), 126, 8, 1.7);
  },
  plot: ledge('#407858'),
  fringe: fern('#207858'),
  visitor: findings('#507068'),
  road: boardwalk('#887058'),
  props: [snapper, (s) => s.put(creeper('#8838b0'), 0, 0, 2.1), slimePool],
  trim: [creeper('#48a040'), mushrooms('#c0f048', 0.28), crystals('#88f058', 0.7), creeper('#a848b8')],
  lamp: brazier('#88e830'),
  air: shafts('#b8ff78'),
};

export const dragonsLair: MapScene = {
  backdrop: cavern('#481838', '#ff7838'),
  ground: crackedGround('#683850', '#301028'),
  landmark(s) {
    s.put(dragon, 0, -62);
    s.pair(hoard, 92, -6, 1.5);
    s.pair(
      () => {
        s.ball(0, 0, 21, '#e03838', 15);
        s.flat('M-16 6l3 16 7-13zM-4 10l4 16 4-16zM6 9l7 13 3-16z', '#fff0d0');
      },
      56,
      -78,
    );
    gate(56, 68, '#886078', '#ffb030')(s);
  },
  plot: ledge('#885068'),
  fringe: stalagmites('#683050'),
  visitor: findings('#785068'),
  road: paving('#c89878', '#582838'),
  props: [ribs, nest, swordInStone('#786890', '#58e0ff')],
  trim: [skull, crystals('#ff4858', 0.75), (s) => s.put(hoard, 0, 0, 0.36)],
  lamp: brazier(),
  air: motes('#ffa040'),
};

export const powderMine: MapScene = {
  backdrop(s) {
    cavern('#483848', '#e8a058')(s);
    s.outward(
      () => {
        s.tube('M-50 0V-130M50 0V-130M-50-6 50-122M50-6-50-122', darker(TIMBER, 0.25), 7);
        s.box(0, -138, 124, 12, TIMBER);
      },
      170,
      124,
    );
    s.outward(mineCart, 170, 372, -140, 0.55);
  },
  ground: soil('#785848'),
  landmark(s) {
    s.solid('M-130 4-112-96-60-160H56L114-100 132 4z', '#685870');
    s.tube('M-70-130-26-256M70-130 26-256M-58-168H58M-42-212H42M-58-168 42-212M58-168-42-212', TIMBER, 8);
    s.put(gear('#b84838', 18), 0, -256, 1.05, s.step * 12);
    chain('M40-256V-150')(s);
    gate(88, 108, TIMBER, '#ffb040', 'square')(s);
    s.box(0, -140, 150, 18, TIMBER);
    s.line('M-72-131H74', '#ffd838', 12, 1, '12 12');
    s.pair(kegs, 112, 6, 0.62);
  },
  plot: ledge('#887068'),
  fringe: boulder('#605060'),
  visitor: findings('#807078'),
  road: (data) => (s) => {
    s.line(data, '#382830', 58, 0.5);
    s.line(data, '#281820', 54, 1, '11 9');
    s.line(data, TIMBER, 52, 1, '9 11');
    s.line(data, '#282040', 38);
    s.line(data, '#c8c8e8', 35);
    s.line(data, '#282040', 28);
    s.line(data, '#584040', 25);
    s.line(data, TIMBER, 25, 1, '9 11');
  },
  props: [kegs, (s) => s.put(bomb, -4, 0, 2.7), mineCart],
  trim: [keg(), bomb, crystals('#ffc838', 0.7), crate(TIMBER)],
  lamp: brazier('#ffa828', TIMBER),
  air: motes('#ffc878'),
};

export const glowcapGrotto: MapScene = {
  backdrop(s) {
    cavern('#202070', '#38c8e0')(s);
    s.outward(mushrooms('#a868ff', 1.7), 290, 330);
  },
  ground: soil('#284890', tuft('#38b8c0')),
  landmark(s) {
    s.put(mushroom('#38d8f0'), -132, 0, 1.35, -10);
    s.put(mushroom('#a868ff'), 138, 0, 1.1, 12);
    s.put(mushroom('#f858b8'), 0, 0, 2.7);
    s.turned('M68 4Q40-50 30-150', '#d8d0f0');
    s.pair(
      waking((t) => t.ball(0, 0, 7, '#ffe088'), '#ffd060', 0, 24),
      16,
      -126,
    );
    gate(54, 80, '#8878c0', '#58f0e0')(s);
  },
  plot(s) {
    s.disc(0, 0, 84, 32, '#284078');
    s.wash(circle(0, 0, 76, 27), '#1868b8', '#48e0e8');
    s.disc(0, 0, 46, 16, '#308898');
  },
  fringe: mushrooms('#4888f8', 0.4),
  visitor: findings('#5060a8'),
  road: paving('#88a8e0', '#384898'),
  props: [mushrooms('#58f0b0', 1.15), mushrooms('#ffa848', 1.05), mushrooms('#b070ff', 1.2)],
  trim: [mushrooms('#f858b8', 0.32), fern('#28a8b0'), mushrooms('#58f0e0', 0.36), crystals('#58e0ff', 0.6)],
  lamp: brazier('#38d8f0'),
  air: motes('#88fff0'),
};

export const magmaForge: MapScene = {
  backdrop(s) {
    cavern('#301828', '#f84818')(s);
    s.outward(
      waking(
        () => {
          s.wash('M-12-420h24l8 422h-40z', '#f83810', '#ff9820', '#ffe860');
          s.line('M-6-400-10 0M5-380 9 0', '#fff0a0', 2, 0.7, '40 26');
        },
        '#ff6820',
        -20,
        90,
      ),
      158,
      250,
    );
  },
  ground(s) {
    crackedGround('#403048', s.step < CRYSTALS ? '#a82818' : '#f05818', 0.945)(s);
    s.outward(
      waking((t) => t.wash(circle(0, 0, 52, 14), '#ffe860', '#ff5818'), '#ff6820', 0, 80),
      158,
      250,
      8,
    );
  },
  landmark(s) {
    const stone = '#605070';
    s.put(wall(70, 200, darker(stone, 0.2)), 0, -220);
    s.solid('M-112-140-52-246H52L112-140z', '#885048');
    s.line('M-92-154H96M-44-234H48', '#f8c060', 5, 1, '0 15');
    s.pair((t) => t.put(carved('M-15-34h30v15h-30zM0-19v48', '#ff9828', 3), 0, 0, 1, 40), 0, -190);
    wall(236, 136, stone)(s);
    s.pair(
      () => {
        s.flat(arch(34, 56), '#200818');
        if (s.step >= TORCHES) s.put(flame('#ff6818'), 0, -3, 1.6);
        s.line('M-9 0v-52M0 0v-56M9 0v-52', IRON, 2.4);
      },
      88,
      -40,
    );
    s.pair(chain('M100-160 130-420'), 0);
    gate(84, 104, '#887088', '#ff7820')(s);
  },
  plot: ledge('#786888'),
  fringe: stalagmites('#382840'),
  visitor: findings('#605068'),
  road: paving('#8888a8', '#383050'),
  props: [crucible, swordInStone('#585068', '#ff9828'), anvil],
  trim: [crystals('#ff7828', 0.7), boulder('#484058'), keg(IRON)],
  lamp: brazier('#ff5818'),
  air: motes('#ff9030'),
};

export const frozenChasm: MapScene = {
  backdrop: cavern('#3868c0', '#c8f8ff'),
  ground(s) {
    crackedGround('#a8d8f8', '#68a8e8', 0.97)(s);
    for (const y of [236, 428]) {
      // Each chasm closes at its ends, where a wide screen's props stand.
      s.within(`M-270 ${y + 24}l70-44h400l70 44-70 46h-400z`, () =>
        s.outward(
          () => {
            s.wash(
              'M-100 0-62-12-30-2 10-16 56-4 100-10V52L60 62 20 50-24 64-66 50-100 58z',
              '#3878d0',
              '#101858',
              '#080828',
            );
            s.wash(
              'M-100 0-62-12-30-2 10-16 56-4 100-10V4L88 30 78 4 60 8 50 38 38 2 12-4 0 28-12 4-34 10-46 36-58 0-80 8-90 30-100 10z',
              '#f0fcff',
              '#68b8f0',
            );
            s.line('M100 52 60 62 20 50-24 64-66 50-100 58', '#ffffff', 4);
          },
          100,
          200,
          y,
        ),
      );
    }
  },
  landmark(s) {
    for (const [x, size, turn] of [
      [124, 2.4, 16],
      [84, 3.6, 8],
      [44, 4.4, 3],
    ])
      s.pair((t) => t.put(shard('#78c8f8'), 0, 0, size, turn), x, 4);
    s.put(waking(shard('#98e4ff'), '#c8f8ff', -34, 30), 0, 0, 5.2);
    s.put(() => s.around(6, carved('M0 0V-26M-7-22 0-15 7-22', '#ffffff', 2.4)), 0, -186);
    gate(76, 118, '#d8f4ff', '#58b8ff', 'pointed')(s);
  },
  plot: ledge('#d8f0ff'),
  fringe: stalagmites('#98d0f8'),
  visitor: findings('#a8d0f0'),
  road: boardwalk('#a88068'),
  props: [
    crystals('#78d8ff', 2.1),
    (s) => {
      s.put(strongbox, 0, -6, 0.75);
      s.flat('M-52 4-56-70-30-100 36-94 56-60 50 6z', '#a8e8ff', 0.5);
      s.line('M-52 4-56-70-30-100 36-94 56-60 50 6zM-56-70-20-62 36-94M-20-62-24 4M-44-40l14-14', '#ffffff', 1.8, 0.85);
    },
    ribs,
  ],
  trim: [crystals('#a8e8ff', 0.7), stalagmites('#c8ecff'), crystals('#9898ff', 0.6)],
  lamp: brazier('#48b8ff'),
  air: shafts('#ffffff'),
};

export const diamondHeart: MapScene = {
  backdrop(s) {
    cavern('#482098', '#f888e8')(s);
    s.outward(crystals('#c070ff', 3), 270, 280);
    s.outward(crystals('#58e0ff', 2), 410, 280);
  },
  ground: crackedGround('#5840b0', '#b878f8', 0.96),
  landmark(s) {
    s.put(
      () => {
        if (s.step >= CRYSTALS)
          s.around(12, () => s.bright(() => s.fade('M0 0-22-250h44z', '#ffffff', 0, 0.1 * s.step)));
        s.put(waking(gem('#88e8ff'), '#c8f8ff', 0, 44), 0, 0, 4.3);
        s.line('M-86-21H86M-34-21 0 80 34-21 0-68zM-47-68-34-21M47-68 34-21', '#ffffff', 1.5, 0.8);
        s.put(sparkle(), -46, -60, 1 + s.step * 0.4);
      },
      0,
      -216,
    );
    s.pair((t) => t.put(shard('#c070ff'), 0, 0, 3.3, 10), 100, 2);
    s.pair(crystals('#ff78c8', 1.6), 136, 6);
    wall(150, 112, '#8870d8')(s);
    gate(68, 86, '#c0b0f8', '#88f0ff', 'pointed')(s);
  },
  plot: runeCircle('#88f0ff'),
  fringe: crystals('#9868f8', 0.8),
  visitor: findings('#7860c0'),
  road: litWay('#8878e0', '#a8f8ff'),
  props: [crystals('#ff68b8', 2.1), crystals('#58f0b0', 2), crystals('#ffc838', 2.1)],
  trim: [crystals('#58e0ff', 0.7), (s) => s.put(gem('#f8f0ff'), 0, -14, 0.8, 16), crystals('#ff78c8', 0.6)],
  lamp: brazier('#e878ff'),
  air: shafts('#ffd8ff'),
};
