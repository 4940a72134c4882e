import { type Brush, mix, type Point } from '../cave/brush';
import { NIGHT } from '../cave/formations';

/** Paints shapes with a cave's brush, in units of its own that can be moved, sized and turned. Y is up. */
export class Sketch {
  constructor(
    private readonly brush: Brush,
    private readonly origin: Point,
    private readonly unit: number,
    private readonly turn = 0,
    /** -1 mirrors it. */
    private readonly side = 1,
  ) {}

  /** `turn` is in radians, anticlockwise. */
  at(x: number, y: number, size = 1, turn = 0): Sketch {
    return new Sketch(this.brush, this.place(x, y), this.unit * size, this.turn + turn * this.side, this.side);
  }

  /** Itself and its mirror image. */
  get pair(): Sketch[] {
    return [this, new Sketch(this.brush, this.origin, this.unit, this.turn, -this.side)];
  }

  around(count: number): Sketch[] {
    return Array.from({ length: count }, (_, index) => this.at(0, 0, 1, (2 * Math.PI * index) / count));
  }

  /** A convex shape, as x and y in turn. Its first two corners have `color`, and the rest `far`. */
  shape(numbers: readonly number[], color: number, far = mix(color, NIGHT, 0.4)): void {
    const corners = numbers.flatMap((x, at) => (at % 2 ? [] : [this.place(x, numbers[at + 1])]));
    this.brush.facet(corners, color, far);
  }

  /** `x` is its middle. It is lit from above. */
  box(x: number, foot: number, width: number, height: number, color: number, far?: number): void {
    const [left, right, top] = [x - width / 2, x + width / 2, foot + height];
    this.shape([left, top, right, top, right, foot, left, foot], color, far);
  }

  disc(x: number, y: number, radius: number, color: number, upright = radius): void {
    const angles = Array.from({ length: 12 }, (_, corner) => (corner * Math.PI) / 6);
    this.shape(
      angles.flatMap((angle) => [x + radius * Math.sin(angle), y + upright * Math.cos(angle)]),
      color,
      color,
    );
  }

  /** Of `count` blocks, each filling a `share` of its place. */
  ring(inner: number, outer: number, count: number, color: number, share = 1): void {
    const slope = Math.tan((share * Math.PI) / count);
    for (const block of this.around(count)) {
      block.shape([-outer * slope, outer, outer * slope, outer, inner * slope, inner, -inner * slope, inner], color);
    }
  }

  glow(x: number, y: number, radius: number, color: number, opacity = 0.6): void {
    const reach = radius * this.unit;
    this.brush.glow({ at: this.place(x, y), radii: [reach, reach], color, opacity });
  }

  private place(x: number, y: number): Point {
    const { origin, unit, turn, side } = this;
    const [sin, cos] = [Math.sin(turn) * unit, Math.cos(turn) * unit];
    return [origin[0] + side * x * cos - y * sin, origin[1] + side * x * sin + y * cos];
  }
}
