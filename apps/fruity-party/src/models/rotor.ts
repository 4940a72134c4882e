import type { PropLook } from '@puzzle/match3-view';
import { SphereGeometry } from 'three';
import { limb, model, QUARTER, sculpt, swell } from './sculpt';

const WHITE = 0xffffff;
const AQUA = 0x10c8ff;
const BLUE = 0x1868ff;

const blade = limb([0, 0, 0], [0.1, 0.28, 0], [0, 0.56, 0], (along) => 0.11 * swell(along ** 2) ** 0.5, 0.4);

/** A beanie with a propeller, in colours that no fruit has. */
export const rotor: PropLook = {
  color: 0x60e8ff,
  model: model((parts) => {
    for (let third = 0; third < 3; third++)
      sculpt(parts, blade, [6, 6], [WHITE, WHITE, WHITE, AQUA, AQUA], { turn: [0, 0, (third * 4 * QUARTER) / 3] });
    parts.add(new SphereGeometry(0.22, 10, 3, 0, 4 * QUARTER, 0, QUARTER), BLUE, {
      at: [0, 0, -0.26],
      turn: [QUARTER, 0, 0],
      scale: [1, 0.8, 1],
    });
    parts.ball(0.08, 0xffc428, { at: [0, 0, 0.02] });
  }),
};
