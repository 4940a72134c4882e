import {
  Color,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';

/** A rounded rectangle in the plane of X and Z. */
export interface Footprint {
  readonly x: number;
  readonly z: number;
  readonly width: number;
  readonly depth: number;
}

export interface DecalStyle {
  readonly color: number;
  readonly opacity: number;
  readonly radius: number;
  readonly blur?: number;
  /** The width of its line, to draw only an outline. */
  readonly line?: number;
}

const CAPACITY = 160;
const FLOATS = 12;

const vertexShader = `
attribute vec4 area, shape, ink;
varying vec2 point, reach;
varying vec4 vShape, vInk;
void main() {
  reach = area.zw * 0.5;
  point = position.xz * (reach + shape.y + shape.z);
  vShape = shape;
  vInk = ink;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(area.x + point.x, 0.0, area.y + point.y, 1.0);
}`;

const fragmentShader = `
varying vec2 point, reach;
varying vec4 vShape, vInk;
void main() {
  vec2 corner = abs(point) - reach + vShape.x;
  float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - vShape.x;
  if (vShape.z > 0.0) outside = abs(outside) - vShape.z * 0.5;
  gl_FragColor = vec4(vInk.rgb, vInk.a * (1.0 - smoothstep(-1.0, 1.0, outside / max(vShape.y, 1e-5))));
  #include <colorspace_fragment>
}`;

/** Drop shadows, glows and markers, listed afresh each frame and drawn in one call. */
export class Decals extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  private readonly data = new InstancedInterleavedBuffer(new Float32Array(CAPACITY * FLOATS), FLOATS);
  private readonly color = new Color();

  /** They lie flat, at `height`. */
  constructor(height = 0) {
    super(
      new InstancedBufferGeometry(),
      new ShaderMaterial({ vertexShader, fragmentShader, transparent: true, depthWrite: false }),
    );
    const quad = new PlaneGeometry(2, 2).rotateX(-Math.PI / 2);
    this.geometry.setIndex(quad.index).setAttribute('position', quad.attributes.position);
    for (const [slot, name] of ['area', 'shape', 'ink'].entries()) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.data, 4, slot * 4));
    }
    this.geometry.instanceCount = 1;
    this.position.y = height;
    this.frustumCulled = false;
    this.renderOrder = 1;
  }

  begin(): void {
    this.geometry.instanceCount = 0;
    this.data.needsUpdate = true;
  }

  put({ x, z, width, depth }: Footprint, { color, opacity, radius, blur = 0.012, line = 0 }: DecalStyle): void {
    if (this.geometry.instanceCount === CAPACITY) return;
    const { r, g, b } = this.color.set(color);
    const values = [x, z, width, depth, radius, blur, line, 0, r, g, b, opacity];
    this.data.set(values, this.geometry.instanceCount++ * FLOATS);
  }
}
