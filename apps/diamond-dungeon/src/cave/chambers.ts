/** The colours of one chapter's cave. */
export interface Chamber {
  /** Shapes its rock. */
  readonly seed: number;
  readonly rock: number;
  readonly fog: number;
  readonly light: number;
  readonly crystals: readonly [number, number];
}

export const CHAMBERS: readonly Chamber[] = [
  { seed: 3, rock: 0x44248c, fog: 0x2c48c4, light: 0x9fe4ff, crystals: [0x22c8ff, 0xc04cff] },
  { seed: 8, rock: 0x223c84, fog: 0x1074b0, light: 0xa8fff0, crystals: [0x1ff0c0, 0x4c8cff] },
  { seed: 21, rock: 0x482a78, fog: 0x7444c8, light: 0xffdca0, crystals: [0xffb02e, 0xa860ff] },
  { seed: 34, rock: 0x30348c, fog: 0x4464cc, light: 0xe4f4ff, crystals: [0x8cdcff, 0x7c74ff] },
  { seed: 55, rock: 0x302868, fog: 0x2c64a0, light: 0xc8ffb0, crystals: [0x7cf03c, 0xb04cf0] },
  { seed: 89, rock: 0x44207c, fog: 0x8c30c8, light: 0xffc0f0, crystals: [0xff48a8, 0x48b4ff] },
];
