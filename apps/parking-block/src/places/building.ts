import type { ModelBuilder } from '@puzzle/three-kit';
import type { Random } from '@puzzle/three-kit/rules';
import { Color, CylinderGeometry, PlaneGeometry } from 'three';
import { type Piece, type Site, TILE_REACH } from '../scene/place';

/** A part that gives its own light, and so does not take the colour of the hour. */
export const LIT = { paint: true };
export const FACETED = { flat: true };
export const CREAM = 0xfffdf6;
export const IRON = 0x46506a;

/** West, north, east and south. */
export type Area = readonly [left: number, top: number, right: number, bottom: number];

/** Numbers from `first` to at most `last`. */
export const steps = (first: number, last: number, gap: number): number[] =>
  Array.from({ length: Math.floor((last - first) / gap + 1.001) }, (_, index) => first + index * gap);

export function put({ model, random }: Site, piece: Piece, x: number, z: number, turn = 0, scale = 1, y = 0): void {
  model.group({ at: [x, y, z], turn: [0, turn, 0], scale }, () => piece(model, random));
}

/** Paint on the ground. Each `layer`, up to 4, lies over the ones before it, and all lie under the lot. */
export function patch(model: ModelBuilder, [left, top, right, bottom]: Area, color: number | Color, layer = 0): void {
  const at = [(left + right) / 2, layer * 0.003 - 0.016, (top + bottom) / 2] as const;
  model.add(new PlaneGeometry(right - left, bottom - top), color, { at, turn: [-Math.PI / 2, 0, 0] });
}

/** Covers an area with slabs or planks of nearly one colour, over darker joints. */
export function pave({ model, random }: Site, area: Area, [width, depth]: readonly number[], color: number): void {
  const [left, top, right, bottom] = area;
  patch(model, area, new Color(color).multiplyScalar(0.6));
  for (const [row, z] of steps(top, bottom - 0.05, depth).entries()) {
    for (const x of steps(left - ((row % 2) * width) / 2, right - 0.05, width)) {
      const slab = [
        Math.max(left, x),
        z,
        Math.min(right, x + width - 0.03),
        Math.min(bottom, z + depth - 0.03),
      ] as const;
      patch(model, slab, new Color(color).multiplyScalar(0.9 + random.fraction() * 0.18), 1);
    }
  }
}

/** Posts and two rails, along X or Z. */
export function fence(model: ModelBuilder, [left, top, right, bottom]: Area, color: number): void {
  for (const x of steps(left, right, 0.8))
    for (const z of steps(top, bottom, 0.8)) model.box([0.09, 0.42, 0.09], color, { at: [x, 0, z] });
  for (const y of [0.14, 0.3])
    model.box([right - left + 0.05, 0.06, bottom - top + 0.05], color, {
      at: [(left + right) / 2, y, (top + bottom) / 2],
    });
}

/** A cone of cloth in two colours. */
export function canopy(model: ModelBuilder, radius: number, y: number, color: number, gores = 10): void {
  const half = Math.PI / gores;
  for (let gore = 0; gore < gores; gore++) {
    const cloth = new CylinderGeometry(0, radius, radius * 0.5, 1, 1, true, 2 * gore * half, 2 * half);
    model.add(cloth, gore % 2 ? CREAM : color, { ...FACETED, at: [0, y + radius * 0.25, 0] });
  }
}

/** A pitched roof whose ridge runs along Z, in bands of `colors`. */
export function roof(
  model: ModelBuilder,
  [width, height, depth]: readonly number[],
  y: number,
  colors: readonly number[],
): void {
  const band = depth / colors.length;
  for (const [index, color] of colors.entries())
    model.box([width, height, band], color, {
      ...FACETED,
      at: [0, y, (index + 0.5) * band - depth / 2],
      taper: [0.04, 1],
    });
}

/** A lamp, and its pool of light. */
export function streetLamp(site: Site, x: number, z: number, color: string): void {
  site.model.post([0.05, 0.03, 0.9], IRON, { sides: 5, at: [x, 0, z] });
  site.model.ball(0.11, color, { ...LIT, at: [x, 0.95, z] });
  site.glows.push({ x, z, radius: 1.25, color });
}

/** A hull with its bow toward +X and its deck at `height`. */
export function hull(
  model: ModelBuilder,
  [length, height, beam]: readonly number[],
  color: number,
  deck: number,
): void {
  for (const [inset, top, paint] of [
    [1, height, color],
    [0.84, height + 0.015, deck],
  ]) {
    const half = (beam * inset) / 2;
    model.box([length * 0.6, top, 2 * half], paint, { at: [-length * 0.1, 0, 0] });
    for (const [x, stretch] of [
      [0.2, 0.3],
      [-0.4, 0.1],
    ])
      model.post([half, half, top], paint, {
        sides: 12,
        at: [length * x, 0, 0],
        scale: [(2 * length * stretch) / beam, 1, 1],
      });
  }
}

/** Short strokes over a tile of ground, such as ripples or straw. */
export function strokes(
  pen: CanvasRenderingContext2D,
  random: Random,
  colors: readonly string[],
  count: number,
  length: number,
): void {
  const anywhere = (): number => (random.fraction() * 2 - 1) * (TILE_REACH - length / 2);
  Object.assign(pen, { lineWidth: length / 9, lineCap: 'round' });
  for (let mark = 0; mark < count; mark++) {
    const [x, z, half] = [anywhere(), anywhere(), length * (0.15 + random.fraction() * 0.3)];
    pen.strokeStyle = colors[mark % colors.length];
    pen.beginPath();
    pen.moveTo(x - half, z);
    pen.quadraticCurveTo(x, z + half / 2, x + half, z);
    pen.stroke();
  }
}

/** An X that runs across the whole scene and starts again. */
export const crossing = (seconds: number, speed: number, start: number): number =>
  ((seconds * speed + start + 18) % 36) - 18;
