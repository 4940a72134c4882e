import type { Stage } from '@puzzle/three-kit';
import { type IUniform, Mesh, PlaneGeometry, ShaderMaterial, Vector2 } from 'three';

/**
 * Fills the screen behind everything. It is opaque, so that glass can show it.
 * `glsl` sets `vec3 color`, in sRGB, from `p`: the origin is mid-screen and the shorter side runs from -1 to 1.
 * It may also read `edge`, the top right corner, and `time`, and any `uniforms` that `declarations` declares.
 */
export function addBackdrop(
  stage: Stage,
  glsl: string,
  declarations = '',
  uniforms: Record<string, IUniform> = {},
): void {
  const edge = new Vector2();
  const time = { value: 0 };
  const material = new ShaderMaterial({
    uniforms: { ...uniforms, time, edge: { value: edge } },
    vertexShader:
      'uniform vec2 edge; varying vec2 p; void main() { p = position.xy * edge; gl_Position = vec4(position.xy, 1., 1.); }',
    fragmentShader: `uniform float time; uniform vec2 edge; varying vec2 p;\n${declarations}
void main() {
vec3 color;
${glsl}
gl_FragColor = linearToOutputTexel(sRGBTransferEOTF(vec4(clamp(color, 0., 1.), 1.)));
}`,
    depthWrite: false,
  });
  // Last of all that is opaque, so that it shades only what the board leaves bare.
  stage.scene.add(Object.assign(new Mesh(new PlaneGeometry(2, 2), material), { frustumCulled: false, renderOrder: 1 }));
  stage.onFrame(() => {
    stage.renderer.getSize(edge);
    edge.divideScalar(Math.min(edge.x, edge.y));
    time.value = stage.time;
  });
}
