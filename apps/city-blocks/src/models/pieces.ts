import { WANDERER_TURN } from '@puzzle/merge-view';
import { TorusGeometry } from 'three';
import { type Mason, PAINT } from './mason';

const { cream, white, wood, dark, red, gold, paleGold, deepGold } = PAINT;
/** Turns a model that is built along X to show the camera its side. */
const SIDE_ON = [0, 0.4, 0] as const;

/** It faces +Z. */
function goatAhead(model: Mason): void {
  const [coat, horn] = [0x4a3028, 0xf0b95a];
  model.block([0.32, 0.28, 0.54], white, [0, 0.2, -0.08]);
  model.block([0.335, 0.2, 0.22], coat, [0, 0.29, -0.17]);
  model.box([0.07, 0.16, 0.06], coat, { at: [0, 0.42, -0.34], turn: [-0.6, 0, 0] });
  model.block([0.25, 0.08, 0.22], red, [0, 0.43, 0.14]);
  model.block([0.08, 0.09, 0.06], gold, [0, 0.35, 0.24]);
  model.block([0.26, 0.23, 0.25], white, [0, 0.51, 0.19]);
  model.block([0.17, 0.13, 0.13], cream, [0, 0.51, 0.37]);
  model.block([0.09, 0.05, 0.04], 0xf07f8c, [0, 0.6, 0.425]);
  model.box([0.03, 0.14, 0.03], coat, { at: [0, 0.37, 0.39], taper: [3, 3] });
  for (const side of [-1, 1]) {
    for (const z of [-0.28, 0.11]) model.block([0.085, 0.21, 0.085], coat, [side * 0.11, 0, z]);
    model.block([0.05, 0.06, 0.06], dark, [side * 0.11, 0.64, 0.29]);
    model.block([0.14, 0.05, 0.08], coat, [side * 0.19, 0.64, 0.13]);
    model.box([0.07, 0.17, 0.07], horn, { at: [side * 0.075, 0.72, 0.18], turn: [-0.3, 0, 0] });
    model.box([0.07, 0.2, 0.07], horn, { at: [side * 0.075, 0.86, 0.15], turn: [-1.5, 0, 0], taper: [0.3, 0.3] });
  }
}

export function goat(model: Mason): void {
  model.group({ turn: [0, WANDERER_TURN, 0], scale: 1.05 }, () => goatAhead(model));
}

export function lamp(model: Mason): void {
  model.box([0.68, 0.09, 0.68], 0x7a35c9, { taper: [0.9, 0.9] });
  model.allRound(() => model.block([0.09, 0.07, 0.09], gold, [0.34, 0, 0.34]));
  model.group({ at: [0, 0.09, 0], turn: SIDE_ON }, () => {
    model.drum([0.16, 0.05, 0.13], deepGold);
    model.drum([0.08, 0.26, 0.17], deepGold, [0, 0.11, 0]);
    model.drum([0.26, 0.13, 0.13], gold, [0, 0.28, 0]);
    model.drum([0.12, 0.02, 0.12], paleGold, [0, 0.41, 0]);
    model.block([0.07, 0.07, 0.07], red, [0, 0.51, 0]);
    model.box([0.17, 0.44, 0.16], gold, { at: [0.14, 0.23, 0], turn: [0, 0, -0.95], taper: [0.4, 0.4] });
    model.add(new TorusGeometry(0.12, 0.035, 4, 8), gold, { at: [-0.33, 0.36, 0] });
    for (const [size, x, y] of [
      [0.05, 0.5, 0.6],
      [0.08, 0.43, 0.75],
      [0.12, 0.28, 0.9],
    ])
      model.ball(size, 0x6fe3ff, { at: [x, y, 0], detail: 0 });
  });
}

export function wreckingBall(model: Mason): void {
  model.ball(0.35, 0x394052, { at: [0, 0.37, 0], flat: true });
  model.group({ turn: SIDE_ON }, () => {
    model.drum([0.36, 0.345, 0.11], gold, [0, 0.36, 0], 10);
    model.drum([0.11, 0.09, 0.08], 0x8c96ab, [0, 0.69, 0], 6);
    for (let link = 0; link < 3; link++)
      model.add(new TorusGeometry(0.08, 0.03, 4, 6), 0x77819a, {
        at: [0, 0.84 + link * 0.16, 0],
        turn: [0, link * 1.4, Math.PI / 2],
      });
    model.block([0.24, 0.14, 0.14], red, [0, 1.22, 0]);
  });
}

export function rubble(model: Mason): void {
  const [brick, stone] = [0xb4573c, 0x8d8078];
  model.drum([0.44, 0.16, 0.16], 0x75655c, [0, 0, 0], 7);
  for (const [step, height] of [0.44, 0.31, 0.18].entries())
    model.block([0.17, height, 0.11], step % 2 ? 0xc96a48 : brick, [-0.27 + step * 0.17, 0, -0.28]);
  model.block([0.11, 0.27, 0.2], brick, [-0.3, 0, -0.13]);
  for (let index = 0; index < 7; index++) {
    const [angle, reach] = [index * 2.4, 0.08 + index * 0.04];
    model.box([0.19, 0.11, 0.12], [stone, brick, 0xd9c7b0][index % 3], {
      at: [reach * Math.sin(angle) + 0.03, 0.16 - index * 0.024, reach * Math.cos(angle) + 0.05],
      turn: [0.3, angle, 0.2],
    });
  }
  model.box([0.07, 0.6, 0.04], wood, { at: [0.32, 0.04, -0.2], turn: [0.9, 0, 0.7] });
}

/** A loading yard, with its shed along the far sides. */
export function depot(model: Mason): void {
  const timber = 0xd99a55;
  model.block([1.1, 0.1, 1.1], 0x9a6234, [-0.05, -0.11, -0.05]);
  for (let plank = 0; plank < 5; plank++) model.block([0.19, 0.02, 1.06], timber, [plank * 0.215 - 0.48, -0.02, -0.05]);
  model.block([1.1, 0.62, 0.1], 0xb97a45, [-0.05, 0, -0.55]);
  model.pane([0.5, 0.44], wood, [0, 0, -0.5]);
  for (let stripe = 0; stripe < 5; stripe++)
    model.box([0.23, 0.05, 0.34], stripe % 2 ? white : 0x1aa59a, {
      at: [stripe * 0.23 - 0.51, 0.6, -0.48],
      turn: [0.35, 0, 0],
    });
  model.block([0.22, 0.22, 0.22], 0xf0c27a, [-0.48, 0, 0.36]);
  model.block([0.2, 0.36, 0.24], 0xc9713f, [-0.49, 0, 0.1]);
}
