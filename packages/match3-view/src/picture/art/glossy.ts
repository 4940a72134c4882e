import { paintable } from '@puzzle/three-kit';
import { type Material, MeshPhongMaterial, type MeshPhongMaterialParameters } from 'three';

/** Adds GLSL to a lit material, at a point where it can read `normal` and add to `totalEmissiveRadiance`. */
export function withGlow<M extends Material>(material: M, glsl: string, varying = '', vertex = ''): M {
  const earlier = material.onBeforeCompile;
  material.onBeforeCompile = (shader, renderer): void => {
    earlier(shader, renderer);
    shader.vertexShader = varying + shader.vertexShader.replace('#include <fog_vertex>', `$&\n${vertex}`);
    shader.fragmentShader = varying + shader.fragmentShader.replace('#include <emissivemap_fragment>', `$&\n{${glsl}}`);
  };
  material.customProgramCacheKey = (): string => `${earlier}${glsl}`;
  return material;
}

/** A soft window and a rim of light, worked out from the normal, since an environment map is slow to prepare. */
const STUDIO = `
float window = smoothstep(.8, .98, dot(normal, vec3(-.42, .58, .7)));
float rim = pow(clamp(1. - normal.z, 0., 1.), 2.) * smoothstep(0., .8, dot(normal.xy, vec2(.6, -.8)));
totalEmissiveRadiance += diffuseColor.rgb * (.12 + window * .35 + rim * .9) + window * window * .1;`;

/** A polished material for models from a `ModelBuilder`. With `tinted`, an instance's colour tints all of it. */
export function glossy(parameters: MeshPhongMaterialParameters = {}, tinted = false): MeshPhongMaterial {
  const material = new MeshPhongMaterial({ vertexColors: true, shininess: 70, specular: 0x303030, ...parameters });
  return withGlow(tinted ? material : paintable(material), STUDIO);
}
