import type { MapArt, Part } from '@puzzle/three-kit/map';
import { block } from './blocks';
import { scenes } from './scenes';
import { finished, steps } from './steps';

/** A bank of square clouds. */
const border: Part = (s) => {
  for (const [row, color] of ['#e4e4fa', '#f4f0fc', '#fffaf2'].entries()) {
    s.scatter(9 + row, row * 16 - 8, row * 16 + 8, (x, y, random) =>
      s.put(() => block(s, color, [30 + random.below(14), 13, 26 + random.below(10)]), x, y),
    );
  }
};

export const art: MapArt = { scenes, border, steps, finished, dusk: 0 };
