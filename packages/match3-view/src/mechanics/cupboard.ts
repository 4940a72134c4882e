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
/** The most that it shows. Its plaque counts any more. */
const IN_VIEW = 18;

type Slot = readonly [right: number, up: number, z: number, size: number];

const middleOf = (corner: Place): Place => beside(corner, 0.5, -0.5);

/** Where an item stands among `items`, which share two shelves evenly and close up as there are fewer. */
function slotOf(index: number, items: number): Slot {
  const shown = Math.min(items, IN_VIEW);
  const [shelf, position] = [index % 2, index >> 1];
  const onShelf = Math.ceil((shown - shelf) / 2);
  const pitch = Math.min(0.54, 1.25 / Math.max(1, onShelf - 1));
  // On a full shelf, every other one stands behind.
  const back = onShelf > 4 ? position % 2 : 0;
  const size = Math.min(0.66, 0.72 - 0.035 * onShelf);
  return [(position - (onShelf - 1) / 2) * pitch, shelf * 0.8 - 0.8 + size / 2 + 0.15 * back, 0.04 - 0.26 * back, size];
}

/** `age` is that of the last taking, for which the doors swing open and shut. */
function drawCupboard(pen: Pen, at: Place, items: number, age: number, size: number): void {
  const open = Math.min(Ease.backOut(Math.min(1, age * 4)), 3 * (1 - age));
  const part = (right: number, up: number): Place => beside(at, right * size, up * size);
  pen.model('cupboard', at, { size });
  for (const side of [-1, 1]) {
    const turn = [0, side * open * 2.2, side > 0 ? Math.PI : 0] as const;
    pen.model('cupboardDoor', part(side * HINGE, -0.06), { size, turn, z: 0.3 * size });
  }
  for (let item = 0; item < Math.min(items, IN_VIEW); item++) {
    const before = slotOf(item, items + 1);
    const [right, up, z, height] = slotOf(item, items).map(
      (to, axis) => to + (before[axis] - to) * (1 - Ease.cubicInOut(age)),
    );
    const turn = 0.12 * open * Math.sin(open * 9 + item * 2);
    pen.model('cupboardItem', part(right, up), { size: height * size, z, turn });
  }
  if (items) drawNumber(pen, items, part(0, 0.8), 0.3 * size, 0.52 * size, WHITE);
}

/** The item jumps out of its place and flies up toward the goals. */
function drawTaken(pen: Pen, middle: Place, index: number, age: number): void {
  const [right, up] = slotOf(index % IN_VIEW, index + 1);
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
      const jolt = 0.06 * Math.sin(age * 14) * (1 - age) ** 2;
      drawCupboard(pen, middleOf(corner), corner.state, age, (1 + corner.size) / 2 + jolt);
    }
  },

  drawGoal: (pen, at, size, z) => pen.model('cupboardItem', at, { size, z }),

  react(event, cues) {
    if (event.type !== 'taken') return;
    const middle = middleOf(event.at);
    cues.sound('cupboard', event.left);
    cues.pulse(`cupboard ${keyOf(event.at)}`, TAKE_MS);
    cues.play(TAKE_MS, (age, pen) => drawTaken(pen, middle, event.left, age));
    if (event.left) return;
    cues.play(380, (age, pen) => drawCupboard(pen, middle, 0, age / 2, 1 - Ease.backIn(age)));
    for (const right of [-0.5, 0.5]) cues.burst(beside(middle, right, 0), cues.colorOf('cupboard'), 2.5);
    cues.ring(middle, 2, cues.colorOf('cupboardDoor'));
    cues.shake(0.08);
  },

  describe: (name, items) => plural(items, { one: `${name} with # item`, other: `${name} with # items` }),
};
