// What moves about the city and its scenery. Each goes toward +Z.
import { SURFACE } from '@puzzle/merge-view';
import { BoxGeometry } from 'three';
import { type Mason, PAINT } from './mason';

const { cream, white, wood, dark, red, gold } = PAINT;
const TEAL = 0x1aa59a;

export function car(model: Mason): void {
  model.surface(SURFACE.bodywork, new BoxGeometry(0.125, 0.08, 0.27), white, { at: [0, 0.05, 0] });
  model.block([0.11, 0.05, 0.16], 0x24324e, [0, 0.09, -0.01]);
  model.surface(SURFACE.bodywork, new BoxGeometry(0.115, 0.02, 0.11), white, { at: [0, 0.145, -0.02] });
  model.lantern([0.11, 0.04, 0.02], cream, [0, 0.04, 0.135]);
}

/** Its legs are drawn apart, so that they can swing. */
export function camel(model: Mason): void {
  const hide = 0xc98d4e;
  model.block([0.2, 0.2, 0.5], hide, [0, 0.28, 0]);
  model.block([0.23, 0.2, 0.24], red, [0, 0.36, -0.02]);
  model.block([0.15, 0.08, 0.14], TEAL, [0, 0.56, -0.02]);
  model.block([0.1, 0.36, 0.1], hide, [0, 0.34, 0.28]);
  model.block([0.11, 0.1, 0.2], 0xdba566, [0, 0.66, 0.34]);
}

/** It hangs from the origin. */
export function camelLeg(model: Mason): void {
  model.block([0.06, 0.32, 0.06], 0xa8703e, [0, -0.32, 0]);
}

export function boat(model: Mason): void {
  model.box([0.16, 0.12, 0.5], red, { taper: [1.7, 1.45] });
  model.block([0.2, 0.01, 0.62], 0xe8b878, [0, 0.12, 0]);
  model.block([0.03, 0.8, 0.03], wood, [0, 0.12, 0.05]);
  model.box([0.03, 0.68, 0.4], white, { at: [0, 0.2, -0.16], turn: [0.26, 0, 0], taper: [1, 0.05] });
  model.box([0.03, 0.5, 0.22], gold, { at: [0, 0.2, 0.22], turn: [-0.26, 0, 0], taper: [1, 0.05] });
  model.lantern([0.06, 0.06, 0.06], cream, [0, 0.14, -0.32]);
}

/** A gull, whose wings bend. To beat them, scale its height. */
export function bird(model: Mason): void {
  model.block([0.045, 0.03, 0.11], white, [0, 0, -0.01]);
  for (const side of [-1, 1]) {
    model.box([0.02, 0.15, 0.07], white, { turn: [0.3, 0, side * 0.9] });
    model.box([0.02, 0.16, 0.07], 0xb8c4d4, {
      at: [-side * 0.11, 0.09, 0.03],
      turn: [0, -side * 0.4, side * 1.9],
      taper: [1, 0.2],
    });
  }
}

export function balloon(model: Mason): void {
  const profile = [0.08, 0.26, 0.38, 0.38, 0.27, 0.08];
  for (let course = 1; course < profile.length; course++) {
    const y = 0.16 + 0.17 * course;
    model.drum([profile[course - 1], profile[course], 0.17], [gold, red, cream][course % 3], [0, y, 0], 10);
  }
  model.block([0.16, 0.12, 0.16], wood, [0, -0.2, 0]);
  model.block([0.02, 0.45, 0.02], dark, [0, -0.1, 0]);
}

/** A windmill's. They turn about Z. */
export function sails(model: Mason): void {
  for (let sail = 0; sail < 4; sail++) {
    model.group({ turn: [0, 0, (sail * Math.PI) / 2] }, () => {
      model.box([0.04, 0.6, 0.04], wood);
      model.box([0.15, 0.42, 0.02], white, { at: [0.09, 0.18, 0] });
    });
  }
}
