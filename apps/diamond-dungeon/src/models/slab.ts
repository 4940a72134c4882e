import { type BoardStyle, glossy, withGlow } from '@puzzle/match3-view';
import type { Random } from '@puzzle/three-kit/rules';
import { CustomBlending, OctahedronGeometry, OneFactor, PlaneGeometry, RingGeometry } from 'three';
import { FLAT, OUTWARD } from './model';

const STONES = [0x9098c4, 0x747cac, 0xa4a4cc];
const RUNE = 0x5cf0ff;

const stone = (random: Random): number => STONES[Math.floor(random.fraction() * STONES.length)];

/** Smoked glass slots in a rough stone kerb, with the rock that it was torn from still hanging below. */
export const floatingSlab: BoardStyle = {
  // What is marked `paint` lets the cave through. It blends among the opaque things, so that crystals refract it.
  material: withGlow(
    glossy({ blending: CustomBlending, blendSrcAlpha: OneFactor, specular: 0x080810 }),
    'diffuseColor.a = 1. - .17 * vSmoke;',
    'varying float vSmoke;\n',
    'vSmoke = paint;',
  ),
  slot(parts, odd) {
    const pane = odd ? 0x100c2c : 0x07051a;
    parts.add(new PlaneGeometry(0.95, 0.95), pane, { paint: true });
    parts.add(new RingGeometry(0.66, Math.SQRT1_2 + 0.002, 4, 1, Math.PI / 4), 0x302c70, { at: [0, 0, 0.005] });
  },
  rim(parts, random) {
    const split = 0.35 + 0.3 * random.fraction();
    for (const [x, length] of [
      [split / 2 - 0.5, split],
      [split / 2, 1 - split],
    ]) {
      const height = 0.42 + 0.1 * random.fraction();
      const girth = 0.2 + 0.07 * random.fraction();
      parts.box([length, height, girth], stone(random), { ...OUTWARD, at: [x, girth / 2, -0.3], taper: [0.8, 0.55] });
    }
    parts.box([1.04, 0.3, 0.05], 0x0c0824, { at: [0, 0, -0.3] });
    parts.box([1, 0.022, 0.04], RUNE, { at: [0, -0.012, 0.03] });
  },
  corner(parts) {
    parts.post([0.32, 0.22, 0.5], STONES[2], { ...OUTWARD, at: [0, 0, -0.26], sides: 4 });
    parts.add(new OctahedronGeometry(0.13), RUNE, { ...FLAT, at: [0, 0, 0.26] });
  },
  keel(parts, random, offset) {
    for (const x of [-0.25, 0.25]) {
      const drop = (0.45 + 0.55 * random.fraction()) * (1.8 - 0.34 * Math.abs(offset + x));
      const turn = [Math.PI, random.fraction() * 3, 0] as const;
      parts.post([0.42, 0.07, drop], 0x40386c, { ...FLAT, at: [x * 0.8, -0.1, -0.4], turn, sides: 5 });
    }
    const at = [random.fraction() * 0.6 - 0.3, -0.3, -0.05] as const;
    const turn = [0, 0.5, offset * 0.12] as const;
    parts.add(new OctahedronGeometry(0.1), offset % 2 > 1 ? 0xd878ff : RUNE, { ...FLAT, at, turn, scale: [1, 2.8, 1] });
  },
};
