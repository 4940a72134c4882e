import {
  arch,
  carpet,
  chequers,
  circle,
  curtain,
  dais,
  eachTile,
  fern,
  firework,
  flagstones,
  fromStep,
  GOLD,
  lighter,
  litWay,
  type MapScene,
  masonry,
  moon,
  mountains,
  type Part,
  paving,
  planks,
  rug,
  sky,
  skyline,
  spaced,
  stars,
  tileNoise,
} from '@puzzle/match3-view/map';
import {
  arcade,
  awning,
  balloon,
  balloonDog,
  balloonHeap,
  balloons,
  bouncyCastle,
  clothesRail,
  limousine,
  posy,
  present,
  presents,
  rollerSkate,
  ropeBarrier,
  STAR,
  waterTower,
} from './fairground';
import {
  apple,
  banana,
  dancer,
  grapes,
  guests,
  headphones,
  orange,
  partyHat,
  pineapple,
  skates,
  sunglasses,
  woollyHat,
} from './guests';
import {
  bulbs,
  bunting,
  CHROME,
  CYAN,
  confetti,
  fairyLights,
  globeLamp,
  LIME,
  mirrorBall,
  neon,
  ORANGE,
  PINK,
  partyColor,
  searchlights,
  spotlight,
  VIOLET,
  YELLOW,
} from './lights';
import {
  boombox,
  decks,
  drum,
  drumKit,
  equaliser,
  flightCase,
  guitar,
  jukebox,
  microphone,
  podium,
  speaker,
  stage,
} from './music';
import { palm, parasol } from './seaside';
import { DECORATIONS, GUESTS, LIGHTS } from './steps';
import {
  bottle,
  buffet,
  chocolateFountain,
  cocktail,
  doughnut,
  doughnutTower,
  fruitBowl,
  iceCube,
  jelly,
  juice,
  melonArch,
  slice,
  sundae,
} from './treats';

const CHERRIES = `${circle(-20, 14, 16)}${circle(20, 18, 16)}`;
const neonCherries: Part = (s) => {
  neon('M-18-2Q-12-28 6-38Q14-18 19 2M6-38q18-10 30 2-16 10-30-2', LIME)(s);
  neon(CHERRIES, PINK, 5)(s);
};

const pool =
  (color: string): Part =>
  (s) => {
    s.glow(0, 0, 110, color, s.step < LIGHTS ? 0.2 : 0.65, 50);
    neon(circle(0, 0, 76, 29), color, 2.5)(s);
  };

export const velvetRope: MapScene = {
  backdrop(s) {
    sky('#100838', '#48148a', '#e03898')(s);
    stars(s);
    searchlights('#ffe8a0', PINK)(s);
    skyline('#382080', 250)(s);
    s.outward(palm(), 186, 170, 4, 1.2);
  },
  ground: flagstones('#483888'),
  landmark(s) {
    for (const [width, height] of [
      [110, 286],
      [190, 240],
      [280, 180],
    ]) {
      s.box(0, -height, width, height + 2, '#781c78', 6);
      s.line(`M${6 - width / 2} ${10 - height}h${width - 12}`, GOLD, 3);
    }
    s.put(neonCherries, 0, -206, 1.05);
    s.pair(() => {
      s.box(0, -104, 48, 74, GOLD, 4);
      s.box(0, -98, 36, 62, '#301068');
      s.put(banana, 0, -62, 0.95);
      neon('M26-170v50M12-170v50M-2-170v50', CYAN, 2.5)(s);
    }, 102);
    s.box(0, -100, 96, 102, GOLD);
    s.bright(() => s.wash('M-41-94h82V2h-82z', '#781060', s.step < GUESTS ? '#481058' : '#ffe0a0'));
    s.pair(curtain('#e01848', s.step < GUESTS ? 42 : 28, 96), s.step < GUESTS ? 0 : 14, -94);
    s.solid('M-92-146H92l-10 46H-82z', '#fff0d8');
    s.line('M-88-143H88l-8 40H-80z', '#e01848', 9);
    bulbs('M-88-143H88l-8 40H-80z', 12, 5)(s);
    s.row(() => s.solid(STAR, GOLD), spaced(5, 28), -122, 0.55);
    bunting(-330)(s);
  },
  plot: pool('#ffc860'),
  fringe: fern('#188068'),
  visitor: guests(1, sunglasses),
  road: carpet('#e01848', GOLD),
  props: [(s) => s.put(dancer(pineapple, 2, sunglasses), 0, 0, 1.9), cocktail(YELLOW), limousine],
  trim: [ropeBarrier],
  lamp: globeLamp('#ffd060'),
  air: confetti,
};

export const iceBar: MapScene = {
  backdrop(s) {
    masonry('#48a8f0', 64)(s);
    s.scatter(16, -340, -270, (x, y) => s.wash(`M${x - 15}-420h30L${x} ${y}z`, '#ffffff', '#98e0ff'));
    s.outward(
      () => {
        s.around(6, neon('M0 0V-30M-8-26 0-18 8-26', '#c8f8ff', 2.5));
      },
      164,
      150,
      -230,
    );
    s.outward(iceCube(apple), 220, 110, 2, 1.4);
    bunting(-310)(s);
  },
  ground: chequers('#b8ecff', '#80ccf8', 54),
  landmark(s) {
    s.solid(arch(270, 280), '#c8f0ff');
    s.line(arch(246, 268), '#58a8e0', 24, 0.6, '2 30');
    s.wash(arch(220, 254), '#182888', '#3878e0');
    s.put(neon('M-26-22H26L0 8zM0 8v22M-14 30h28M8-14l14-20', PINK), 0, -208, 0.9);
    for (const y of [-128, -84]) {
      if (s.step >= LIGHTS) s.glow(0, y - 12, 120, CYAN, 0.6, 30);
      for (const [index, x] of spaced(9, 22).entries()) s.put(bottle(partyColor(index - y)), x, y);
      s.box(0, y, 210, 5, '#e8fcff');
    }
    s.put(fromStep(GUESTS, dancer(grapes, 0, woollyHat)), 0, -42, 1.3);
    for (const [index, x] of spaced(5, 56).entries()) s.put(iceCube([orange, undefined, apple][index % 3]), x, 6, 1.25);
    s.box(4, -60, 304, 10, '#f0fcff', 5);
    s.pair(juice(PINK), 108, -60);
  },
  plot: dais('#e0f8ff', CYAN),
  fringe: iceCube(),
  visitor: guests(2, woollyHat),
  road: litWay('#3068d8', '#a8f4ff'),
  props: [cocktail('#3888ff'), (s) => s.put(iceCube(pineapple), -6, 4, 2.1), sundae],
  trim: [juice(LIME), (s) => s.put(iceCube(apple), 0, 0, 0.7), juice(PINK)],
  lamp: globeLamp(CYAN),
  air: confetti,
};

export const danceFloor: MapScene = {
  backdrop(s) {
    sky('#0a0838', '#281488', '#5820b8')(s);
    s.outward(equaliser(9), 300, 290, -90);
    s.outward(speaker(LIME), 240, 140, 0, 0.85);
    for (const [index, color] of [PINK, VIOLET, CYAN].entries())
      neon(arch(250 + index * 50, 236 + index * 30), color)(s);
  },
  ground(s) {
    chequers('#2438c8', '#141c80', 46)(s);
    const lit = [PINK, CYAN, VIOLET, '#ff78e8'].map((color) => ({ color, data: '' }));
    eachTile(
      s,
      46,
      (data, column, row) => {
        if (tileNoise(column, row, 14) <= s.step) lit[tileNoise(row, column, 4)].data += data;
      },
      { gap: 2 },
    );
    for (const { color, data } of lit) {
      s.line(data, color, 7, 0.22);
      s.flat(data, color, 0.62);
    }
  },
  landmark(s) {
    s.put(equaliser(11), 0, -60);
    s.pair(speaker(PINK), 122, 2, 1.15);
    s.pair(speaker(CYAN), 122, -122, 0.7);
    decks(s);
    s.outward(spotlight(PINK, 24), 150, 260, -350);
    s.outward(spotlight(CYAN, -14), 80, 260, -350);
    s.put(mirrorBall, 0, -262);
    bunting(-330)(s);
  },
  visitor: guests(3, headphones, 3),
  road: litWay('#181060', PINK),
  props: [podium(LIME, apple), speaker(YELLOW), podium(CYAN, banana)],
  trim: [posy(0), juice(LIME), posy(3), microphone],
  lamp: globeLamp(VIOLET),
  air: confetti,
};

export const backstage: MapScene = {
  backdrop(s) {
    masonry('#a84048', 34)(s);
    s.outward(
      () => {
        s.box(0, -150, 80, 152, '#2878a8');
        s.line('M-30-80h60v66h-60z', '#184878', 2);
        s.put(() => s.solid(STAR, GOLD), 0, -114);
        s.ball(30, -72, 4, GOLD);
      },
      290,
      230,
    );
    s.pair(curtain('#7820b0', 100, 424), 104, -420);
    s.line('M-90-420V-300M-76-420v84M84-420V-290', '#e8c890', 2);
    s.pair(() => s.rounded('M-4 0h8q12 28-4 28T-4 0', '#c8a070'), 87, -302);
    bunting(-320)(s);
  },
  ground: planks('#885048'),
  landmark(s) {
    s.box(0, -226, 176, 156, '#fff0e0', 18);
    s.wash('M-68-206H68V-84H-68z', '#88b8f8', '#e8f4ff', '#b8a8f0');
    s.flat('M-68-120 20-206h34L-68-88z', '#ffffff', 0.45);
    bulbs('M-78-82V-216H78V-80', 22.3, 11)(s);
    s.put(neon(STAR, YELLOW, 3), 0, -262, 1.3);
    s.pair(() => {
      s.box(0, -66, 60, 68, PINK);
      for (const y of [-58, -30]) {
        s.box(0, y, 48, 23, lighter(PINK, 0.3));
        s.ball(0, y + 11, 3.5, GOLD);
      }
    }, 72);
    s.box(0, -74, 220, 11, '#fff0e0', 4);
    for (const [index, x] of [-88, -70, 66, 86].entries()) s.put(bottle(partyColor(index + 2)), x, -74, 0.8);
    s.put(fromStep(GUESTS, dancer(banana, 2, sunglasses)), 0, -2, 1.7);
  },
  plot: rug('#284888', '#f0b860'),
  fringe: flightCase('#303060'),
  visitor: guests(4, headphones, 3),
  road: (data) => (s) => {
    carpet('#302858', YELLOW)(data)(s);
    s.line(data, '#181030', 50, 0.9, '8 8');
    s.line(data, '#403870', 41);
  },
  props: [clothesRail, guitar, drumKit],
  trim: [microphone, flightCase('#d83858'), drum(CYAN), posy(1)],
  lamp: globeLamp('#ffd8a0'),
  air: confetti,
};

export const rooftopFinale: MapScene = {
  backdrop(s) {
    sky('#081040', '#203098', '#ff78a0')(s);
    stars(s);
    s.put(moon, -140, -300, 0.7);
    if (s.step >= DECORATIONS)
      s.scatter(4, -350, -260, (x, y, random) => s.put(firework(partyColor(random.below(6))), x, y, 0.9));
    skyline('#5848b0', 230, '#ffd0f0')(s);
    skyline('#202070', 150)(s);
    s.box(0, -22, s.reach * 2 + 9, 24, '#8880c8');
  },
  ground: planks('#6858b0'),
  landmark: stage((s) => {
    s.box(0, -206, 200, 208, '#140c48', 6);
    s.put(
      neon(`${circle(0, 0, 40, 48)}M-30-30 32 28M-39 0 10 46M-6-47 39-4M30-30-32 28M39 0-10 46M6-47-39-4`, YELLOW, 3),
      0,
      -104,
    );
    s.put(neon('M-12 0-34-28-12-18 0-46 12-18 34-28 12 0', LIME, 3), 0, -154);
  }),
  plot: pool(PINK),
  fringe: fern('#20a078'),
  visitor: guests(5, partyHat),
  road: litWay('#202070', CYAN),
  props: [waterTower, parasol(PINK), cocktail(ORANGE)],
  trim: [posy(2), juice(YELLOW), (s) => s.put(speaker(LIME), 0, 0, 0.45)],
  lamp: globeLamp(PINK),
  air: confetti,
};

export const buffetLine: MapScene = {
  backdrop(s) {
    sky('#c84818', '#ff9838', '#ffd070')(s);
    s.line(`M-1800-210H${s.reach}`, '#fff0c0', 420, 0.25, '24 24');
    s.outward(buffet(240, '#18a890'), 310, 270);
    s.outward(fruitBowl, 260, 270, -58, 0.8);
    s.outward(sundae, 360, 270, -58, 0.7);
    s.outward(slice(LIME), 140, 200, -200, 1.5);
    fairyLights(-250)(s);
  },
  ground: chequers('#fff0d8', '#ffb898', 36),
  landmark(s) {
    s.pair(() => s.post(0, -270, 8, 270, '#ffffff'), 150);
    s.put(awning(230, '#f03048'), 0, -268, 1.45);
    buffet(320, '#18a890')(s);
    s.put(chocolateFountain, 0, -66, 1.1);
    s.put(jelly(PINK), -108, -58, 0.75);
    s.put(fruitBowl, 110, -58, 0.75);
    bunting(-340)(s);
  },
  plot: rug('#ffffff', '#18a890'),
  visitor: guests(0, partyHat, 3),
  road: (data) => (s) => {
    paving('#484078', CHROME)(data)(s);
    s.line(data, YELLOW, 14, 0.8, '3 18.6');
  },
  props: [doughnutTower, jelly('#58d838'), fruitBowl],
  trim: [doughnut('#ff88c0'), juice(ORANGE), posy(4), doughnut('#884828'), (s) => s.put(melonArch, 0, 0, 0.4)],
  lamp: globeLamp(YELLOW),
  air: confetti,
};

export const balloonRoom: MapScene = {
  backdrop(s) {
    sky('#8848d8', '#f888d0', '#ffd0e8')(s);
    for (let row = 0; row < 9; row++)
      s.line(`M${-1800 + (row % 2) * 25} ${-24 - row * 42}H${s.reach}`, '#ffffff', 14, 0.25, '0 50');
    s.scatter(12, -380, -300, (x, y, random) => {
      s.line(`M${x} ${y}q-6 30 0 44t0 30`, '#ffffff', 0.9, 0.7);
      s.put(balloon(partyColor(random.below(6))), x, y, 1.25);
    });
    s.outward(balloons(1), 240, 100, 0, 1.6);
  },
  ground: chequers('#a8e8f0', '#c8b8f8', 60),
  landmark(s) {
    for (const ring of s.step < DECORATIONS ? [156] : [172, 150]) {
      for (let index = 0; index <= 26; index++) {
        const angle = (index / 26) * Math.PI;
        s.ball(
          Math.cos(angle) * ring,
          -8 - Math.sin(angle) ** 0.7 * (ring + 110),
          18,
          partyColor(Math.floor(index / 2) + (ring % 4)),
        );
      }
    }
    bouncyCastle(s);
    s.put(fromStep(GUESTS, dancer(orange, 0, partyHat)), 0, -34);
  },
  plot: rug('#fff0a0', PINK),
  fringe: balloonHeap,
  visitor: guests(1, partyHat, 1),
  road: (data) => (s) => {
    carpet('#ffffff', '#ffffff')(data)(s);
    for (const [index, color] of [PINK, ORANGE, YELLOW, CYAN].entries()) s.line(data, color, 44 - index * 12);
  },
  props: [(s) => s.put(balloons(2), 0, 0, 1.3), presents, balloonDog],
  trim: [present(PINK, YELLOW), posy(0), present(CYAN, '#ffffff'), posy(3)],
  lamp: globeLamp(PINK),
  air: confetti,
};

export const rollerRink: MapScene = {
  backdrop(s) {
    sky('#180840', '#681898', '#ff5888')(s);
    stars(s);
    s.glow(0, -170, 230, PINK, 0.7);
    s.wash(circle(0, -170, 132), YELLOW, '#ff7848', PINK);
    s.within(circle(0, -170, 133), () => {
      for (let band = 0; band < 6; band++) s.flat(s.band(-180 + band * 24, -177 + band * 26), '#982890');
    });
    mountains('#381070', 130)(s);
    s.outward(palm('#6828a8'), 170, 150, 0, 1.3);
    s.box(0, -34, s.reach * 2 + 9, 36, '#281068');
    neon(`M${-s.reach}-34H${s.reach}`, CYAN)(s);
    s.outward(neon(STAR, YELLOW, 3), 110, 70, -14, 0.45);
    bunting(-320)(s);
  },
  ground(s) {
    s.wash(s.band(0, 700), '#882098', '#381078', '#201060');
    let grid = '';
    eachTile(s, 50, (data) => {
      grid += data;
    });
    s.line(grid, PINK, 5, 0.15);
    s.line(grid, '#ff88d8', 1.2, 0.7);
  },
  landmark(s) {
    s.box(0, -40, 170, 44, '#381888', 8);
    bulbs('M-72-18H78')(s);
    s.put(rollerSkate, -4, -42, 1.75);
  },
  plot: pool(CYAN),
  visitor: guests(2, skates, 1),
  road: litWay('#e89848', YELLOW),
  props: [jukebox, arcade, boombox],
  trim: [(s) => s.put(rollerSkate, 0, 0, 0.36), posy(2), juice(CYAN)],
  lamp: globeLamp(CYAN),
  air: confetti,
};
