import type { PropLook } from '@puzzle/match3-view';
import { dome, limb, model, QUARTER, sculpt, swell } from './sculpt';

const BLADES = [
  [0xffffff, 0x10d8ff, 0x10d8ff],
  [0xffffff, 0xffffff, 0xffffff],
];

const blade = limb([0, 0, 0], [0.06, 0.28, 0], [0, 0.54, 0], (along) => 0.15 * swell(along ** 1.6) ** 0.6, 0.3);

/** The propeller of a party hat, in colours that no fruit has. */
export const rotor: PropLook = {
  color: 0x60e8ff,
  model: model((parts) => {
    for (let quarter = 0; quarter < 4; quarter++)
      sculpt(parts, blade, [6, 6], BLADES[quarter % 2], { turn: [0, 0, quarter * QUARTER] });
    sculpt(parts, dome, [8, 3], [0xffa010, 0xffe040], { at: [0, 0, 0.03], scale: 0.11 });
  }),
};
