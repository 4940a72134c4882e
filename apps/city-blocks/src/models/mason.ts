import { ModelBuilder, type PartOptions, type Triple } from '@puzzle/three-kit';
import {
  BoxGeometry,
  BufferGeometry,
  CircleGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  MathUtils,
  PlaneGeometry,
} from 'three';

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
  private windows = 0;

  /** It has no underside, which nobody would see. */
  block(size: Triple, color: number, at: Triple = [0, 0, 0]): this {
    const box = new BoxGeometry(...size).translate(0, size[1] / 2, 0);
    return this.add(box.setIndex([...(box.index?.array ?? [])].toSpliced(18, 6)), color, { at });
  }

  /** Adds a part whose `paint` is one of `SURFACE`, or the time of evening at which it lights up. */
  surface(paint: number, geometry: BufferGeometry, color: number, options?: PartOptions): void {
    const part = geometry.index ? geometry.toNonIndexed() : geometry;
    this.add(part, color, options);
    part.attributes.paint.array.fill(paint);
  }

  /** Flat faces, from the coordinates of their corners. */
  triangles(points: readonly number[], color: number, paint = 0): void {
    const faces = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(points, 3));
    this.surface(paint, faces, color, { flat: true });
  }

  /** A block that is lit from early in the evening. */
  lantern(size: Triple, color: number, at: Triple): void {
    this.surface(0.3, new BoxGeometry(...size).translate(0, size[1] / 2, 0), color, { at });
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

  /** Builds the same on all sides of the upright line through `at`. */
  allRound(build: () => void, at: Triple = [0, 0, 0], sides = 4): void {
    for (let side = 0; side < sides; side++) this.group({ at, turn: [0, (2 * Math.PI * side) / sides, 0] }, build);
  }

  /** A door or a banner, painted on the wall at `z`. */
  pane([width, height]: readonly [number, number], color: number, [x, y, z]: Triple): void {
    this.add(new PlaneGeometry(width, height), color, { at: [x, y + height / 2, z + 0.004] });
  }

  /** A pane that lights up in the evening, each at a time of its own. */
  window([width, height]: readonly [number, number], color: number, [x, y, z]: Triple): void {
    const time = 0.2 + 0.65 * ((this.windows++ * 0.618) % 1);
    this.surface(time, new PlaneGeometry(width, height), color, { at: [x, y + height / 2, z + 0.006] });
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
    this.box([0.8, 0.05, 0.8], color, { taper: [0.95, 0.95] });
  }
}

export function modelOf(build: (model: Mason) => void): BufferGeometry {
  const model = new Mason();
  build(model);
  return model.build();
}

/** A model that darkens toward its foot, which seats it on its tile. */
export function pieceModelOf(build: (model: Mason) => void): BufferGeometry {
  const model = modelOf(build);
  const { position, color } = model.attributes;
  for (let index = 0; index < color.array.length; index++)
    color.array[index] *= 0.8 + 0.2 * MathUtils.smoothstep(position.getY(Math.floor(index / 3)), 0.05, 0.4);
  return model;
}
