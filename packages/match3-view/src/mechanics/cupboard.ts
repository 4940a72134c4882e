import { plural } from '@lingui/core/macro';
import { cupboard, type Taken } from '@puzzle/match3-core/mechanics';
import { Ease } from '@puzzle/three-kit';
import { drawNumber } from '../picture/numerals';
import { beside, keyOf, type Pen } from '../picture/pen';
import type { Place } from '../rules-types';
import type { MechanicView } from './mechanic-view';

const WHITE = 0xffffff;
const TAKE_MS = 900;
/** From its middle to each door's hinge. */
const HINGE = 0.88;
const IN_A_ROW = 6;
const IN_VIEW = 12;

const middleOf = (corner: Place): Place => beside(corner, 0.5, -0.5);

/** Items fill the fronts of two shelves from the middle out, and then stand behind. */
function slotOf(index: number): { right: number; up: number; z: number } {
  const isBehind = index % IN_VIEW >= IN_A_ROW;
  const across = [0, -1, 1][(index % IN_A_ROW) >> 1];
  return {
    right: isBehind ? across * 0.5 + 0.22 : across * 0.54,
    up: (index % 2 ? 0.33 : -0.47) + (isBehind ? 0.08 : 0),
    z: isBehind ? -0.2 : 0.02,
  };
}

/** `open` is from 0 to 1. */
function drawCupboard(pen: Pen, at: Place, items: number, open: number, size: number): void {
  const part = (right: number, up: number): Place => beside(at, right * size, up * size);
  pen.model('cupboard', at, { size });
  for (const side of [-1, 1]) {
    const turn = [0, side * open * 2.2, side > 0 ? Math.PI : 0] as const;
    pen.model('cupboardDoor', part(side * HINGE, -0.06), { size, turn, z: 0.3 * size });
  }
  for (let item = 0; item < Math.min(items, IN_VIEW); item++) {
    const { right, up, z } = slotOf(item);
    const turn = 0.12 * open * Math.sin(open * 9 + item * 2);
    pen.model('cupboardItem', part(right, up), { size: 0.66 * size, z, turn });
  }
  if (items) drawNumber(pen, items, part(0, 0.8), 0.3 * size, 0.52 * size, WHITE);
}

/** The item jumps out of its place and flies up toward the goals. */
function drawTaken(pen: Pen, middle: Place, index: number, age: number): void {
  const { right, up } = slotOf(index);
  const out = Ease.backOut(Math.min(1, age * 3));
  const at = beside(middle, right, up + 0.3 * out + 7 * age ** 5);
  const size = (0.66 + 0.7 * out) * Math.min(1, 6 * (1 - age));
  pen.light('rays', at, 1.7 * size, pen.colorOf('cupboardItem'), 0.9, { turn: age * 3, z: 0.9 });
  pen.model('cupboardItem', at, { size, z: 1.5 * out, turn: 0.3 * Math.sin(age * 11) });
}

/**
 * `cupboard` is two cells wide, with two shelves and a plaque at the top for its count. `cupboardDoor` runs from its
 * hinge to +X, and looks the same upside down. `cupboardItem` is one cell high.
 */
export const cupboardView: MechanicView<number, Taken> = {
  rules: cupboard,
  props: ['cupboard', 'cupboardDoor', 'cupboardItem'],
  samples: [6, 3, 9, 12],
  span: 2,
  holds: { taken: 260 },

  draw(pen, all) {
    const covered = new Set<string>();
    for (const corner of all) {
      if (covered.has(keyOf(corner))) continue;
      for (const part of [1, 2, 3]) covered.add(keyOf(beside(corner, part & 1, -(part >> 1))));
      const age = pen.ageOf(`cupboard ${keyOf(corner)}`);
      const open = Math.min(Ease.backOut(Math.min(1, age * 4)), 3 * (1 - age));
      const jolt = 0.06 * Math.sin(age * 14) * (1 - age) ** 2;
      drawCupboard(pen, middleOf(corner), corner.state, open, (1 + corner.size) / 2 + jolt);
    }
  },

  drawGoal: (pen, at) => pen.model('cupboardItem', at),

  react(event, cues) {
    if (event.type !== 'taken') return;
    const middle = middleOf(event.at);
    cues.sound('cupboard', event.left);
    cues.pulse(`cupboard ${keyOf(event.at)}`, TAKE_MS);
    cues.play(TAKE_MS, (age, pen) => drawTaken(pen, middle, event.left, age));
    if (event.left) return;
    cues.play(380, (age, pen) => drawCupboard(pen, middle, 0, Math.min(1, age * 3), 1 - Ease.backIn(age)));
    for (const right of [-0.5, 0.5]) cues.burst(beside(middle, right, 0), cues.colorOf('cupboard'), 2.5);
    cues.ring(middle, 2, cues.colorOf('cupboardDoor'));
    cues.shake(0.08);
  },

  describe: (name, items) => plural(items, { one: `${name} with # item`, other: `${name} with # items` }),
};
