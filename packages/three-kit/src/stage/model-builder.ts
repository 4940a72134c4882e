import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  type ColorRepresentation,
  CylinderGeometry,
  Euler,
  IcosahedronGeometry,
  type Material,
  Matrix4,
  Quaternion,
  Vector3,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { joinParts } from './join-parts';

export type Triple = readonly [x: number, y: number, z: number];

export interface Placement {
  readonly at?: Triple;
  /** Radians about each axis. */
  readonly turn?: Triple;
  readonly scale?: Triple | number;
}

export interface PartOptions extends Placement {
  /** Takes the colour of each instance, under a `paintable` material. */
  readonly paint?: boolean;
  /** One normal a face. */
  readonly flat?: boolean;
}

export interface BoxOptions extends PartOptions {
  /** The radius of its edges. */
  readonly round?: number;
  /** More steps round each edge; 1 by default. */
  readonly steps?: number;
  /** The top's share of the width and of the depth. */
  readonly taper?: readonly [x: number, z: number];
}

function matrixOf({ at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: Placement): Matrix4 {
  const size = typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale);
  return new Matrix4().compose(new Vector3(...at), new Quaternion().setFromEuler(new Euler(...turn)), size);
}

function taperUpwards(geometry: BufferGeometry, [width, height, depth]: Triple, [topX, topZ]: readonly number[]): void {
  const { position, normal } = geometry.attributes;
  const slopeX = ((1 - topX) * width) / 2 / height;
  const slopeZ = ((1 - topZ) * depth) / 2 / height;
  for (let index = 0; index < position.count; index++) {
    const rise = position.getY(index) / height + 0.5;
    position.setX(index, position.getX(index) * (1 + (topX - 1) * rise));
    position.setZ(index, position.getZ(index) * (1 + (topZ - 1) * rise));
    const lean = Math.abs(normal.getX(index)) * slopeX + Math.abs(normal.getZ(index)) * slopeZ;
    normal.setY(index, normal.getY(index) + lean);
  }
}

/** Builds a model from coloured primitives, as one geometry and so one draw call. Y is up. */
export class ModelBuilder {
  private readonly parts: BufferGeometry[] = [];
  private origin = new Matrix4();

  /** Takes the geometry over. */
  add(geometry: BufferGeometry, color: ColorRepresentation, options: PartOptions = {}): this {
    const part = geometry.index ? geometry.toNonIndexed() : geometry;
    part.applyMatrix4(matrixOf(options).premultiply(this.origin)).deleteAttribute('uv');
    if (options.flat) part.computeVertexNormals();
    const { count } = part.attributes.position;
    const colors = new Float32Array(count * 3);
    const rgb = new Color(color);
    for (let index = 0; index < count; index++) rgb.toArray(colors, index * 3);
    part.setAttribute('color', new BufferAttribute(colors, 3));
    part.setAttribute('paint', new BufferAttribute(new Float32Array(count).fill(options.paint ? 1 : 0), 1));
    this.parts.push(part);
    return this;
  }

  /** `at` is the middle of its base. */
  box(size: Triple, color: ColorRepresentation, options: BoxOptions = {}): this {
    const { round, steps = 1, taper } = options;
    const geometry = round ? new RoundedBoxGeometry(...size, steps, round) : new BoxGeometry(...size);
    if (taper) taperUpwards(geometry, size, taper);
    return this.add(geometry.translate(0, size[1] / 2, 0), color, options);
  }

  /** A cylinder or cone. `at` is the middle of its base. */
  post(
    [bottom, top, height]: readonly [bottomRadius: number, topRadius: number, height: number],
    color: ColorRepresentation,
    options: PartOptions & { readonly sides?: number } = {},
  ): this {
    const geometry = new CylinderGeometry(top, bottom, height, options.sides ?? 10);
    return this.add(geometry.translate(0, height / 2, 0), color, options);
  }

  /** `at` is its centre. */
  ball(radius: number, color: ColorRepresentation, options: PartOptions & { readonly detail?: number } = {}): this {
    return this.add(new IcosahedronGeometry(radius, options.detail ?? 1), color, options);
  }

  /** What `build` adds is placed as a whole. */
  group(placement: Placement, build: () => void): this {
    const outer = this.origin;
    this.origin = matrixOf(placement).premultiply(outer);
    build();
    this.origin = outer;
    return this;
  }

  build(): BufferGeometry {
    return joinParts(this.parts);
  }
}

/** Makes an instance's colour tint only the parts marked `paint`, so that windows and wheels keep theirs. */
export function paintable<M extends Material>(material: M): M {
  material.vertexColors = true;
  material.onBeforeCompile = (shader): void => {
    shader.vertexShader = `attribute float paint;\n${shader.vertexShader}`.replace(
      '#include <color_vertex>',
      '#include <color_vertex>\nvColor.rgb = mix(color.rgb, vColor.rgb, paint);',
    );
  };
  return material;
}
