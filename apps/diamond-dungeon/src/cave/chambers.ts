import type { Brush, Point } from './brush';

/** What is built in one chapter's cave. */
export interface Hall {
  /** `edge` is the cave's top right corner. */
  landmark(brush: Brush, edge: Point, rock: number): void;
  /** Stands on the floor in place of each cluster of crystals. */
  fitting?(brush: Brush, at: Point, size: number, color: number): void;
}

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
  { seed: 21, rock: 0x482a78, fog: 0x7444c8, light: 0xffdca0, crystals: [0xffb02e, 0xa860ff] },
  { seed: 8, rock: 0x223c84, fog: 0x1074b0, light: 0xa8fff0, crystals: [0x1ff0c0, 0x4c8cff] },
  { seed: 34, rock: 0x30348c, fog: 0x4464cc, light: 0xe4f4ff, crystals: [0x8cdcff, 0x7c74ff] },
  { seed: 55, rock: 0x203850, fog: 0x206878, light: 0xc8ffb0, crystals: [0x7cf03c, 0xb04cf0] },
  { seed: 89, rock: 0x44207c, fog: 0x8c30a8, light: 0xffc0f0, crystals: [0xff48a8, 0x48b4ff] },
  { seed: 5, rock: 0x483050, fog: 0x785060, light: 0xffd090, crystals: [0xffa040, 0xff6048] },
  { seed: 12, rock: 0x283050, fog: 0x385070, light: 0xb0ffe0, crystals: [0x50ffc0, 0x70c0ff] },
  { seed: 17, rock: 0x302070, fog: 0x4830a8, light: 0x90ffe8, crystals: [0x30e8ff, 0xff58c8] },
  { seed: 26, rock: 0x104868, fog: 0x0888a8, light: 0xb0fff8, crystals: [0x30f0c0, 0x40b0ff] },
  { seed: 31, rock: 0x501830, fog: 0xb03020, light: 0xffb060, crystals: [0xff7020, 0xffb030] },
  { seed: 40, rock: 0x284c90, fog: 0x3c78c8, light: 0xd0ecff, crystals: [0xb0f0ff, 0x80c0ff] },
  { seed: 47, rock: 0x403050, fog: 0x806048, light: 0xffe8a0, crystals: [0xf0b848, 0xc87848] },
  { seed: 62, rock: 0x201848, fog: 0x281c60, light: 0x8868d8, crystals: [0xb890ff, 0xffb860] },
  { seed: 73, rock: 0x302070, fog: 0x5030b0, light: 0xc8b0ff, crystals: [0x70e0ff, 0xff80d8] },
];
