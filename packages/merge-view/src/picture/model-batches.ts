import { Batch } from '@puzzle/three-kit';
import {
  Color,
  CustomBlending,
  Group,
  type Material,
  MaxEquation,
  type Object3D,
  OneFactor,
  ShaderMaterial,
  ZeroFactor,
} from 'three';
import { lookOf, type Theme, type Thing } from '../theme';
import { LIGHT_SHADER, type Light, SURFACE } from './light';

/** A full board of nine by nine, the queue and a ghost. */
const CAPACITY = 90;

const vertexShader = `
${LIGHT_SHADER}
attribute float paint;
varying vec4 shade;
void main() {
  vec3 hue = 0.5 + 0.5 * cos(6.283 * (instanceColor.b + vec3(0.0, 0.33, 0.67)));
  vec3 own = paint == ${SURFACE.bodywork}.0 ? hue * hue * vec3(1.0, 0.7, 0.9) : color;
  vec3 seen = lit(own, mat3(instanceMatrix) * normal, paint, instanceColor.b < 0.0 ? 0.0 : 0.3);
  shade = vec4(toSrgb(mix(vec3(1.0, 0.96, 0.8), seen, instanceColor.g)), instanceColor.r);
  gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
}`;

const fragmentShader = `
varying vec4 shade;
void main() {
  gl_FragColor = shade;
}`;

/**
 * A copy's colour holds how solid it is in red, and how little it flashes in green. Blue is its bodywork's hue, or is
 * below 0 to keep the dusk off it.
 */
export const modelMaterial = (light: Light): Material =>
  new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { ...light },
    vertexColors: true,
    // Coverage fades a model as a whole, where blending would show the faces inside it.
    alphaToCoverage: true,
    // The canvas itself must stay opaque behind a faded building.
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: ZeroFactor,
    blendEquationAlpha: MaxEquation,
  });

/** Pieces, listed afresh each frame, in one draw call for each kind that is on show. */
export class ModelBatches extends Group {
  private readonly batches = new Map<Thing, Batch>();
  private readonly look = new Color();

  constructor(theme: Theme, material: Material) {
    super();
    const things = [...theme.tiers.map((_look, index) => index + 1), ...Object.keys(theme.pieces), 'depot'];
    for (const thing of things as Thing[])
      this.batches.set(thing, new Batch(lookOf(theme, thing).model, material, CAPACITY));
    this.add(...this.batches.values());
  }

  begin(): void {
    for (const batch of this.batches.values()) batch.begin();
  }

  /** Where the next of its kind goes. */
  pose(thing: Thing): Object3D {
    return (this.batches.get(thing) as Batch).pose;
  }

  put(thing: Thing, opacity = 1, flash = 0): void {
    this.batches.get(thing)?.put(this.look.setRGB(opacity, 1 - flash, 1));
  }

  /** For a piece that is part of the page, and not of the landscape. */
  putUndimmed(thing: Thing): void {
    this.batches.get(thing)?.put(this.look.setRGB(1, 1, -1));
  }
}
