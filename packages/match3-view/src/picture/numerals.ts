import type { Place } from '../rules-types';
import { beside, type Pen } from './pen';

/** Each digit is one line through points of a grid 4 wide and 8 high, written as an x and a y each. */
const DIGITS = [
  '103041473818070110',
  '162820',
  '0718384745010040',
  '07183847453424344341301001',
  '30380242',
  '480805354441301001',
  '4738180701103041443505',
  '08484710',
  '14050718384745341403011030414334',
  '0110304147381807041343',
];
const WEIGHT = 1.9;
const ADVANCE = 6.5;

/** A number in bold strokes, which need no font and no texture. Longer numbers are set smaller. */
export function drawNumber(pen: Pen, number: number, at: Place, height: number, z: number, color: number): void {
  const digits = [...String(number)];
  const unit = height / (8 + 2 * digits.length);
  for (const [index, digit] of digits.entries()) {
    const line = DIGITS[Number(digit)];
    const left = (index - (digits.length - 1) / 2) * ADVANCE - 2;
    for (let point = 0; point < line.length - 2; point += 2) {
      const [x, y, nextX, nextY] = [...line.slice(point, point + 4)].map(Number);
      const length = Math.hypot(nextX - x, nextY - y) + WEIGHT / 2;
      pen.model('stroke', beside(at, (left + (x + nextX) / 2) * unit, ((y + nextY) / 2 - 4) * unit), {
        z,
        color,
        size: [length * unit, WEIGHT * unit, 1],
        turn: Math.atan2(nextY - y, nextX - x),
      });
    }
  }
}
