import { paintable } from '@puzzle/three-kit';
import { Color, MeshPhongMaterial } from 'three';
import { GLASS } from './vehicles';

const VARYINGS = 'varying vec3 vSpot;\nvarying vec2 vFinish;\n';

/** Bends the normals of flat panels outward, so that light rolls over them as over pressed steel. */
const CROWN = `
vSpot = position;
vFinish = vec2(paint, step(distance(color.rgb, vec3(${new Color(GLASS).toArray().join()})), .01));
objectNormal += paint * max(normal.y, 0.) * vec3(position.x * .16, 0., position.z * 1.25);`;

/** Reflections worked out from the normal, since an environment map is slow to prepare. */
const REFLECTIONS = `
diffuseColor.rgb *= mix(.42, 1., smoothstep(.04, .42, vSpot.y));
float sky = dot(normal, normalize(vec3(-.34, .66, .67)));
float bounce = pow(clamp(1. - normal.z, 0., 1.), 2.) * smoothstep(0., .7, dot(normal.xy, vec2(.8, -.6)));
totalEmissiveRadiance += vFinish.x * (
  diffuseColor.rgb * (smoothstep(.75, 1., sky) * .2 + bounce * .4) + smoothstep(.955, .985, sky) * .2);
float slant = fract(vSpot.z * 1.1 + vSpot.x * .9 + vSpot.y * 1.2);
float streak = (1. - smoothstep(.1, .13, abs(slant - .5))) + .6 * (1. - smoothstep(.03, .05, abs(slant - .75)));
totalEmissiveRadiance += vFinish.y * vec3(.2, .5, .8) * (smoothstep(.36, .7, vSpot.y) * .4 + streak * .36);`;

/** The finish of a new toy car: glossy paint, and glass that mirrors the sky. */
export function lacquer(): MeshPhongMaterial {
  const material = paintable(new MeshPhongMaterial({ shininess: 60, specular: 0x262626 }));
  const tintPaint = material.onBeforeCompile;
  material.onBeforeCompile = (shader, renderer): void => {
    tintPaint(shader, renderer);
    shader.vertexShader = VARYINGS + shader.vertexShader.replace('#include <beginnormal_vertex>', `$&${CROWN}`);
    shader.fragmentShader =
      VARYINGS + shader.fragmentShader.replace('#include <emissivemap_fragment>', `$&${REFLECTIONS}`);
  };
  return material;
}
