import { ModelBuilder, type Triple } from '@puzzle/three-kit';
import type { BufferGeometry } from 'three';
import { CircleGeometry, CylinderGeometry, PlaneGeometry } from 'three';

const QUARTER_TURN = Math.PI / 2;

export const PAINT = {
  cream: 0xfff1d0,
  white: 0xffffff,
  wood: 0x6a3c22,
  dark: 0x3a2622,
  red: 0xe8483c,
  gold: 0xffc226,
  paleGold: 0xffe17a,
  deepGold: 0xe39414,
  blue: 0x2f62e0,
  navy: 0x1c3a94,
  sky: 0x8fe0ff,
  leaf: 0x4fae5c,
} as const;

/** Builds with blocks. A position is the middle of a block's base, and the front faces +Z. */
export class Mason extends ModelBuilder {
  block(size: Triple, color: number, at: Triple = [0, 0, 0]): this {
    return this.box(size, color, { at });
  }

  /** A faceted cylinder or cone, with no underside. */
  drum([bottom, top, height]: Triple, color: number, [x, y, z]: Triple = [0, 0, 0], sides = 8): void {
    const wall = new CylinderGeometry(top, bottom, height, sides, 1, true, Math.PI / 2);
    this.add(wall, color, { at: [x, y + height / 2, z], flat: true });
    if (top) this.disc(top, color, [x, y + height, z], sides);
  }

  disc(radius: number, color: number, at: Triple, sides = 8): void {
    this.add(new CircleGeometry(radius, sides).rotateX(-QUARTER_TURN), color, { at });
  }

  /** Square courses, one on another. Returns the height of the top. */
  stack([x, base, z]: Triple, courses: readonly (readonly [side: number, height: number, color: number])[]): number {
    let y = base;
    for (const [side, height, color] of courses) {
      this.block([side, height, side], color, [x, y, z]);
      y += height;
    }
    return y;
  }

  /** Builds the same on all four sides of the upright line through `at`. */
  allRound(build: () => void, at: Triple = [0, 0, 0]): void {
    for (let side = 0; side < 4; side++) this.group({ at, turn: [0, side * QUARTER_TURN, 0] }, build);
  }

  /** A window or door, painted on the wall at `z`. */
  pane([width, height]: readonly [number, number], color: number, [x, y, z]: Triple): void {
    this.add(new PlaneGeometry(width, height), color, { at: [x, y + height / 2, z + 0.004] });
  }

  /** A pane with a stepped top. */
  arch([width, height]: readonly [number, number], color: number, [x, y, z]: Triple): void {
    this.pane([width, height * 0.8], color, [x, y, z]);
    this.pane([width * 0.55, height * 0.2], color, [x, y + height * 0.8, z]);
  }

  /** `count` teeth along each side of a square roof. */
  battlements(side: number, count: number, color: number, at: Triple): void {
    const tooth = side / (2 * count - 1);
    const edge = (side - tooth) / 2;
    this.allRound(() => {
      for (let index = 0; index < count - 1; index++) {
        this.block([tooth, tooth * 1.1, tooth], color, [2 * index * tooth - edge, 0, edge]);
      }
    }, at);
  }

  /** A stepped point. Returns the height of the top. */
  spire(side: number, height: number, colors: readonly number[], at: Triple, steps = 4): number {
    return this.stack(
      at,
      Array.from({ length: steps }, (_, step) => [
        side * (1 - step / steps),
        height / steps,
        colors[step % colors.length],
      ]),
    );
  }

  flag(color: number, [x, y, z]: Triple, height = 0.3): void {
    this.block([0.025, height, 0.025], PAINT.wood, [x, y, z]);
    this.group({ at: [x, y + height - 0.15, z], turn: [0, QUARTER_TURN / 2, 0] }, () => {
      this.block([0.17, 0.15, 0.02], color, [0.09, 0, 0]);
    });
  }

  /** The ground that a building stands on. */
  plot(color: number): void {
    this.box([0.84, 0.05, 0.84], color, { taper: [0.95, 0.95] });
  }
}

export function modelOf(build: (model: Mason) => void): BufferGeometry {
  const model = new Mason();
  build(model);
  return model.build();
}
