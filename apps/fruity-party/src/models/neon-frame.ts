import type { BoardStyle } from '@puzzle/match3-view';
import { Color, PlaneGeometry } from 'three';
import { QUARTER } from './sculpt';

/** Brighter than white, so that it seems lit from within. */
const neon = (color: number): Color => new Color(color).multiplyScalar(1.7);

/** From the outside in, each lying on the last. Discs of the same widths round off the corners. */
const BANDS: readonly (readonly [width: number, color: Color | number])[] = [
  [0.2, neon(0xff1c90)],
  [0.165, neon(0xffc0e8)],
  [0.135, neon(0xff1c90)],
  [0.1, 0x50107c],
  [0.06, 0x0a0c3c],
];

const depthOf = (band: number): number => band * 0.008 - 0.08;

export const neonFrame: BoardStyle = {
  slot(parts, odd) {
    parts.add(new PlaneGeometry(1, 1), 0x0a0c3c, { at: [0, 0, -0.03] });
    parts.box([0.96, 0.03, 0.96], odd ? 0x1a2a84 : 0x101a5e, {
      at: [0, 0, -0.03],
      turn: [QUARTER, 0, 0],
      taper: [0.94, 0.94],
    });
  },
  rim(parts) {
    for (const [band, [width, color]] of BANDS.entries()) {
      parts.add(new PlaneGeometry(1, width), color, { at: [0, width / 2, depthOf(band)] });
    }
  },
  corner(parts) {
    for (const [band, [width, color]] of BANDS.entries()) {
      parts.post([width, 0, 0.001], color, { at: [0, 0, depthOf(band)], turn: [QUARTER, 0, 0], sides: 12 });
    }
  },
};
