import type { Random } from '@puzzle/three-kit/rules';
import { Color } from 'three';
import type { District } from './districts';
import { TILE_REACH as REACH } from './place';

type Pen = CanvasRenderingContext2D;

function mownStripes(pen: Pen): void {
  for (let stripe = -2; stripe < 6; stripe++) {
    const x = stripe * 1.5 - 2 * REACH;
    pen.beginPath();
    pen.moveTo(x, REACH);
    pen.lineTo(x + 2 * REACH, -REACH);
    pen.lineTo(x + 2 * REACH + 0.75, -REACH);
    pen.lineTo(x + 0.75, REACH);
    pen.fill();
  }
}

/** Grass, or rippled sand or snow. */
export function paintLawn(pen: Pen, random: Random, { ground, snow, tree }: District): void {
  const anywhere = (): number => (random.fraction() * 2 - 1) * (REACH - 0.3);
  const tone = (lightness: number): string => new Color(ground).offsetHSL(-lightness / 5, 0, lightness).getStyle();
  const bare = snow || tree === 'palm';
  pen.fillStyle = tone(0.045);
  if (!bare) mownStripes(pen);
  Object.assign(pen, { lineWidth: 0.028, lineCap: 'round', lineJoin: 'round' });
  for (let mark = 0; mark < (bare ? 70 : 190); mark++) {
    const [x, z] = [anywhere(), anywhere()];
    pen.strokeStyle = tone(mark % 3 ? -0.09 : 0.12);
    pen.beginPath();
    if (bare) pen.ellipse(x, z, 0.26, 0.07, 0, 3.5, 5.9);
    else {
      for (const lean of [-0.06, 0, 0.06]) {
        pen.moveTo(x + lean / 2, z);
        pen.lineTo(x + lean, z - 0.11 + Math.abs(lean) / 2);
      }
    }
    pen.stroke();
  }
}
