import {
  Color,
  CustomBlending,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  OneFactor,
  PlaneGeometry,
  ShaderMaterial,
  type Vector3Like,
} from 'three';

/** Each as its opacity at `p`, which runs from -1 to 1 both ways and is `r` from the middle. */
const SHAPES = {
  glow: 'pow(max(0., 1. - r), 2.)',
  disc: '1. - smoothstep(.8, 1., r)',
  shadow: '1. - smoothstep(.3, 1., r)',
  ring: '(1. - smoothstep(.92, 1., r)) * pow(smoothstep(.45, .92, r), 3.)',
  glint: 'pow(max(0., (1. - sqrt(q.x) - sqrt(q.y)) * 2.2), 1.5) + pow(max(0., 1. - r), 5.)',
  beam: 'pow(max(0., 1. - q.y), 2.5) * (1. - smoothstep(.75, 1., q.x))',
  chevron: '(1. - smoothstep(.24, .34, abs(p.x - .35 + q.y * .8))) * (1. - smoothstep(.85, .95, q.y))',
  frame: '(1. - smoothstep(.04, .09, abs(length(max(q - .6, 0.)) - .3))) + .22 * step(length(max(q - .6, 0.)), .3)',
  pill: '1. - smoothstep(.8, 1., length(vec2(max(0., 1. - (1. - q.x) * vForm.x / vForm.y), p.y)))',
  // As many as it is times wider than high.
  pips: '1. - smoothstep(.72, .9, abs(mod((p.x + 1.) * vForm.x / vForm.y, 2.) - 1.) + q.y)',
  dashes: '(1. - smoothstep(.55, .7, abs(mod(p.x * 4., 2.) - 1.))) * (1. - smoothstep(.6, 1., q.y))',
  rays: '(.55 + .45 * cos(atan(p.y, p.x) * 10.)) * (1. - smoothstep(.35, 1., r))',
  swirl: '(1. - smoothstep(.85, 1., r)) * (.55 + .45 * cos(atan(p.y, p.x) * 3. + r * 9.))',
};

export type Shape = keyof typeof SHAPES;

export interface SpriteStyle {
  /** Its width by default. */
  readonly height?: number;
  /** Radians, anticlockwise. */
  readonly turn?: number;
  /** Covers what is behind it instead of adding light. */
  readonly solid?: boolean;
}

const NUMBERS = Object.fromEntries(Object.keys(SHAPES).map((name, index) => [name, index]));
const CAPACITY = 600;
/** Each holds four numbers of a sprite. */
const ATTRIBUTES = ['spot', 'form', 'ink'];
const PLAIN: SpriteStyle = {};

const linearColors = new Map<number, Color>();

/** Converting a colour is slow, and a theme has only a few. */
function linearOf(hex: number): Color {
  const color = linearColors.get(hex) ?? new Color(hex);
  linearColors.set(hex, color);
  return color;
}

const vertexShader = `
attribute vec4 spot, form, ink;
varying vec2 p;
varying vec4 vForm, vInk;
void main() {
  p = position.xy;
  vForm = form;
  vInk = ink;
  vec2 corner = mat2(cos(spot.w), sin(spot.w), -sin(spot.w), cos(spot.w)) * (p * form.xy * .5);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(spot.xy + corner, spot.z, 1.);
}`;

/** A shape's number is rounded back after interpolation, because a `flat` varying is very slow on iOS. */
const fragmentShader = `
varying vec2 p;
varying vec4 vForm, vInk;
void main() {
  vec2 q = min(abs(p), 1.);
  float r = length(p), a = 0.;
  int shape = int(vForm.z + .5);
  ${Object.values(SHAPES)
    .map((shape, index) => `if (shape == ${index}) a = ${shape};`)
    .join('')}
  a = min(a, 1.) * vInk.a;
  gl_FragColor = vec4(sqrt(max(vInk.rgb, 0.)) * a, a * vForm.w);
}`;

/** Glows, beams and markers parallel to the board, listed afresh each frame and drawn in one call. */
export class Sprites extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  // Not interleaved, since three's classes for that would add a kilobyte to the download.
  private readonly data = ATTRIBUTES.map(() => new InstancedBufferAttribute(new Float32Array(CAPACITY * 4), 4));

  /** Sprites `inFront` are hidden by nothing. */
  constructor(inFront: boolean) {
    const blending = { transparent: true, blending: CustomBlending, blendSrc: OneFactor } as const;
    super(
      new InstancedBufferGeometry(),
      new ShaderMaterial({ vertexShader, fragmentShader, ...blending, depthWrite: false, depthTest: !inFront }),
    );
    const quad = new PlaneGeometry(2, 2);
    this.geometry.setIndex(quad.index).setAttribute('position', quad.attributes.position);
    for (const [slot, name] of ATTRIBUTES.entries()) this.geometry.setAttribute(name, this.data[slot]);
    this.geometry.instanceCount = 1;
    this.frustumCulled = false;
    this.renderOrder = inFront ? 3 : 1;
  }

  begin(): void {
    this.geometry.instanceCount = 0;
    for (const attribute of this.data) {
      attribute.clearUpdateRanges();
      // A count of 0 would send the whole buffer.
      attribute.addUpdateRange(0, 4);
      attribute.needsUpdate = true;
    }
  }

  put(shape: Shape, at: Vector3Like, width: number, color: number, opacity: number, style = PLAIN): void {
    if (this.geometry.instanceCount === CAPACITY || opacity <= 0) return;
    const { height = width, turn = 0, solid = false } = style;
    const { r, g, b } = linearOf(color);
    const [spot, form, ink] = this.data;
    const index = this.geometry.instanceCount++;
    spot.setXYZW(index, at.x, at.y, at.z, turn);
    form.setXYZW(index, width, height, NUMBERS[shape], Number(solid));
    ink.setXYZW(index, r, g, b, opacity);
    for (const { updateRanges } of this.data) updateRanges[0].count = (index + 1) * 4;
  }
}
