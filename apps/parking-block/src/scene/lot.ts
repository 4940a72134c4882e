import { BOARD_REACH, type Exit } from '@puzzle/slide-view';
import type { ModelBuilder } from '@puzzle/three-kit';
import type { Place } from './place';
import { booth } from './props';

const KERB = 0.2;
export const ROAD_WHITE = 0xf6f4ee;
/** Further than any screen shows. */
export const FAR = 80;

function kerbs(model: ModelBuilder, exit: Exit, stripe: number): void {
  const middle = BOARD_REACH + KERB / 2 + 0.02;
  const run = (from: number, to: number, place: (along: number, length: number, color: number) => void): void => {
    const stones = Math.max(1, Math.round((to - from) / 0.64));
    const length = (to - from) / stones;
    for (let stone = 0; stone < stones; stone++) {
      place(from + (stone + 0.5) * length, length - 0.015, stone % 2 ? stripe : ROAD_WHITE);
    }
  };
  const across = (z: number) => (x: number, length: number, color: number) =>
    model.box([length, 0.2, KERB], color, { at: [x, 0, z], taper: [0.95, 0.65], flat: true });
  const down = (x: number) => (z: number, length: number, color: number) =>
    model.box([KERB, 0.2, length], color, { at: [x, 0, z], taper: [0.65, 0.95], flat: true });
  const outer = middle + KERB / 2;
  const inner = middle - KERB / 2;
  run(-outer, outer, across(-middle));
  run(-outer, outer, across(middle));
  run(-inner, inner, down(-middle));
  run(-inner, exit.z - exit.width / 2, down(middle));
  run(exit.z + exit.width / 2, inner, down(middle));
}

/** What every place has: the kerbs, the booth and the road out. */
export function buildLot(model: ModelBuilder, { asphalt, kerb }: Place, exit: Exit): void {
  model.box([FAR / 2, 0.01, exit.width + 0.1], asphalt, { at: [BOARD_REACH + FAR / 4, -0.012, exit.z] });
  for (const side of [-1, 1]) {
    const z = exit.z + side * (exit.width / 2 + 0.11);
    model.box([FAR / 2, 0.06, 0.12], ROAD_WHITE, { at: [BOARD_REACH + KERB + FAR / 4, 0, z] });
  }
  kerbs(model, exit, kerb);
  model.group({ at: [3.62, 0, exit.z - exit.width / 2 - 0.78] }, () => booth(model));
  model.box([0.22, 0.46, 0.22], 0xffb81f, { at: [3.42, 0, exit.z - exit.width / 2 - 0.16], round: 0.04 });
}
