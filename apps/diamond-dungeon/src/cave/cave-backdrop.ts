import type { Stage } from '@puzzle/three-kit';
import {
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  Float32BufferAttribute,
  Mesh,
  OneFactor,
  ShaderMaterial,
  Vector2,
} from 'three';
import { type Brush, channelsOf, type Point } from './brush';
import { CHAMBERS, type Chamber, type Hall } from './chambers';
import { paintCave } from './paint-cave';

/** `spread` is the place within a glow, then its drift and its phase. All the motion is worked out a vertex. */
const vertexShader = `
uniform vec2 edge;
uniform float time;
attribute vec4 ink, spread;
varying vec4 vInk;
varying vec3 vGlow;
void main() {
  float lit = position.z;
  vInk = vec4(ink.rgb / 255., ink.a * (1. + lit * .2 * sin(time * .8 + spread.w)));
  vGlow = vec3(spread.xy, lit);
  gl_Position = vec4((position.xy + vec2(spread.z * sin(time * .22 + spread.w), 0.)) / edge, 0., 1.);
}`;

const fragmentShader = `
varying vec4 vInk;
varying vec3 vGlow;
void main() {
  float fade = max(0., 1. - dot(vGlow.xy, vGlow.xy));
  float opacity = vInk.a * fade * fade;
  gl_FragColor = vec4(vInk.rgb * opacity, opacity * (1. - .7 * vGlow.z));
}`;

const QUAD = [0, 1, 3, 0, 3, 2].map((corner): Point => [corner & 1 ? 1 : -1, corner & 2 ? 1 : -1]);

function caveGeometry(chamber: Chamber, edge: Point, hall?: Hall): BufferGeometry {
  const [positions, inks, spreads]: number[][] = [[], [], []];
  const brush: Brush = {
    facet(corners, color, far = color) {
      for (let last = 2; last < corners.length; last++) {
        for (const corner of [0, last - 1, last]) {
          positions.push(...corners[corner], 0);
          inks.push(...channelsOf(corner < 2 ? color : far), 1);
          spreads.push(0, 0, 0, 0);
        }
      }
    },
    glow({ at, radii, color, opacity, turn = 0, drift = 0 }) {
      const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
      for (const [across, up] of QUAD) {
        const [x, y] = [across * radii[0], up * radii[1]];
        positions.push(at[0] + x * cos - y * sin, at[1] + x * sin + y * cos, 1);
        inks.push(...channelsOf(color), opacity);
        spreads.push(across, up, drift, at[0] * 9);
      }
    },
  };
  paintCave(brush, chamber, edge, hall);
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('ink', new Float32BufferAttribute(inks, 4))
    .setAttribute('spread', new Float32BufferAttribute(spreads, 4));
}

/** The cave as flat triangles over the whole screen: sharp at any size, and cheap to shade. */
export class CaveBackdrop extends Mesh<BufferGeometry, ShaderMaterial> {
  private readonly size = new Vector2();
  private chamber?: Chamber;
  private hall?: Hall;

  constructor(private readonly stage: Stage) {
    const uniforms = { edge: { value: new Vector2(1, 1) }, time: { value: 0 } };
    const layered = { blending: CustomBlending, blendSrc: OneFactor, depthTest: false, side: DoubleSide } as const;
    super(
      caveGeometry(CHAMBERS[0], [1, 1]),
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...layered }),
    );
    this.frustumCulled = false;
  }

  /** `alone` hides the board behind it, for the menu. */
  show(chamber: Chamber, hall: Hall | undefined, alone: boolean): void {
    const { size, material } = this;
    const { edge, time } = material.uniforms;
    this.stage.renderer.getSize(size).divideScalar(Math.min(size.x, size.y));
    if (chamber !== this.chamber || hall !== this.hall || !size.equals(edge.value)) {
      this.chamber = chamber;
      this.hall = hall;
      edge.value.copy(size);
      this.geometry.dispose();
      this.geometry = caveGeometry(chamber, [size.x, size.y], hall);
    }
    time.value = this.stage.time;
    material.transparent = alone;
    this.renderOrder = alone ? 9 : -1;
  }
}
