import { Ease } from '@puzzle/three-kit';
import { arc } from '../board/routes';
import type { Color, EventOf, Place, Special } from '../rules-types';
import { pieceOf } from './draw-thing';
import { beside, type Pen } from './pen';

const WHITE = 0xffffff;
const FLAME = 0xffa030;
const TRAIL = 7;

/** A propeller on its way, with what it carries slung under it, and a ring that closes on its target. */
export function drawFlight(pen: Pen, flight: EventOf<'flew'>, color: Color | null, middle: Place, age: number): void {
  const { from, to, carrying } = flight;
  const ink = pen.colorOf(color ?? 'rotor');
  // It bends toward the middle, to stay on the screen, and further on a short trip, so that every flight is seen.
  const [rows, cols] = [to.row - from.row, to.col - from.col];
  const side = (middle.col - from.col) * rows - (middle.row - from.row) * cols < 0 ? -1 : 1;
  const bend = side * (0.15 + 0.6 / (1 + Math.hypot(rows, cols)));
  const route = (time: number): Place => arc(flight, 0, bend)(Ease.cubicInOut(Math.max(0, time)));
  const at = route(age);
  const size = 1 + 0.5 * Math.sin(Math.PI * age) ** 0.6;
  const turn = (route(age - 0.08).col - at.col) * 0.5;
  const put = (special: Special, place: Place, scale: number, z: number): void => {
    const piece = pieceOf(color ? { kind: special, color } : { kind: `tap-${special}` });
    if (piece) pen.piece(piece, place, { size: scale, turn, z });
  };
  // A shadow lifts it clear of the pieces that it passes over.
  pen.light('shadow', beside(at, 0, carrying ? -0.35 : 0), 2.1 * size, 0x05020f, 0.85, { z: 0.55, solid: true });
  put('propeller', at, size, 1.6);
  if (carrying) put(carrying, beside(at, turn * 0.7, -0.7 * size * Math.min(1, 5 * (1 - age))), size * 0.75, 1);
  pen.light('ring', beside(at, 0, 0.36 * size), 1.2 * size, WHITE, 0.7, { height: 0.54 * size });
  for (let puff = 1; puff < TRAIL; puff++)
    pen.light('glow', route(age - puff * 0.03), 1.3 - puff / TRAIL, ink, 1 - puff / TRAIL, { z: 0.6 });
  pen.light('ring', to, 2.2 - 1.1 * Ease.cubicOut(age), WHITE, Math.min(1, 3 * age));
  pen.light('frame', to, 1.1, ink, age);
}

/** One half of a line clearer that has no colour, `reach` cells from where it stood. */
export function drawRocket(pen: Pen, from: Place, turn: number, reach: number): void {
  const along = (cells: number): Place => beside(from, Math.cos(turn) * cells, Math.sin(turn) * cells);
  pen.model('rocket', along(reach), { turn, size: 1.9, z: 0.8 });
  pen.light('glow', along(reach - 0.7), 2, FLAME, 1, { turn, height: 0.9 });
}
