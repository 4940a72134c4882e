import { paintedTexture } from '@puzzle/three-kit';
import { Random } from '@puzzle/three-kit/rules';
import type { CanvasTexture } from 'three';

type Pen = CanvasRenderingContext2D;

/** A chapter's sky, from its glow outward, and the stone of its towers. */
export type Hour = readonly [glow: string, near: string, far: string, edge: string, stone: string];

export const HOURS: readonly Hour[] = [
  ['#fff8d8', '#ffc9a0', '#ee7fc0', '#6a3cc8', '#8a4cc4'],
  ['#ffffff', '#bdf0ff', '#5cb4ff', '#3452d0', '#4668d4'],
  ['#fffbe0', '#d0f8c8', '#4cd0b8', '#1f70b0', '#2484a8'],
  ['#fff4c0', '#ffd070', '#ff7c68', '#a02c8c', '#a83884'],
  ['#ffe8f8', '#f0b0ff', '#9c6cf8', '#3c2ca0', '#5840b8'],
  ['#e8f4ff', '#8ca0f8', '#3c38b8', '#1c1868', '#342c94'],
  ['#ffffff', '#e0ecff', '#88b0ec', '#4468c0', '#5878c8'],
  ['#ffe0e8', '#c070c8', '#482484', '#1c1048', '#381c70'],
  ['#ffffff', '#fce4f0', '#d8a0cc', '#7c58a8', '#9870b8'],
  ['#fff0c8', '#d89858', '#783828', '#401c28', '#683028'],
  ['#e0ffff', '#70c8e8', '#205ca8', '#102860', '#204888'],
  ['#fff8d8', '#f0c078', '#b06838', '#58282c', '#804028'],
  ['#ffffff', '#e0f4ff', '#98c8f0', '#5080c8', '#6898d0'],
  ['#fff8c0', '#b8d088', '#287868', '#103c48', '#205858'],
  ['#d8fff0', '#48a8b8', '#1c3080', '#0c1040', '#202868'],
];

/** What stands before a chapter's sky. */
export interface Room {
  /** Whether the towers and clouds are in view. */
  readonly outdoors: boolean;
  paint?(pen: Pen, wide: boolean, hour: Hour): void;
}

function radial(pen: Pen, x: number, y: number, radius: number, stops: readonly [number, string][]): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const [at, color] of stops) gradient.addColorStop(at, color);
  pen.fillStyle = gradient;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** A tower with an onion dome and lit windows, from its top down to the clouds. */
function tower(pen: Pen, x: number, top: number, half: number, [glow, near, , , stone]: Hour): void {
  const shade = pen.createLinearGradient(x - half * 1.5, 0, x + half * 1.5, 0);
  shade.addColorStop(x > 0 ? 0 : 1, near);
  shade.addColorStop(x > 0 ? 0.55 : 0.45, stone);
  pen.fillStyle = shade;
  pen.fillRect(x - half, top, 2 * half, 2);
  pen.fillRect(x - half * 1.25, top, 2.5 * half, half * 0.35);
  pen.beginPath();
  pen.moveTo(x - half, top);
  pen.bezierCurveTo(x - half * 2.2, top - half * 1.7, x - half * 0.1, top - half * 1.9, x, top - half * 3.6);
  pen.bezierCurveTo(x + half * 0.1, top - half * 1.9, x + half * 2.2, top - half * 1.7, x + half, top);
  pen.fill();
  pen.fillStyle = glow;
  for (let floor = 0; floor < 4; floor++) {
    pen.beginPath();
    pen.roundRect(x - half * 0.25, top + half * (1 + floor * 2.2), half * 0.5, half * 1.1, [half, half, 0, 0]);
    pen.fill();
  }
}

function clouds(pen: Pen, random: Random, y: number, size: number, [glow, near, far]: Hour): void {
  for (let x = -1; x < 1.1; x += size * 0.8) {
    const radius = size * (0.7 + 0.6 * random.fraction());
    const middle = y + size * random.fraction() - 0.5 * x * x;
    const shade = pen.createLinearGradient(0, middle - radius, 0, middle + radius);
    for (const [stop, color] of [glow, near, far].entries()) shade.addColorStop(stop / 2, color);
    pen.fillStyle = shade;
    pen.beginPath();
    pen.arc(x, middle, radius, 0, 7);
    pen.rect(x - radius, middle, 2 * radius, 1);
    pen.fill();
  }
}

function skyline(pen: Pen, hour: Hour): void {
  const random = new Random(7);
  for (const [opacity, half, rise] of [
    [0.35, 0.022, 0.06],
    [1, 0.034, 0],
  ]) {
    pen.globalAlpha = opacity;
    for (let x = half * 3.4 * Math.sign(rise); x < 1; x += half * 3.9 + rise) {
      const top = 0.66 - rise - 0.85 * x * x + 0.09 * random.fraction();
      for (const side of [-1, 1]) tower(pen, side * x, top, half * (0.8 + 0.7 * x), hour);
    }
  }
  clouds(pen, random, 0.81, 0.06, hour);
  clouds(pen, random, 0.9, 0.085, hour);
}

/** A square picture, of which a portrait screen shows the middle column and a landscape one the middle row. */
export const paintSky = (hour: Hour, room: Room | undefined, wide: boolean): CanvasTexture =>
  paintedTexture(1024, 1, (pen) => {
    const [glow, near, far, edge] = hour;
    radial(pen, 0, 0, 1.42, [
      [0.14, glow],
      [0.33, near],
      [0.52, far],
      [0.78, edge],
    ]);
    pen.fillStyle = '#ffffff14';
    for (let ray = 0; ray < 18; ray++) {
      pen.beginPath();
      pen.moveTo(0, 0);
      pen.arc(0, 0, 2, (ray * Math.PI) / 9, (ray * Math.PI) / 9 + 0.15);
      pen.fill();
    }
    if (room?.outdoors) skyline(pen, hour);
    room?.paint?.(pen, wide, hour);
  });
