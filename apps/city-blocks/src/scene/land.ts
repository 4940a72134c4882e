import { LIGHT_SHADER, type Light, SURFACE } from '@puzzle/merge-view';
import { paintedTexture, traceShadow } from '@puzzle/three-kit';
import { BufferAttribute, BufferGeometry, type CanvasTexture, Mesh, ShaderMaterial } from 'three';

/** Where the shadow of a point one unit high falls. */
const CAST = { x: 0.5, z: -0.3 };
const PAINTED_REACH = 13;

const vertexShader = `
${LIGHT_SHADER}
attribute float paint;
varying vec3 shade, shadowed;
void main() {
  // The city's own lights hold the dusk back from the board.
  bool isTile = paint == ${SURFACE.tile}.0;
  shade = toSrgb(lit(color, normal, paint, isTile ? 0.2 : 0.8));
  vec2 under = position.xz + position.y * vec2(${CAST.x}, ${CAST.z});
  shadowed = vec3(0.5 + vec2(0.5, -0.5) * under / ${PAINTED_REACH}.0, paint == ${SURFACE.ground}.0);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

const fragmentShader = `
uniform sampler2D shadows;
varying vec3 shade, shadowed;
void main() {
  gl_FragColor = vec4(shade * mix(vec3(1.0), vec3(0.8, 0.78, 0.86), shadowed.z * texture2D(shadows, shadowed.xy).a), 1.0);
}`;

/** All of a model but its ground, which would shadow itself. */
function castersIn({ attributes: { position, paint } }: BufferGeometry): BufferGeometry {
  const points = position.array.filter((_value, index) => paint.array[Math.floor(index / 3)] !== SURFACE.ground);
  return new BufferGeometry().setAttribute('position', new BufferAttribute(points, 3));
}

/** The board and all that stands still round it, in one draw call, with its shadows painted once. */
export class Land extends Mesh<BufferGeometry, ShaderMaterial> {
  private readonly shadows: CanvasTexture = paintedTexture(1024, PAINTED_REACH, () => {});

  constructor(light: Light) {
    super(new BufferGeometry(), new ShaderMaterial({ vertexShader, fragmentShader, vertexColors: true }));
    this.material.uniforms = { ...light, shadows: { value: this.shadows } };
    this.frustumCulled = false;
  }

  show(model: BufferGeometry): void {
    this.geometry.dispose();
    this.geometry = model;
    const pen = this.shadows.image.getContext('2d') as CanvasRenderingContext2D;
    const edge = PAINTED_REACH - 0.1;
    pen.clearRect(-PAINTED_REACH, -PAINTED_REACH, 2 * PAINTED_REACH, 2 * PAINTED_REACH);
    pen.save();
    // A shadow that touched the texture's edge would be drawn out to the horizon.
    pen.beginPath();
    pen.rect(-edge, -edge, 2 * edge, 2 * edge);
    pen.clip();
    pen.beginPath();
    traceShadow(pen, castersIn(model), CAST, -Infinity);
    pen.fill();
    pen.restore();
    this.shadows.needsUpdate = true;
  }
}
