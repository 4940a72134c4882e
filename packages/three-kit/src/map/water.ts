import { darker, lighter, mix } from './colors';
import { GROUND_HEIGHT, spreadAt } from './road';
import type { Part } from './sketch';

/** Rippled water between two heights. */
export const water =
  (far: string, near: string, top = 0, bottom = GROUND_HEIGHT): Part =>
  (s) => {
    s.wash(s.band(top, bottom), far, mix(far, near, 0.6), near);
    for (const [index, color] of [darker(near, 0.25), lighter(far, 0.6)].entries()) {
      let ripples = '';
      s.scatter(Math.round((bottom - top) / 12) + 12 + index, top + 4, bottom - 4, (x, y, random) => {
        const width = (6 + random.below(12)) * spreadAt(y);
        ripples += `M${x - width} ${y}q${width / 2}-3 ${width} 0t${width} 0q${-width / 2} 6 ${-width} 2.4t${-width}-2.4z`;
      });
      s.flat(ripples, color, 0.5);
    }
  };
