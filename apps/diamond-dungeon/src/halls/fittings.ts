import { mix } from '../cave/brush';
import { NIGHT } from '../cave/formations';
import type { Sketch } from './sketch';

export const WHITE = 0xffffff;
export const GOLD = 0xffc838;
export const STONE = 0x8890c0;
export const TIMBER = 0xa06838;

/** From 0 to 1, and always the same for one number. */
export const scramble = (index: number): number => Math.abs(Math.sin(index * 12.9898) * 437.58) % 1;

export function goldHeap(sketch: Sketch): void {
  sketch.glow(0, 15, 48, GOLD, 0.45);
  sketch.shape([-4, 30, 4, 30, 42, -6, -42, -6], 0xe8a020);
  for (let coin = 0; coin < 64; coin++) {
    const down = Math.sqrt(coin / 64);
    const [x, y] = [(scramble(coin) - 0.5) * 78 * down, 30 - 35 * down];
    sketch.disc(x, y - 1, 4.4, 0x905010, 2.2);
    sketch.disc(x, y, 4.4, mix(GOLD, 0xfff4b0, scramble(-coin)), 2.2);
  }
}

export function portal(sketch: Sketch, color: number): void {
  sketch.glow(0, 0, 44, color);
  sketch.disc(0, 0, 19, mix(color, NIGHT, 0.55));
  for (const arm of sketch.around(7)) arm.shape([-6, 17, 4, 18, 5, 7, 0, 0], color, mix(color, WHITE, 0.7));
  sketch.glow(0, 0, 14, WHITE, 1);
  sketch.ring(17, 25, 12, STONE, 0.94);
}

export function column(sketch: Sketch, height: number, color: number): void {
  for (const [flute, shade] of [0.1, 0, 0.3, 0.5].entries())
    sketch.box(flute * 3 - 4.5, 0, 3, height, mix(color, NIGHT, shade));
  for (const foot of [-2, height - 2]) sketch.box(0, foot, 17, 4.5, mix(color, WHITE, 0.25));
}

/** A thorny stem that narrows and curls by `curl` radians a joint. */
export function tendril(root: Sketch, curl: number, color: number, thorn: number): void {
  let joint = root;
  for (let length = 0; length < 11; length++) {
    const side = length % 2 ? 1 : -1;
    joint.shape([0, 1, 0, 7, side * 9, 9], color, thorn);
    joint.shape([-4, -1, -3.5, 10, 3.5, 10, 4, -1], color);
    joint = joint.at(0, 9, 0.88, curl * (length - 2.5));
  }
}

export function flame(sketch: Sketch, x: number, y: number, color: number): void {
  sketch.glow(x, y + 3, 18, color, 0.8);
  sketch.shape([x - 2.2, y + 2.5, x, y, x + 2.2, y + 2.5, x, y + 9], WHITE, mix(color, WHITE, 0.5));
}

export function candle(sketch: Sketch, x: number, y: number, color: number): void {
  sketch.box(x, y, 4, 10, 0xf0e8d8);
  flame(sketch, x, y + 10, color);
}

export function keg(sketch: Sketch): void {
  for (const half of sketch.pair) {
    half.shape([0, 32, 10, 32, 13, 22, 13, 10, 10, 0, 0, 0], 0xc85030, 0x802820);
    half.box(5, 0, 0.7, 32, 0x401418);
  }
  for (const y of [5, 24]) sketch.box(0, y, 25, 3, 0x585878);
  sketch.shape([-4, 16, 0, 21, 4, 16, 0, 11], 0xffe070, GOLD);
}

export function mushroom(sketch: Sketch, color: number): void {
  sketch.glow(0, 32, 42, color, 0.55);
  sketch.shape([-3, 30, 3, 30, 6, -6, -6, -6], mix(color, WHITE, 0.75), mix(color, NIGHT, 0.6));
  sketch.disc(0, 28, 21, mix(color, WHITE, 0.6), 4);
  sketch.shape(
    [-6, 46, 6, 46, 16, 41, 22, 33, 23, 28, -23, 28, -22, 33, -16, 41],
    mix(color, WHITE, 0.3),
    mix(color, NIGHT, 0.2),
  );
  for (const x of [-14, -5, 5, 14]) sketch.disc(x, 34 + ((x + 14) % 2) * 6, 2.8, mix(color, WHITE, 0.85), 2);
}

export function gear(sketch: Sketch, color: number): void {
  for (const spoke of sketch.around(5)) spoke.box(0, 0, 4, 16, mix(color, NIGHT, 0.25));
  for (const tooth of sketch.around(12)) tooth.shape([-2, 25, 2, 25, 3.4, 19, -3.4, 19], color, color);
  sketch.ring(14, 20, 24, color);
  sketch.disc(0, 0, 5.5, color);
  sketch.disc(0, 0, 2.2, NIGHT);
}

export function snowflake(sketch: Sketch): void {
  sketch.glow(0, 0, 36, 0xa0e8ff, 0.5);
  for (const arm of sketch.around(6)) {
    for (const twig of [arm, ...arm.pair.flatMap((half) => [half.at(0, 9, 0.42, 1), half.at(0, 15, 0.28, 1)])]) {
      twig.shape([0, 24, 2, 17, 0, 0, -2, 17], WHITE, 0xc0ecff);
    }
  }
}

export const BINDINGS = [0x883050, 0x286070, 0x403c90, 0x906830];

export function diamond(sketch: Sketch, color: number): void {
  sketch.glow(0, 0, 52, color, 0.7);
  const [table, girdle] = [
    [-16, -8, 0, 8, 16],
    [-27, -15, 0, 15, 27],
  ];
  for (const [facet, light] of [0.75, 0.3, 0.9, 0.15].entries()) {
    const [left, right] = girdle.slice(facet);
    const tone = mix(color, WHITE, light);
    sketch.shape([table[facet], 18, table[facet + 1], 18, right, 6, left, 6], WHITE, tone);
    sketch.shape([left, 6, right, 6, 0, -23], mix(color, WHITE, 0.8 - light), mix(tone, 0x5040c0, 0.5));
  }
}
