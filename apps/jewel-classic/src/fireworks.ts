import type { Theme } from '@puzzle/match3-view';
import { ModelBuilder } from '@puzzle/three-kit';
import { type BufferGeometry, Color, OctahedronGeometry } from 'three';

const GOLD = 0xffb92e;
const PEARL = 0xfff4ec;
const SCARLET = 0xe81c48;
const QUARTER = Math.PI / 2;

/** Half of a double rocket: a striped tube, fins and a gold nose. */
function rocket(): BufferGeometry {
  const parts = new ModelBuilder();
  return parts
    .group({ turn: [0, 0, -QUARTER], at: [0, 0, 0.1] }, () => {
      parts.post([0.2, 0.2, 0.04], GOLD, { sides: 12 });
      for (const [stripe, color] of [PEARL, SCARLET, PEARL].entries())
        parts.post([0.17, 0.17, 0.07], color, { at: [0, 0.04 + stripe * 0.07, 0], sides: 12 });
      parts.post([0.25, 0.2, 0.05], GOLD, { at: [0, 0.24, 0], sides: 12 });
      parts.post([0.2, 0, 0.23], SCARLET, { at: [0, 0.29, 0], sides: 12 });
    })
    .build();
}

/** An enamelled firework shell with a gold star and a lit fuse. */
function shell(): BufferGeometry {
  const parts = new ModelBuilder();
  parts.group({ at: [-0.02, -0.04, 0.05], turn: [0, 0, -0.5] }, () => {
    parts.ball(0.39, 0x08a0b8, { detail: 2 });
    for (let ray = 0; ray < 5; ray++) {
      parts.group({ turn: [0, 0, (ray * 4 * QUARTER) / 5] }, () =>
        parts.post([0.11, 0, 0.29], GOLD, {
          at: [0, 0, 0.39],
          turn: [-0.25, 0, 0],
          scale: [1, 1, 0.6],
          sides: 4,
          flat: true,
        }),
      );
    }
    parts.post([0.13, 0.11, 0.1], GOLD, { at: [0, 0.35, 0] });
    parts.post([0.03, 0.03, 0.1], PEARL, { at: [0, 0.44, 0], sides: 5 });
    for (const turn of [0, QUARTER]) {
      const spark = { at: [0, 0.56, 0.05], turn: [0, 0, turn], scale: [1, 0.4, 0.3] } as const;
      parts.add(new OctahedronGeometry(0.18), new Color(0xffe070).multiplyScalar(2), spark);
    }
  });
  return parts.build();
}

/** The specials that have no colour, and go off at a tap. */
export const fireworks: Theme['props'] = {
  rocket: { color: 0xffc050, model: rocket() },
  shell: { color: 0x50e8ff, model: shell() },
};
