import { mix, type Point } from '../cave/brush';
import type { Hall } from '../cave/chambers';
import { boulder, NIGHT, spike } from '../cave/formations';
import {
  BINDINGS,
  candle,
  column,
  diamond,
  flame,
  GOLD,
  gear,
  goldHeap,
  keg,
  mushroom,
  portal,
  STONE,
  scramble,
  snowflake,
  TIMBER,
  tendril,
  WHITE,
} from './fittings';
import { Sketch } from './sketch';

/** The landmark's height on a phone held upright, which is between the HUD and the board. */
const OVER_BOARD = 1.2;
const UNIT = 0.01;

/**
 * `landmark` is centred in a space 200 wide and 60 high.
 * `fitting` stands on the origin and is about 50 high. `color` is that of the crystals it replaces.
 */
const hall = (landmark: (sketch: Sketch) => void, fitting?: (sketch: Sketch, color: number) => void): Hall => ({
  landmark(brush, [width, height], rock) {
    const places: Point[] =
      height >= width
        ? [[0, Math.min(OVER_BOARD, height * 0.7)]]
        : [-1, 1].map((side) => [side * (0.75 + width * 0.21), 0.56]);
    for (const [x, y] of places) {
      landmark(new Sketch(brush, [x, y], UNIT));
      // A ledge to stand on, which a tall screen's board mostly hides.
      for (const along of [-0.85, 0.85, -0.42, 0.42, 0]) {
        const at: Point = [x + along, y - 0.47 - 0.04 * scramble(along)];
        spike(brush, at, -0.5, mix(rock, NIGHT, 0.5), rock);
        boulder(brush, at, 0.27, mix(rock, NIGHT, 0.5), rock);
      }
    }
  },
  fitting: fitting && ((brush, at, size, color) => fitting(new Sketch(brush, at, size / 52), color)),
});

const buriedHoard = hall((sketch) => {
  for (const half of sketch.pair) goldHeap(half.at(62, -34, 1.1));
  goldHeap(sketch.at(0, -42, 1.2));
  sketch.glow(0, 10, 36, 0xffe890);
  for (const half of sketch.pair) {
    half.shape([0, 24, 14, 24, 12, 12, 3, 5, 0, 5], 0xfff0a0, 0xe09820);
    half.shape([0, 6, 2, 6, 3, -4, 9, -8, 0, -8], 0xffe070, GOLD);
  }
  sketch.shape([0, 20, 3.5, 15, 0, 10, -3.5, 15], 0xff4068);
}, goldHeap);

const portalHalls = hall(
  (sketch) => {
    for (const half of sketch.pair) portal(half.at(62, -6, 0.7), 0xff70e0);
    portal(sketch, 0x35e0ff);
  },
  (sketch, color) => portal(sketch.at(0, 26, 0.85), color),
);

const tiltingVaults = hall(
  (sketch) => {
    for (const x of [-62, 0, 62]) {
      const bay = sketch.at(0, 0, 1, 0.2).at(x, -6);
      for (const stone of bay.around(16).filter((_, index) => index <= 4 || index >= 12)) {
        stone.shape([-6, 33, 6, 33, 4.4, 24, -4.4, 24], 0xb0b8e8);
      }
      for (const half of bay.pair) column(half.at(31, -50), 46, STONE);
    }
  },
  (sketch) => column(sketch.at(0, 0, 1, -0.35), 46, STONE),
);

const creepingDeep = hall(
  (sketch) => {
    for (let vine = 0; vine < 9; vine++) {
      const root = sketch.at(vine * 24 - 96, 52, 1 + 0.5 * scramble(vine), Math.PI);
      tendril(root, vine % 2 ? 0.09 : -0.09, 0x28a890, 0xff6ab0);
    }
  },
  (sketch) => {
    for (const lean of [-1, 1, 0.4]) tendril(sketch.at(0, 0, 1, lean * 0.4), lean * 0.1, 0x28a890, 0xff6ab0);
  },
);

const dragonsLair = hall((sketch) => {
  sketch.glow(0, 0, 80, 0xff5030, 0.5);
  for (const half of sketch.pair) {
    half.shape([58, 26, 98, 8, 78, -4, 16, -30], 0xa02848, 0x400c30);
    half.shape([58, 26, 78, -4, 70, -30, 16, -30], 0x801840, 0x400c30);
    half.shape([14, -28, 58, 29, 60, 25, 20, -30], 0xe04850);
    half.shape([9, 16, 19, 10, 27, 22, 27, 36], 0xc09878, 0xfff0d0);
    half.shape([18, 10, 16, -6, 35, 6], 0xa02038);
    half.shape([0, 20, 14, 17, 23, 4, 18, -9, 10, -18, 0, -18], 0xe84048, 0x981c38);
    half.shape([6, -22, 10, -20, 8, -30], WHITE, WHITE);
    half.shape([0, 8, 4, 6, 12, -17, 9, -24, 0, -25], 0xf86858, 0xc02c40);
    half.disc(5, -18, 2, 0x400c20, 1.4);
    half.glow(12, 3, 9, GOLD, 0.35);
    half.shape([6, 1, 19, 8, 17, 1, 12, -1], 0xfff8a0, GOLD);
    half.box(13, -0.5, 1.4, 5, NIGHT);
  }
}, goldHeap);

const powderMine = hall(
  (sketch) => {
    for (const [size, shade] of [
      [0.5, 0.5],
      [1, 0],
    ]) {
      const [frame, wood] = [sketch.at(0, -8, size), mix(TIMBER, NIGHT, shade)];
      for (const half of frame.pair) {
        half.at(72, 2, 1, 0.8).box(0, 0, 6, 36, wood);
        half.box(74, -44, 10, 72, wood);
      }
      frame.box(0, 24, 176, 10, wood);
    }
    for (const half of sketch.pair) {
      half.box(32, 8, 1, 9, STONE);
      half.box(32, -3, 9, 12, 0x382838);
      flame(half, 32, -1.5, 0xffb040);
    }
    keg(sketch.at(0, -40, 1.3));
  },
  (sketch) => {
    for (const [x, y] of [
      [-13, -2],
      [13, -2],
      [0, 26],
    ])
      keg(sketch.at(x * 0.9, y * 0.9, 0.85));
  },
);

const sealedCrypt = hall(
  (sketch) => {
    sketch.box(0, -50, 64, 50, 0x585c88);
    sketch.ring(22, 32, 14, 0x9098b8, 0.95);
    sketch.disc(0, 0, 23, 0x202440);
    sketch.glow(0, 0, 34, 0x50ffc0);
    sketch.ring(17, 18.6, 24, 0xb0ffe0);
    for (const rune of sketch.around(8)) rune.shape([0, 15.5, 1.8, 13, 0, 10.5, -1.8, 13], 0xb0ffe0, 0xb0ffe0);
    sketch.disc(0, 3, 4, WHITE);
    sketch.shape([-1.4, 2, 1.4, 2, 3.4, -7, -3.4, -7], WHITE, WHITE);
    for (const half of sketch.pair) {
      column(half.at(58, -50), 50, 0x707898);
      flame(half.at(58, 2, 2), 0, 0, 0x50ffc0);
    }
  },
  (sketch, color) => {
    sketch.shape([-7, 42, 7, 42, 14, 34, 14, 0, -14, 0, -14, 34], 0x9098b8);
    sketch.glow(0, 26, 16, color, 0.7);
    sketch.shape([0, 34, 5, 26, 0, 18, -5, 26], WHITE, color);
    candle(sketch, 20, 4, color);
  },
);

const glowcapGrotto = hall(
  (sketch) => {
    for (const half of sketch.pair) {
      mushroom(half.at(78, -40, 1.15, 0.2), 0xff58c8);
      mushroom(half.at(42, -38, 0.8, -0.2), 0xa0ff50);
    }
    mushroom(sketch.at(0, -40, 1.4), 0x30e8ff);
  },
  (sketch, color) => {
    mushroom(sketch.at(0, 4), color);
    mushroom(sketch.at(16, 2, 0.5, -0.5), color);
  },
);

const sunkenTemple = hall(
  (sketch) => {
    const temple = sketch.at(0, 0, 1, -0.06);
    for (const x of [-50, -17, 17, 50]) column(temple.at(x, -50), 52, 0x80d0c8);
    temple.box(0, 4, 128, 6, 0xa0e8d8);
    temple.shape([-66, 10, 66, 10, 0, 30], 0x58a8b0, 0xc0fff0);
    temple.disc(0, 17, 4, GOLD);
    for (let bubble = 1; bubble < 16; bubble++) {
      const at = sketch.at(scramble(bubble) * 190 - 95, scramble(bubble * 7) * 70 - 35, 0.5 + (bubble % 3) * 0.3);
      at.ring(2.4, 3, 10, 0xd0ffff);
    }
  },
  (sketch) => {
    column(sketch.at(6, 0, 1, -0.15), 30, 0x80d0c8);
    for (const lean of [-1, 1]) tendril(sketch.at(lean * 12, 0, 0.95), lean * 0.03, 0x20a060, 0x70e890);
  },
);

const magmaForge = hall(
  (sketch) => {
    for (const half of sketch.pair) {
      half.glow(68, 0, 50, 0xff5010, 0.8);
      for (const [stream, color] of [0xff6010, 0xffb030, 0xffe070, 0xff8020].entries()) {
        half.box(61 + stream * 4.5, -44, 4.6, 140, color, 0xf04010);
      }
    }
    sketch.glow(0, 8, 52, 0xff9020, 0.9);
    sketch.shape([-9, 0, 13, 0, 8, -12, -4, -12], 0x302840);
    sketch.shape([-4, -12, 8, -12, 24, -26, -20, -26], 0x484060);
    sketch.box(2, -44, 52, 18, 0x584058);
    sketch.shape([-38, 10, 30, 10, 30, 3, 16, -2, -18, -2], 0x8880a0, 0x282038);
    sketch.box(2, 10, 26, 4, 0xfff8c0, 0xffa020);
    for (const turn of [-1.1, -0.6, 0, 0.5, 1]) sketch.at(2, 12, 1, turn).box(0, 9, 1, 7, 0xfff0a0, GOLD);
  },
  (sketch, color) => {
    sketch.glow(0, 30, 30, color, 0.6);
    for (const x of [-10, 10, 0]) sketch.shape([x - 8, 24, x + 8, 24, x * 1.2, x ? 42 : 52], 0xfff0a0, 0xff6010);
    sketch.shape([-20, 26, 20, 26, 11, 10, -11, 10], 0x584058);
  },
);

const frozenChasm = hall((sketch) => {
  for (let icicle = 0; icicle < 21; icicle++) {
    const [x, tip] = [icicle * 10 - 100, 18 - 44 * scramble(icicle) * Math.abs(icicle / 10 - 1)];
    for (const [edge, color] of [
      [-7, 0xe8fcff],
      [7, 0x70b8f0],
    ])
      sketch.shape([x + edge, 60, x, 60, x, tip], 0x4880d0, color);
  }
  snowflake(sketch.at(0, -4));
  for (const half of sketch.pair) snowflake(half.at(44, -16, 0.42, 0.4));
});

const clockworkKeep = hall(
  (sketch) => {
    for (const half of sketch.pair) {
      gear(half.at(82, 10, 1.1, 0.1), 0xc87848);
      gear(half.at(45, -10, 0.72, 0.2), 0xa0a8d0);
    }
    sketch.glow(0, 0, 44, GOLD, 0.5);
    gear(sketch.at(0, 0, 1.2), 0xf0b848);
  },
  (sketch, color) => gear(sketch.at(0, 20, 1.1, 0.2), color),
);

const starlessLibrary = hall(
  (sketch) => {
    for (const half of sketch.pair) {
      half.box(66, -52, 72, 100, 0x201428, NIGHT);
      for (const y of [-50, -26, -2, 22]) {
        for (let book = 0; book < 11; book++) {
          const luck = scramble(book * 3 + y);
          half.box(36 + book * 6, y, 5.2, 13 + 7 * luck, BINDINGS[Math.floor(luck * 97) % 4]);
        }
        half.box(66, y - 3, 72, 3, 0x785040);
      }
      half.box(30, -52, 4, 100, 0x785040);
    }
    sketch.glow(0, 2, 44, 0xb890ff, 0.9);
    for (const half of sketch.pair) {
      half.shape([0, 6, 24, 10, 24, -13, 0, -16], 0x883050);
      half.shape([21, -10, 21, 14, 8, 14, 0, 9, 0, -13], 0xfff8e0, 0xd8c8c0);
      for (const y of [-5, 0, 5]) half.at(11, y, 1, 0.14).box(0, 0, 14, 1, 0x6848a0);
    }
  },
  (sketch, color) => {
    for (const [book, binding] of BINDINGS.entries()) {
      sketch.box((book % 2) * 5 - 2, 4 + book * 7, 34 - book * 2, 7, binding);
      sketch.box((book % 2) * 5, 6 + book * 7, 29 - book * 2, 3.2, 0xe0d0b8);
    }
    candle(sketch, 2, 32, color);
  },
);

const diamondHeart = hall(
  (sketch) => {
    for (const ray of sketch.around(14)) ray.shape([-2.5, 10, 2.5, 10, 0, 62], WHITE, 0xb8a0ff);
    for (const half of sketch.pair) diamond(half.at(66, -4, 0.5, -0.3), 0xff80d8);
    diamond(sketch.at(0, 0, 1.15), 0x70e0ff);
  },
  (sketch, color) => diamond(sketch.at(0, 30, 0.8, 0.2), color),
);

/** For the second chapter and on. */
export const scenery: readonly Hall[] = [
  buriedHoard,
  portalHalls,
  tiltingVaults,
  creepingDeep,
  dragonsLair,
  powderMine,
  sealedCrypt,
  glowcapGrotto,
  sunkenTemple,
  magmaForge,
  frozenChasm,
  clockworkKeep,
  starlessLibrary,
  diamondHeart,
];
