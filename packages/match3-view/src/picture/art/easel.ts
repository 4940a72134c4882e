import { Random } from '@puzzle/three-kit/rules';

export type Paint = string | CanvasGradient;

/** Paints flat scenery on a canvas. Y is down, and paths are SVG path data. */
export class Easel {
  private readonly random = new Random(11);

  /** `reach` is how far the picture runs to each side. */
  constructor(
    private readonly pen: CanvasRenderingContext2D,
    readonly reach: number,
  ) {
    pen.lineCap = pen.lineJoin = 'round';
  }

  /** The same numbers each time that a picture is painted. */
  between(least: number, most: number): number {
    return least + (most - least) * this.random.fraction();
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.between(0, choices.length))];
  }

  /** Colours that blend evenly from one height to another. */
  fade(top: number, bottom: number, ...colors: string[]): CanvasGradient {
    const gradient = this.pen.createLinearGradient(0, top, 0, bottom);
    for (const [stop, color] of colors.entries()) gradient.addColorStop(stop / (colors.length - 1), color);
    return gradient;
  }

  fill(path: string, paint: Paint): void {
    this.pen.fillStyle = paint;
    this.pen.fill(new Path2D(path), 'evenodd');
  }

  line(path: string, paint: Paint, width: number): void {
    Object.assign(this.pen, { strokeStyle: paint, lineWidth: width }).stroke(new Path2D(path));
  }

  /** `x` is its middle. */
  box(x: number, top: number, width: number, height: number, paint: Paint, round = 0): void {
    const path = new Path2D();
    path.roundRect(x - width / 2, top, width, height, round);
    Object.assign(this.pen, { fillStyle: paint }).fill(path);
  }

  /** A box right across the picture. */
  band(top: number, height: number, paint: Paint): void {
    this.box(0, top, 2 * this.reach, height, paint);
  }

  disc(x: number, y: number, radius: number, paint: Paint, upright = radius): void {
    const path = new Path2D();
    path.ellipse(x, y, radius, upright, 0, 0, 7);
    Object.assign(this.pen, { fillStyle: paint }).fill(path);
  }

  ring(radius: number, paint: Paint, width: number): void {
    this.line(`M${radius} 0A1 1 0 0 0 ${-radius} 0A1 1 0 0 0 ${radius} 0`, paint, width);
  }

  /** `color` has six digits. */
  glow(x: number, y: number, radius: number, color: string): void {
    const gradient = this.pen.createRadialGradient(x, y, 0, x, y, radius);
    for (const [stop, opacity] of ['c0', '40', '00'].entries()) gradient.addColorStop(stop / 2, color + opacity);
    this.disc(x, y, radius, gradient);
  }

  /** What `paint` adds is moved, sized and turned clockwise as a whole. */
  at(x: number, y: number, paint: () => void, size = 1, turn = 0): void {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.rotate(turn);
    pen.scale(size, size);
    paint();
    pen.restore();
  }

  /** Paints it as it is, and mirrored. */
  pair(paint: () => void): void {
    for (let side = 0; side < 2; side++) {
      paint();
      this.pen.scale(-1, 1);
    }
  }

  /** Repeats it across the picture, with one copy at `x`. */
  row(x: number, y: number, step: number, paint: (index: number) => void): void {
    const most = Math.ceil(this.reach / step) + 1;
    for (let place = -most; place <= most; place++) this.at(x + place * step, y, () => paint(place + most));
  }

  around(count: number, paint: (index: number) => void): void {
    for (let index = 0; index < count; index++) this.at(0, 0, () => paint(index), 1, (2 * Math.PI * index) / count);
  }

  /** Strews copies between two heights, one to each `step` of the picture's width. */
  scatter(top: number, bottom: number, step: number, paint: (index: number) => void): void {
    this.row(0, 0, step, (index) => this.at(this.between(-step, step), this.between(top, bottom), () => paint(index)));
  }

  stars(top: number, bottom: number, size: number): void {
    this.scatter(top, bottom, 5 * size, (index) => {
      if (index % 7) this.disc(0, 0, size * this.between(0.4, 1), '#fffc');
      else this.at(0, 0, () => this.fill('M0-5Q0 0 5 0 0 0 0 5 0 0-5 0 0 0 0-5', '#fff'), size);
    });
  }
}
