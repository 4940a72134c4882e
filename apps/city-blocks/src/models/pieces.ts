import { WANDERER_TURN } from '@puzzle/merge-view';
import { TorusGeometry } from 'three';
import { type Mason, PAINT } from './mason';

const { white, wood, dark, red, gold, paleGold, deepGold } = PAINT;
/** Turns a model that is built along X to show the camera its side. */
const SIDE_ON = [0, 0.4, 0] as const;

/** It faces +Z. */
function goatAhead(model: Mason): void {
  // A white coat would be lost on the pale tiles.
  const [coat, horn] = [0x4c4658, 0xf4b040];
  model.block([0.3, 0.28, 0.5], coat, [0, 0.26, -0.1]);
  model.box([0.08, 0.17, 0.07], white, { at: [0, 0.48, -0.33], turn: [-0.6, 0, 0] });
  model.block([0.2, 0.16, 0.18], white, [0, 0.38, 0.13]);
  model.block([0.24, 0.07, 0.22], red, [0, 0.51, 0.13]);
  model.block([0.08, 0.09, 0.06], gold, [0, 0.43, 0.25]);
  // Its nose is up, so that the camera sees its face.
  model.group({ at: [0, 0.58, 0.15], turn: [-0.35, 0, 0] }, () => {
    model.block([0.27, 0.25, 0.25], white);
    model.block([0.18, 0.13, 0.14], white, [0, 0, 0.19]);
    model.block([0.1, 0.06, 0.04], 0xf07f8c, [0, 0.08, 0.25]);
    model.box([0.03, 0.16, 0.03], coat, { at: [0, -0.16, 0.2], taper: [3, 3] });
    for (const side of [-1, 1]) {
      model.block([0.065, 0.075, 0.07], dark, [side * 0.108, 0.145, 0.096]);
      model.block([0.14, 0.05, 0.09], coat, [side * 0.2, 0.14, -0.06]);
      model.box([0.065, 0.17, 0.065], horn, { at: [side * 0.075, 0.24, -0.04], turn: [0, 0, -side * 0.15] });
      model.box([0.065, 0.17, 0.065], horn, { at: [side * 0.1, 0.38, -0.03], turn: [-1.3, 0, 0], taper: [0.3, 0.3] });
    }
  });
  for (const x of [-0.1, 0.1]) {
    for (const z of [-0.29, 0.08]) {
      model.block([0.08, 0.2, 0.08], coat, [x, 0.07, z]);
      model.block([0.085, 0.07, 0.085], dark, [x, 0, z]);
    }
  }
}

export function goat(model: Mason): void {
  model.group({ turn: [0, WANDERER_TURN, 0], scale: 1.12 }, () => goatAhead(model));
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
  model.group({ at: [0, 0.38, 0], turn: SIDE_ON }, () =>
    // It leans away, so that the camera sees the length of its chain.
    model.group({ turn: [-0.7, 0, -0.3] }, () => {
      model.ball(0.38, 0x56607c, { flat: true });
      model.allRound(() => model.box([0.13, 0.14, 0.02], dark, { at: [0, -0.07, 0.38] }), [0, 0, 0], 8);
      model.drum([0.39, 0.39, 0.13], gold, [0, -0.065, 0], 16);
      model.drum([0.12, 0.09, 0.08], 0x8c96ab, [0, 0.34, 0], 6);
      for (let link = 0; link < 3; link++) {
        const turn = [0, (link * Math.PI) / 2, Math.PI / 2] as const;
        model.add(new TorusGeometry(0.09, 0.032, 4, 6), 0x77819a, { at: [0, 0.5 + link * 0.15, 0], turn });
      }
    }),
  );
}

export function rubble(model: Mason): void {
  const [brick, stone] = [0xc4603c, 0x9a949c];
  model.drum([0.42, 0.16, 0.16], 0xa08c7c, [0, 0, 0], 7);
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
