import { withGlow } from '@puzzle/match3-view';
import type { Quality } from '@puzzle/three-kit';
import { type Material, MeshPhongMaterial, MeshPhysicalMaterial } from 'three';

/**
 * A flame inside thick glass: a dark clear wall round a bright core, light pooling at the far edge, and a glare.
 * Smooth glass mirrors a point light as a single pixel, so the lantern's gleam is widened here.
 */
const INNER_LIGHT = `
vec3 tint = vColor.rgb;
float peak = max(tint.r, max(tint.g, tint.b));
vec3 hue = tint / peak;
vec3 pale = sqrt(max(hue, 0.)) * peak;
vec3 deep = tint * pow(max(hue, 0.), vec3(.8)) * .1;
float reach = vGlass.z;
float facing = dot(normal.xy, vec2(-.5, .86));
float flame = 1. - smoothstep(0., .42, length(vGlass.xy + vec2(0., .09) + normal.xy * .1));
float wall = smoothstep(.66, .7, reach);
vec3 core = mix(deep, tint, .1 + flame * 1.1 + facing * .35) + pale * flame * flame * flame * .6;
vec3 shell = mix(deep, tint, .3 + abs(facing) * .7) + pale * smoothstep(.2, .8, -facing) * .4;
vec3 light = mix(core, shell, wall) + pale * ((1. - smoothstep(0., .045, abs(reach - .69))) * .3 + smoothstep(.91, .97, reach) * .5);
float glare = vGlass.y - vGlass.x * .55 + vGlass.x * vGlass.x * .7;
light += mix(pale, vec3(1.), .5) * smoothstep(.07, .09, glare) * (1. - wall) * (.025 + glare * .45);
light += smoothstep(.93, .975, dot(normal, vec3(-.46, .6, .655))) * smoothstep(.7, .76, reach) * .75;
vec3 toLantern = pointLights[0].position + vViewPosition;
float near = 1. - smoothstep(1., 3.6, length(toLantern));
float gleam = max(0., dot(normal.xy, normalize(toLantern).xy));
totalEmissiveRadiance += light * (.86 + near * .45) + near * (pale * gleam * .9 + smoothstep(.3, .55, gleam) * .6);
diffuseColor.rgb *= BODY;`;

const glowing = (material: Material, body: string): Material =>
  withGlow(
    material,
    INNER_LIGHT.replace('BODY', body),
    'varying vec3 vGlass;\n#ifdef attribute\nattribute float reach;\n#endif\n',
    'vGlass = vec3(position.xy, reach);',
  );

export const glass: Record<Quality, Material> = {
  high: glowing(
    new MeshPhysicalMaterial({
      vertexColors: true,
      transmission: 0.92,
      roughness: 0,
      thickness: 0.7,
      ior: 1.6,
      specularIntensity: 0.5,
    }),
    '.9',
  ),
  low: glowing(new MeshPhongMaterial({ vertexColors: true, specular: 0 }), '.12'),
};
