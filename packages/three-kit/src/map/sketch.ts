import { Random } from '../rules';
import { atDusk, darker, lighter } from './colors';
import { mirrorPath } from './mirror-path';

/** Something to draw. One that stands has its foot at the origin, and Y is down. */
export type Part = (s: Sketch) => void;

/** A place along a gradient from 0 to 1, its colour and its opacity. */
type ColorStop = readonly [offset: number, color: string, opacity?: number];

const GRADIENTS = {
  down: ['linearGradient', 'x2="0" y2="1"'],
  slant: ['linearGradient', 'x2=".45" y2="1"'],
  across: ['linearGradient', ''],
  outward: ['radialGradient', ''],
  sphere: ['radialGradient', 'cx=".38" cy=".3" r=".75"'],
};

const flatFace = (color: string): ColorStop[] => [
  [0, lighter(color, 0.3)],
  [0.4, color],
  [1, darker(color, 0.28)],
];

const SHADINGS = {
  down: flatFace,
  slant: flatFace,
  across: (color: string): ColorStop[] => [
    [0, darker(color, 0.12)],
    [0.26, lighter(color, 0.5)],
    [0.52, color],
    [0.88, darker(color, 0.42)],
    [1, darker(color, 0.26)],
  ],
  sphere: (color: string): ColorStop[] => [
    [0, lighter(color, 0.55)],
    [0.45, color],
    [1, darker(color, 0.45)],
  ],
};

const short = (value: number): number => Math.round(value * 100) / 100;
// Plain `opacity` would have a browser draw the shape on a layer of its own.
const faded = (paint: 'fill' | 'stroke', opacity: number): string =>
  opacity < 1 ? ` ${paint}-opacity="${short(opacity)}"` : '';
const ellipse = (x: number, y: number, rx: number, ry: number): string =>
  `ellipse cx="${short(x)}" cy="${short(y)}" rx="${short(rx)}" ry="${short(ry)}"`;
const rect = (x: number, top: number, width: number, height: number, radius: number): string =>
  `rect x="${short(x - width / 2)}" y="${short(top)}" width="${short(width)}" height="${short(height)}" rx="${radius}"`;
const path = (data: string): string => `path d="${data.replace(/(\.\d\d)\d+(?![\de])/g, '$1')}"`;

/**
 * Writes an SVG picture. Solid shapes take one `#rrggbb` colour and are lit from the upper left and outlined,
 * so that every part shares one light. It uses no filters, which are slow on phones.
 */
export class Sketch {
  private readonly shapes: string[] = [];
  /** The attributes of solid shapes. Few colours are used many times, and mixing them is most of the work. */
  private readonly paints = new Map<string, string>();
  private readonly gradients = new Map<string, string>();

  constructor(
    /** How far the picture reaches to each side of its middle. */
    readonly reach: number,
    /** How many steps of progress it shows, for a scene that grows with the stars won. */
    readonly step: number,
    /** How far its colours fade into the dark, from 0 to 1. */
    private dusk = 0,
  ) {}

  /** A block with a flat face. Like every rectangle here, it is placed by the middle of its top. */
  box(x: number, top: number, width: number, height: number, color: string, radius = 2): void {
    this.outlined(rect(x, top, width, height, radius), color, 'down');
  }

  /** An upright cylinder. */
  post(x: number, top: number, width: number, height: number, color: string, radius = 1): void {
    this.outlined(rect(x, top, width, height, radius), color, 'across');
  }

  ball(x: number, y: number, rx: number, color: string, ry = rx): void {
    this.outlined(ellipse(x, y, rx, ry), color, 'sphere');
  }

  /** A flat round top or plate. */
  disc(x: number, y: number, rx: number, ry: number, color: string): void {
    this.outlined(ellipse(x, y, rx, ry), color, 'down');
  }

  solid(data: string, color: string): void {
    this.outlined(path(data), color, 'slant');
  }

  /** A plump shape. */
  rounded(data: string, color: string): void {
    this.outlined(path(data), color, 'sphere');
  }

  /** A shape as from a lathe, given its right half. See `mirrorPath`. */
  turned(half: string, color: string): void {
    this.outlined(path(mirrorPath(half)), color, 'across');
  }

  flat(data: string, color: string, opacity = 1): void {
    this.shapes.push(`<${path(data)} fill="${this.ink(color)}"${faded('fill', opacity)}/>`);
  }

  dot(x: number, y: number, rx: number, color: string, opacity = 1, ry = rx): void {
    this.shapes.push(`<${ellipse(x, y, rx, ry)} fill="${this.ink(color)}"${faded('fill', opacity)}/>`);
  }

  /** `dashes` is an SVG dash array. Its dashes are square, unless they have no length and so make dots. */
  line(data: string, color: string, width = 1, opacity = 1, dashes?: string): void {
    const cap = dashes?.startsWith('0 ') ? '' : ' stroke-linecap="butt"';
    const dashed = dashes ? ` stroke-dasharray="${dashes}"${cap}` : '';
    this.shapes.push(
      `<${path(data)} stroke="${this.ink(color)}" stroke-width="${short(width)}"${faded('stroke', opacity)}${dashed}/>`,
    );
  }

  /** A line with an outline and a highlight, such as a pipe or a rope. */
  tube(data: string, color: string, width: number): void {
    this.line(data, darker(color, 0.6), width + 2);
    this.line(data, color, width);
    this.put(() => this.line(data, lighter(color, 0.6), width * 0.3, 0.8), -width * 0.15, -width * 0.2);
  }

  /** Fills a shape with colours from its top to its bottom. */
  wash(data: string, ...colors: string[]): void {
    const stops = colors.map((color, index): ColorStop => [index / (colors.length - 1), color]);
    this.shapes.push(`<${path(data)} fill="${this.gradient('down', stops)}"/>`);
  }

  /** Fills a shape with one colour whose opacity changes from its top to its bottom. */
  fade(data: string, color: string, top: number, bottom: number): void {
    const fill = this.gradient('down', [
      [0, color, top],
      [1, color, bottom],
    ]);
    this.shapes.push(`<${path(data)} fill="${fill}"/>`);
  }

  /** Soft light, or in a dark colour soft shade. */
  glow(x: number, y: number, rx: number, color: string, opacity = 0.7, ry = rx): void {
    this.bright(() => {
      const fill = this.gradient('outward', [
        [0, color, opacity],
        [0.45, color, opacity * 0.45],
        [1, color, 0],
      ]);
      this.shapes.push(`<${ellipse(x, y, rx, ry)} fill="${fill}"/>`);
    });
  }

  /** The shade under something that stands at the origin. */
  shadow(radius: number): void {
    this.glow(radius * 0.15, 1, radius * 1.5, '#12042c', 0.7, radius * 0.42);
  }

  /** Draws a part at a place. A negative `scale` flips it from left to right, and `turn` is clockwise in degrees. */
  put(part: Part, x: number, y: number, scale = 1, turn = 0): void {
    const turned = turn ? `rotate(${short(turn)})` : '';
    const scaled = scale === 1 ? '' : `scale(${short(scale)} ${short(Math.abs(scale))})`;
    this.group(`transform="translate(${short(x)} ${short(y)})${turned}${scaled}"`, part);
  }

  /** Draws a part at `x`, and flipped at `-x`. */
  pair(part: Part, x: number, y = 0, scale = 1): void {
    this.put(part, -x, y, -scale);
    this.put(part, x, y, scale);
  }

  /** Draws a part at each X. */
  row(part: Part, xs: readonly number[], y = 0, scale = 1): void {
    for (const x of xs) this.put(part, x, y, scale);
  }

  /** Draws pairs of a part from `first` outward to the picture's edges. */
  outward(part: Part, first: number, gap: number, y = 0, scale = 1): void {
    for (let x = first; x < this.reach + gap / 2; x += gap) this.pair(part, x, y, scale);
  }

  /** Draws a part `count` times, turned evenly about the origin. */
  around(count: number, part: Part): void {
    for (let index = 0; index < count; index++) this.put(part, 0, 0, 1, (index * 360) / count);
  }

  /** Lays a part flat on the ground. */
  lying(part: Part, squash = 0.4): void {
    this.group(`transform="scale(1 ${squash})"`, part);
  }

  /** Draws a part only inside a shape. */
  within(data: string, part: Part): void {
    const id = `c${this.shapes.length}`;
    this.shapes.push(`<clipPath id="${id}"><${path(data)}/></clipPath>`);
    this.group(`clip-path="url(#${id})"`, part);
  }

  /** Draws a part that gives its own light, and so does not fade at dusk. */
  bright(part: Part): void {
    const { dusk } = this;
    this.dusk = 0;
    part(this);
    this.dusk = dusk;
  }

  /**
   * Calls `draw` at random places between two heights, `count` times in each 400 units of width.
   * The places are the same at every step and every width.
   */
  scatter(count: number, top: number, bottom: number, draw: (x: number, y: number, random: Random) => void): void {
    const strips = Math.max(0, Math.ceil((this.reach - 200) / 400));
    for (let strip = -strips; strip <= strips; strip++) {
      const random = new Random(strip * 7919 + count * 131 + top * 17 + bottom);
      for (let index = 0; index < count; index++) {
        const x = (strip - 0.5 + (index + random.fraction()) / count) * 400;
        draw(x, top + random.fraction() * (bottom - top), random);
      }
    }
  }

  /** Path data for the whole width between two heights. */
  band(top: number, bottom: number): string {
    return `M${-this.reach} ${top}H${this.reach}V${bottom}H${-this.reach}z`;
  }

  toSvg(top: number, height: number): string {
    const definitions = [...this.gradients].map(([text, id]) => text.replace(' ', ` id="${id}" `)).join('');
    const size = `width="${this.reach * 2}" height="${height}" viewBox="${-this.reach} ${top} ${this.reach * 2} ${height}"`;
    return `<svg xmlns="http://www.w3.org/2000/svg" ${size} fill="none" stroke-linecap="round" stroke-linejoin="round">${definitions}${this.shapes.join('')}</svg>`;
  }

  private ink(color: string): string {
    return this.dusk ? atDusk(color, this.dusk) : color;
  }

  private group(attributes: string, part: Part): void {
    this.shapes.push(`<g ${attributes}>`);
    part(this);
    this.shapes.push('</g>');
  }

  private outlined(shape: string, color: string, shading: keyof typeof SHADINGS): void {
    const key = `${shading}${color}${this.dusk}`;
    const paint =
      this.paints.get(key) ??
      `fill="${this.gradient(shading, SHADINGS[shading](color))}" stroke="${this.ink(darker(color, 0.58))}" stroke-width=".9"`;
    this.paints.set(key, paint);
    this.shapes.push(`<${shape} ${paint}/>`);
  }

  private gradient(kind: keyof typeof GRADIENTS, stops: readonly ColorStop[]): string {
    const [element, attributes] = GRADIENTS[kind];
    const inside = stops.map(
      ([offset, color, opacity = 1]) =>
        `<stop offset="${short(offset)}" stop-color="${this.ink(color)}" stop-opacity="${short(opacity)}"/>`,
    );
    const text = `<${element} ${attributes}>${inside.join('')}</${element}>`;
    const id = this.gradients.get(text) ?? `g${this.gradients.size}`;
    this.gradients.set(text, id);
    return `url(#${id})`;
  }
}

/** A part that appears at a step of progress, in place of `before`. */
export const fromStep =
  (step: number, part: Part, before?: Part): Part =>
  (s) =>
    (s.step >= step ? part : before)?.(s);

/** `count` numbers, evenly spaced by `gap` about 0. */
export const spaced = (count: number, gap: number): number[] =>
  Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * gap);

/** Path data for a circle. */
export const circle = (x: number, y: number, radius: number, ry = radius): string =>
  `M${x - radius} ${y}a${radius} ${ry} 0 1 0 ${radius * 2} 0a${radius} ${ry} 0 1 0 ${-radius * 2} 0z`;

/** Path data for an opening that stands at the origin. */
export function arch(width: number, height: number, top: 'round' | 'pointed' | 'square' = 'round'): string {
  const half = width / 2;
  if (top === 'square') return `M${-half} 0V${-height}H${half}V0z`;
  if (top === 'round') return `M${-half} 0V${half - height}a${half} ${half} 0 0 1 ${width} 0V0z`;
  const [spring, shoulder] = [width * 0.8 - height, width * 0.27 - height];
  return `M${-half} 0V${spring}Q${-half} ${shoulder} 0 ${-height}Q${half} ${shoulder} ${half} ${spring}V0z`;
}

/** An SVG file's text, as the source of an image. */
export const svgUrl = (text: string): string => `data:image/svg+xml;base64,${btoa(text)}`;
