import type { BufferGeometry } from 'three';
import { TorusGeometry } from 'three';
import { dome, model, sculpt } from './sculpt';

/** Stands on the origin. Its rings take the colour of each copy. */
export const speaker = (): BufferGeometry =>
  model((parts) => {
    parts.box([1.2, 1.75, 0.8], 0x2a2490, { round: 0.12 });
    parts.box([1.02, 1.57, 0.1], 0x100c44, { at: [0, 0.09, 0.37] });
    for (const [y, radius] of [
      [0.6, 0.4],
      [1.33, 0.21],
    ]) {
      const at = [0, y, 0.43] as const;
      parts.add(new TorusGeometry(radius, 0.045, 4, 20), 0xffffff, { at, paint: true });
      sculpt(parts, dome, [14, 1], [0x3c38a8, 0x04041c], { at, scale: [radius, radius, 0.02] });
      sculpt(parts, dome, [10, 2], [0x282470, 0x7074e0], { at, scale: radius * 0.38 });
    }
  });
