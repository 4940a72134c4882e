import type { Quality } from '@puzzle/three-kit';
import { type Material, MeshPhongMaterial, MeshPhysicalMaterial, type MeshPhysicalMaterialParameters } from 'three';
import { withGlow } from './glossy';

/**
 * A stone's inner fire. Each facet bends the view onto a different part of an imagined pavilion,
 * whose wedges catch the light in turn as the stone sways.
 */
const FIRE = `
vec3 tint = max(vColor.rgb, 0.);
vec2 inside = vStone.xy - normal.xy * .3;
float wedge = floor(atan(inside.y, inside.x) * 1.2732);
float sparkle = .5 + .5 * sin(wedge * 2.4 + dot(normal.xy, vec2(7., 5.)));
float facing = dot(normal.xy, vec2(-.55, .83));
float through = smoothstep(-.2, .4, dot(vStone.xy, vec2(.4, -.9)));
float peak = max(tint.r, max(tint.g, tint.b));
float light = .42 + (sparkle - .5) * .3 + facing * .62 + through * .36;
totalEmissiveRadiance += mix(tint * sqrt(tint / peak) * .1, tint, clamp(light, 0., 1.)) + max(light - .62, 0.) * sqrt(tint) * .9;
totalEmissiveRadiance += smoothstep(.9, .99, dot(normal, vec3(-.42, .55, .72))) * .4;
diffuseColor.rgb *= GLASS;`;

const withFire = <M extends Material>(material: M, body: string): M =>
  withGlow(material, FIRE.replace('GLASS', body), 'varying vec3 vStone;\n', 'vStone = position;');

/** Cut stones: real glass at high quality, and the same fire without it at low. */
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
    '.85',
  ),
  low: withFire(new MeshPhongMaterial({ vertexColors: true, shininess: 90, specular: 0 }), '.4'),
});
