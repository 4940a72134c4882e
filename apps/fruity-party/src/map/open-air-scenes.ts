import {
  arch,
  boardwalk,
  carpet,
  circle,
  cloud,
  clouds,
  crate,
  darker,
  fern,
  flagstones,
  flame,
  fromStep,
  GOLD,
  garland,
  leaf,
  type MapScene,
  mirrorPath,
  moon,
  mountains,
  type Part,
  paving,
  planks,
  rug,
  sky,
  skyline,
  soil,
  spaced,
  stars,
  sun,
  tuft,
  water,
} from '@puzzle/match3-view/map';
import { awning, featherFan, ferrisWheel, hotAirBalloon, mask, posy, stall, tent } from './fairground';
import {
  apple,
  banana,
  dancer,
  grapes,
  guests,
  orange,
  partyHat,
  pineapple,
  plumes,
  sailorCap,
  sunglasses,
  swimRing,
} from './guests';
import {
  bulbs,
  bunting,
  CYAN,
  confetti,
  fairyLights,
  globeLamp,
  LIME,
  lantern,
  lanterns,
  NIGHT,
  neon,
  ORANGE,
  PINK,
  partyColor,
  tikiTorch,
  VIOLET,
  YELLOW,
} from './lights';
import { boombox, drum, speaker, stage } from './music';
import {
  beachBall,
  camperVan,
  duckFloat,
  flamingoFloat,
  helm,
  hotTub,
  lifebuoy,
  palm,
  parasol,
  sandcastle,
  sliceFloat,
  starfish,
  surfboards,
} from './seaside';
import { CROWD, DECORATIONS, GUESTS, LIGHTS } from './steps';
import { blender, bottle, fruitBowl, juice, melonArch, slice } from './treats';

const lawn = (color: string): Part => soil(color, tuft(darker(color, 0.3)));

const small =
  (part: Part, scale: number): Part =>
  (s) =>
    s.put(part, 0, 0, scale);

export const warmUp: MapScene = {
  backdrop(s) {
    sky('#4030c0', '#d058c8', '#ff9870', '#ffe090')(s);
    clouds('#ffd0d8', '#d068c0')(s);
    skyline('#b058b8', 130)(s);
    s.line(`M-1800-20H${s.reach}`, '#fff0f0', 44, 1, '11 3');
    s.line(`M${-s.reach}-28H${s.reach}`, '#d8b0d0', 3);
    s.outward(palm(), 150, 190, 4, 1.7);
    fairyLights(-270)(s);
    bunting(-320)(s);
  },
  ground: lawn('#48c070'),
  landmark(s) {
    s.shadow(110);
    s.tube('M36-190 58-276l44-10', '#ffffff', 13);
    s.line('M36-190 58-276l44-10', PINK, 13, 1, '13 13');
    s.put(leaf('#48c038'), -6, -208, 1.7, -58);
    s.rounded('M-62 4C-150-50-126-216 0-216S150-50 62 4z', '#ff8c18');
    s.line('M-70-176q22-20 50-24', '#ffe0a0', 6, 0.7);
    s.bright(() => s.wash('M-76-132H76V-56H-76z', '#581840', s.step < LIGHTS ? '#883050' : '#ffd878'));
    for (const [index, x] of [-60, -42, 42, 60].entries()) s.put(bottle(partyColor(index + 2)), x, -58);
    s.put(fromStep(GUESTS, dancer(pineapple, 0)), 0, -42, 1.15);
    s.put(awning(184, PINK), 0, -134);
    s.box(0, -58, 176, 11, '#fff4e8', 5);
    bulbs('M-72-38H76', 16)(s);
    s.row(slice(LIME), [-40, 0, 40], -16, 0.6);
  },
  plot: rug('#fff0d8', PINK),
  fringe: fern('#189868'),
  visitor: guests(4, partyHat, 3),
  road: paving('#ffd890', '#ff88b8'),
  props: [blender, fruitBowl, boombox],
  trim: [posy(0), fern('#78d038'), juice(ORANGE), beachBall, posy(3)],
  lamp: globeLamp(YELLOW),
  air: confetti,
};

export const poolParty: MapScene = {
  backdrop(s) {
    sky('#2880f0', '#68d0ff', '#e0fcff')(s);
    s.put(sun('#fff0a0'), -130, -290, 0.6);
    clouds('#ffffff', '#b8e0ff')(s);
    s.outward(palm(), 172, 140, -10, 1.5);
    s.outward(parasol(YELLOW), 250, 280, -12, 0.9);
  },
  ground(s) {
    water('#58e8f0', '#1098e8')(s);
    s.scatter(18, 40, 690, (x, y) => s.line(`M${x} ${y}q14-12 30-4t30-2q6 14-10 20t-30 0-20-14`, '#d8ffff', 1.6, 0.35));
    s.box(0, -14, s.reach * 2 + 9, 26, '#fff0e0');
    s.line(`M-1800 15H${s.reach}`, '#2068d0', 8, 0.9, '8 2');
  },
  landmark(s) {
    for (const [x, top, width, height] of [
      [-30, -176, 170, 84],
      [-10, -96, 270, 84],
    ]) {
      s.box(x, top, width, height, '#ffc0d0');
      for (const pane of spaced(Math.floor(width / 52), 50))
        s.box(x + pane, top + 20, 40, 54, s.step < LIGHTS ? '#3888d0' : '#ffe898');
      s.box(x, top - 6, width + 22, 12, '#ffffff', 4);
    }
    s.put(parasol(LIME), -50, -182, 0.65);
    s.tube('M96-14V-222M124-14V-222', '#ffffff', 4);
    s.put(awning(64, PINK), 110, -250);
    const slide = 'M108-220C20-214 30-156 104-152S170-84 96-78 20-30 44 14';
    s.tube(slide, ORANGE, 24);
    s.line(slide, '#98f0ff', 10);
    s.line(slide, '#ffffff', 2, 0.9, '14 10');
    s.put(cloud('#ffffff', '#98e8ff'), 46, 26, 0.4);
    bunting(-320)(s);
  },
  visitor: guests(5, swimRing, 1),
  road: paving('#fff4e0', '#ff88b8'),
  props: [duckFloat, (s) => s.put(sliceFloat('#ff4868'), 0, -20, 2.4), flamingoFloat],
  trim: [sliceFloat(LIME), beachBall, sliceFloat(ORANGE), sliceFloat(YELLOW)],
  lamp(s) {
    sliceFloat(PINK)(s);
    s.put(lantern(YELLOW), 0, -32);
  },
  air: confetti,
};

export const beachBonfire: MapScene = {
  backdrop(s) {
    sky('#100c48', '#382080', '#a83898', '#ff9060')(s);
    stars(s);
    s.put(moon, 0, -330, 0.7);
    water('#6858b8', '#183080', -100, 2)(s);
    s.outward(palm('#188060'), 150, 230, 6, -1.9);
    fairyLights(-262)(s);
    bunting(-318)(s);
  },
  ground(s) {
    soil('#f0b878')(s);
    s.outward(() => s.line('M-30-2q15 10 30 4t30-4', '#fff8f0', 7), 30, 60);
  },
  landmark(s) {
    const size = 2.4 + s.step * 0.7;
    if (s.step >= LIGHTS) s.glow(0, 10, 200, ORANGE, 0.6, 80);
    for (const x of [-58, 58, -34, 34, -10, 12]) s.tube(`M${x} 2 ${-x * 0.22}-104`, '#884828', 13);
    if (s.step >= LIGHTS) {
      s.glow(0, -70, 170, ORANGE, 0.55);
      for (const [x, share, color] of [
        [-34, -0.66, '#f83018'],
        [34, 0.7, '#f83018'],
        [0, 1.15, '#ff5810'],
        [0, -0.7, '#ffa818'],
      ] as const)
        s.put(flame(color, 0), x, -8, size * share);
    }
    s.tube('M-50 2 30-24M50 2-30-24', '#683420', 11);
    for (const x of spaced(8, 21)) s.ball(x, 12 - (x / 24) ** 2, 13, '#887898', 9);
  },
  plot: (s) => s.glow(0, 0, 110, '#fff0c0', 0.6, 46),
  fringe: fern('#208868'),
  visitor: guests(0, sunglasses, 3),
  road: boardwalk('#b87040'),
  props: [surfboards, sandcastle, camperVan],
  trim: [starfish, drum('#c85828'), beachBall, starfish, juice(PINK)],
  lamp: tikiTorch,
  air: confetti,
};

const tiledRoof =
  (half: number): Part =>
  (s) => {
    s.solid(mirrorPath(`M${half - 12} 0Q${half + 6}-4 ${half + 12}-22Q${half - 24}-14 ${half - 38}-40`), '#188878');
    s.line(`M${28 - half}-17H${half - 26}`, '#085048', 30, 0.6, '2 8');
    s.tube(`M${34 - half}-41H${half - 34}`, GOLD, 4);
  };

export const nightMarket: MapScene = {
  backdrop(s) {
    sky('#080c38', '#182868', '#a83868')(s);
    stars(s);
    skyline('#282868', 240, '#ffb860')(s);
    s.outward(stall('#18a890', grapes), 176, 280);
    s.outward(stall(PINK, pineapple), 316, 280);
    lanterns(-310)(s);
    fromStep(DECORATIONS, lanterns(-232))(s);
  },
  ground: flagstones('#584070'),
  landmark(s) {
    s.glow(0, -50, 120, '#ffa040', s.step < LIGHTS ? 0.2 : 0.8);
    s.pair(() => {
      s.post(0, -156, 20, 156, '#e02838');
      s.box(0, -18, 32, 20, '#887898');
    }, 84);
    s.box(0, -210, 110, 56, '#e02838');
    s.box(0, -152, 210, 22, '#e02838');
    s.line('M-98-141H100', GOLD, 8, 1, '8 5');
    s.put(tiledRoof(130), 0, -152);
    s.put(tiledRoof(84), 0, -222);
    s.box(0, -222, 60, 44, NIGHT, 6);
    s.put(neon(`${circle(0, 3, 13)}M0-10q2-8 11-7`, ORANGE, 3), 0, -200);
    s.pair(lantern('#ff3848'), 46, -130, 1.5);
  },
  plot: (s) => s.glow(0, 10, 120, '#ffb050', s.step < LIGHTS ? 0.1 : 0.6, 54),
  fringe: crate('#a86838'),
  visitor: guests(1, partyHat, 5),
  road: paving('#c89078', '#783858'),
  props: [stall('#f03048', orange), stall(VIOLET, banana), stall('#f0a018', apple)],
  trim: [small(fruitBowl, 0.4), crate('#c88848'), small(melonArch, 0.36)],
  lamp(s) {
    s.shadow(7);
    s.tube('M-8 0V-76H8', '#882828', 3);
    s.put(lantern('#ff3848'), 7, -74, 0.9);
  },
  air: confetti,
};

const townHouse =
  (color: string, height: number): Part =>
  (s) => {
    s.box(0, -height, 66, height, color, 0);
    s.turned(`M37 ${-height}L37 ${-height - 7}Q16 ${-height - 8} 0 ${-height - 28}`, '#fff4e0');
    for (let y = 52 - height; y < -10; y += 56) {
      s.pair(
        () => {
          s.solid(arch(20, 36), '#fff4e0');
          s.flat(arch(14, 32), s.step < LIGHTS ? '#304090' : '#ffd860');
        },
        15,
        y,
      );
      s.line(`M-28 ${y - 4}h57`, '#402868', 10, 0.9, '1.5 3');
    }
  };

export const carnivalParade: MapScene = {
  backdrop(s) {
    sky('#1898d8', '#78e0e0', '#fff0b0')(s);
    clouds('#ffffff', '#a8e8f0', -360, -280)(s);
    for (const [index, color] of ['#b888f0', '#ff88a8', '#48c8b8', '#ffc848'].entries())
      s.outward(townHouse(color, 180 + ((index * 5) % 3) * 28), 33 + index * 66, 264);
    bunting(-310)(s);
    fairyLights(-268)(s);
  },
  ground: flagstones('#e0a0a0'),
  landmark(s) {
    s.put(featherFan, 0, -104, 0.95);
    s.put(dancer(pineapple, 0, sunglasses), 0, -80, 2);
    for (const [width, top, color] of [
      [130, -84, PINK],
      [220, -54, VIOLET],
    ] as const) {
      s.box(0, top, width, 36, color, 10);
      s.line(`M${8 - width / 2} ${top + 35}h${width - 12}`, YELLOW, 13, 1, '0 12');
      bulbs(`M${13 - width / 2} ${top + 14}h${width - 22}`)(s);
    }
    s.pair(fromStep(CROWD, dancer(apple, 1, plumes)), 88, -54);
    s.pair(slice(ORANGE), 74, -14, 1.15);
  },
  plot: rug(YELLOW, PINK),

  visitor: guests(2, plumes, 1),
  road: (data) => (s) => {
    paving('#18b8a8', '#ffffff')(data)(s);
    s.line(data, YELLOW, 40, 0.9, '20 23.2');
  },
  props: [tent(PINK), small(drum('#f03048'), 2), mask],
  trim: [drum(VIOLET), posy(1), drum(LIME), posy(4)],
  lamp: globeLamp(ORANGE),
  air: confetti,
};

export const yachtDeck: MapScene = {
  backdrop(s) {
    sky('#102078', '#3878d8', '#ffc0b0')(s);
    stars(s);
    s.put(moon, 140, -270, 0.7);
    s.put(mountains('#6878c8', 70), 0, -120);
    water('#78b0e8', '#1050b0', -122, 2)(s);
    s.outward(
      () => {
        s.solid('M0-6V-62L28-6zM-4-6V-50L-22-6z', '#ffffff');
        s.solid('M-26-3h56l-10 9h-38z', PINK);
      },
      270,
      310,
      -80,
    );
    s.line(`M-1800-18H${s.reach}`, '#ffffff', 38, 1, '3 37');
    for (const y of [-38, -20]) s.box(0, y, s.reach * 2 + 9, 4, '#ffffff');
    s.outward(lifebuoy, 170, 160, -2);
  },
  ground: planks('#e0a060'),
  landmark(s) {
    s.tube('M0-200V-304M-26-276h52', '#ffffff', 4);
    s.put(
      () => {
        s.turned('M30 0L24-54', PINK);
        s.box(0, -60, 54, 12, NIGHT, 4);
        s.put(slice(YELLOW), 0, -26, 0.65);
      },
      0,
      -190,
    );
    for (const [half, y] of [
      [74, -130],
      [106, -68],
      [138, 2],
    ]) {
      s.turned(`M${half} ${y}L${half - 12} ${y - 64}`, '#f4f6ff');
      if (y < 0) {
        s.line(`M${26 - half} ${y - 36}H${half - 24}`, s.step < LIGHTS ? '#203890' : '#48b8f0', 24, 1, '26 3');
        s.line(`M${-half - 14} ${y - 9}H${half + 16}`, '#ffffff', 16, 1, '2 12');
      }
      s.box(0, y - 68, half * 2, 7, '#2048b0', 3);
    }
    s.row(
      () => {
        s.ball(0, 0, 13, GOLD);
        s.dot(0, 0, 9, s.step < LIGHTS ? '#203890' : '#fff0a0');
      },
      [-98, -58, 58, 98],
      -34,
    );
    s.solid(arch(44, 56), '#b86830');
    s.put(lifebuoy, 0, -16, 0.7);
    s.pair(
      (t) =>
        t.put(
          fromStep(
            DECORATIONS,
            garland(130, 14, 11, (index) => (u) => u.solid('M-8 0H8L0 19z', partyColor(index))),
          ),
          0,
          0,
          1,
          48,
        ),
      88,
      -204,
    );
  },
  plot: rug('#ffffff', '#2048b0'),
  visitor: guests(3, sailorCap),
  road: carpet('#2048b0', '#ffffff'),
  props: [helm, parasol('#2868e0'), hotTub],
  trim: [lifebuoy, juice(ORANGE), small(palm(), 0.45), posy(2)],
  lamp: globeLamp('#fff0b0'),
  air: confetti,
};

export const sunriseFestival: MapScene = {
  backdrop(s) {
    sky('#7858e0', '#ff88b8', '#ffc870', '#fff4b0')(s);
    s.put(sun('#ffe070'), 0, -216, 1.5);
    mountains('#e088b8', 120)(s);
    s.outward(ferrisWheel, 270, 520);
    s.outward(tent(VIOLET), 440, 520);
    s.put(hotAirBalloon(CYAN), -140, -304);
    s.put(hotAirBalloon(PINK), 128, -318, 0.75);
    s.outward(hotAirBalloon(LIME), 420, 300, -260);
  },
  ground: lawn('#90d048'),
  landmark(s) {
    stage((t) => {
      t.put(melonArch, 0, 0, 2.5);
      bulbs('M-143 0a143 143 0 0 1 286 0', 16)(t);
    })(s);
    bunting(-240)(s);
  },
  plot: rug('#fff0d8', VIOLET),
  fringe: fern('#48a848'),
  visitor: guests(4, plumes, 3),
  road: boardwalk('#f0c080'),
  props: [small(ferrisWheel, 0.68), tent(ORANGE), tent('#18b8d8')],
  trim: [posy(0), drum(PINK), small(speaker(YELLOW), 0.42), posy(3)],
  lamp: globeLamp(PINK),
  air: confetti,
};
