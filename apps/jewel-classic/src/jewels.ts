import { msg } from '@lingui/core/macro';
import { clipped, cutStone, type GemLook, type Outline, polygon } from '@puzzle/match3-view';

const EIGHTH = Math.PI / 4;

const TRILLION: Outline = clipped(polygon(3, 1.22, 1.2), 0.11).map(([x, y]) => [x, y - 0.1]);
const PEAR: Outline = [
  [0, 0.47],
  [-0.18, 0.26],
  [-0.34, 0],
  [-0.36, -0.2],
  [-0.24, -0.38],
  [0, -0.45],
  [0.24, -0.38],
  [0.36, -0.2],
  [0.34, 0],
  [0.18, 0.26],
];

const jewel = (name: GemLook['name'], ...[outline, cut, color, folds]: Parameters<typeof cutStone>): GemLook => ({
  name,
  color,
  model: cutStone(outline, cut, color, folds),
});

/** Each has its own outline, so that none is known by colour alone. */
export const jewels: readonly GemLook[] = [
  jewel(msg`Ruby`, polygon(10, 0.88), 'brilliant', 0xff1238, 10),
  jewel(msg`Sapphire`, clipped(polygon(4, 1.1, 1.1, EIGHTH), 0.14), 'step', 0x1478ff, 8),
  jewel(msg`Emerald`, polygon(6, 0.9, 0.92), 'step', 0x0fdc5a, 6),
  jewel(msg`Topaz`, TRILLION, 'step', 0xffdc12, 6),
  jewel(msg`Amethyst`, clipped(polygon(4, 0.94, 1.04), 0.07), 'step', 0xc434ff, 8),
  jewel(msg`Amber`, PEAR, 'brilliant', 0xff8410, 7),
];
