import type { Theme } from '@puzzle/match3-view';
import type { ModelBuilder } from '@puzzle/three-kit';
import { Color, PlaneGeometry, RingGeometry, TorusGeometry } from 'three';
import { model, QUARTER } from './sculpt';

const RUBBER = 0x403c50;
/** White, which neither the dance tiles nor any fruit is. */
const LAMP = 0xffffff;
const NEON = new Color(LAMP).multiplyScalar(1.5);
const RAIL = 0.045;
/** From the middle of the belt to each rail. */
const HALF = 0.455;

function straight(parts: ModelBuilder): void {
  parts.add(new PlaneGeometry(1, 2 * HALF), RUBBER, { at: [0, 0, 0.02] });
  for (const y of [-HALF, HALF])
    parts.post([RAIL, RAIL, 1], NEON, { at: [0.5, y, 0.14], turn: [0, 0, QUARTER], sides: 6 });
}

/** A quarter of a ring round the cell's top left corner. */
function bend(parts: ModelBuilder): void {
  parts.group({ at: [-0.5, 0.5, 0], turn: [0, 0, -QUARTER] }, () => {
    parts.add(new RingGeometry(0.5 - HALF, 0.5 + HALF, 8, 1, 0, QUARTER), RUBBER, { at: [0, 0, 0.02] });
    parts.add(new TorusGeometry(0.5 + HALF, RAIL, 6, 8, QUARTER), NEON, { at: [0, 0, 0.14] });
    parts.ball(2 * RAIL, NEON, { at: [0, 0, 0.14], detail: 0 });
  });
}

/** A serving hatch under a striped awning. */
function hatch(parts: ModelBuilder): void {
  parts.box([0.14, 0.98, 0.7], 0x140c30, { at: [0.49, -0.49, -0.08] });
  for (let stripe = 0; stripe < 5; stripe++) {
    const color = new Color(stripe % 2 ? 0xffffff : 0xff3070).multiplyScalar(1.2);
    parts.box([0.2, 0.196, 0.12], color, { at: [0.48, stripe * 0.196 - 0.49, 0.33] });
    parts.post([0.098, 0.098, 0.1], color, {
      at: [0.39, stripe * 0.196 - 0.392, 0.28],
      turn: [QUARTER, 0, 0],
      scale: [0.6, 1, 1],
      sides: 8,
    });
  }
}

export const buffetBelt: Theme['props'] = {
  belt: { color: LAMP, model: model(straight) },
  beltBend: { color: LAMP, model: model(bend) },
  beltEnd: { color: LAMP, model: model(hatch) },
};
