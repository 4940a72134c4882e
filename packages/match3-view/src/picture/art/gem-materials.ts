import type { Quality } from '@puzzle/three-kit';
import { type Material, MeshPhongMaterial, MeshPhysicalMaterial, type MeshPhysicalMaterialParameters } from 'three';
import { withGlow } from './glossy';

/**
 * In the stone's own space: the place, the line of sight and the facet's normal.
 * `pavilion` is how much light the star of facets at the back of a stone returns at `at`. `sway` decides which catch it.
 */
const DECLARATIONS = `
varying vec3 vStone, vSight, vFace;
varying vec4 vFacet;
#ifdef attribute
attribute vec4 facet;
#endif
float pavilion(vec2 at, float folds, float sway) {
  float around = atan(at.x, at.y + 1e-5) * folds * .15915;
  float tier = floor(length(at) * 6.5 + abs(fract(around) - .5) * 1.5);
  return sin(floor(around * 2.) * (2.4 + tier) + tier * 4.1 + sway);
}
`;

const VERTEX = `
mat3 toView = mat3(modelViewMatrix);
#ifdef USE_INSTANCING
toView *= mat3(instanceMatrix);
#endif
vStone = position;
vSight = mvPosition.xyz * toView;
vFace = normal;
vFacet = facet;`;

/**
 * Each facet bends the line of sight onto a different part of the pavilion, so the inside shifts as the stone turns
 * or crosses the board. Two looks half a pixel apart smooth the inner edges, which multisampling does not reach.
 */
const FIRE = `
vec3 tint = max(vColor.rgb, 0.);
float peak = max(tint.r, max(tint.g, tint.b));
vec3 hue = max(tint / peak, 1e-4);
vec3 sight = normalize(vSight), face = normalize(vFace);
vec2 bent = refract(sight, face, .5).xy;
vec2 inside = vStone.xy + bent * .34 + vec2(0., .035);
float sway = dot(sight.xy, vec2(15., 11.)) + dot(face.xy, vec2(7., 5.));
float folds = floor(vFacet.w + .5);
vec2 nudge = (dFdx(vStone.xy) + dFdy(vStone.xy)) * .25;
float spark = .5 * (pavilion(inside + nudge, folds, sway) + pavilion(inside - nudge, folds, sway));
float table = smoothstep(.95, .99, abs(face.z));
float core = 1. - smoothstep(0., .27, length(inside));
float facing = dot(normal.xy, vec2(-.55, .83));
float pooled = smoothstep(.05, .4, dot(vStone.xy, vec2(.45, -.89)));
float light = .4 + spark * .29 + core * (.25 + table * .42) + facing * .42 + pooled * .42;
float lit = smoothstep(0., .74, light);
vec3 pale = pow(abs(hue), vec3(.42)) * peak;
vec3 glow = tint * pow(abs(hue), vec3(2.2 - 2.2 * lit)) * mix(.08 + .2 * hue.g * hue.r, 1., lit);
glow = mix(glow, pale, smoothstep(.68, 1.15, light)) + pow(abs(core), 5.) * table * .4;
vec3 spectrum = .5 + .5 * cos(sway * 2. + length(inside) * 22. + vec3(0., 2.1, 4.2));
glow += spectrum * pale * smoothstep(.9, 1., spark) * .4;
float edge = min(vFacet.x, min(vFacet.y, vFacet.z));
glow += pale * (1. - smoothstep(0., 1., edge / (.006 + length(nudge) * 2.))) * (.2 + max(facing, 0.) * .6);
glow += smoothstep(.92, .99, dot(normal, vec3(-.42, .55, .72))) * (.12 + .5 * smoothstep(-.6, 1., spark));
totalEmissiveRadiance += glow;
diffuseColor.rgb *= BODY;`;

const withFire = <M extends Material>(material: M, body: string): M =>
  withGlow(material, FIRE.replace('BODY', body), DECLARATIONS, VERTEX);

/** For models from `cutStone`: real glass at high quality, and the same fire without it at low. */
export const gemMaterials = (glass: MeshPhysicalMaterialParameters): Record<Quality, Material> => ({
  high: withFire(
    new MeshPhysicalMaterial({
      vertexColors: true,
      roughness: 0,
      thickness: 0.6,
      ior: 1.5,
      specularIntensity: 0.4,
      ...glass,
    }),
    '.3',
  ),
  low: withFire(new MeshPhongMaterial({ vertexColors: true, shininess: 90, specular: 0 }), '.1'),
});
