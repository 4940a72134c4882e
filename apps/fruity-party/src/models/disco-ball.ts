import { withGlow } from '@puzzle/match3-view';
import { type BufferGeometry, type Material, MeshPhongMaterial, PlaneGeometry } from 'three';
import { model } from './sculpt';

const RADIUS = 0.45;

/** Rings of small mirrors, each set a little askew so that it catches a light of its own. */
export const discoBall = (rings: number): BufferGeometry =>
  model((parts) => {
    const side = (Math.PI * RADIUS) / rings;
    parts.ball(RADIUS * 0.96, 0x384070);
    for (let ring = 0; ring < rings; ring++) {
      const latitude = Math.PI * ((ring + 0.5) / rings - 0.5);
      const count = Math.round(2 * rings * Math.cos(latitude));
      for (let index = 0; index < count; index++) {
        const askew = 0.13 * Math.sin(index * 37 + ring * 11);
        parts.group({ turn: [0, (2 * Math.PI * index) / count, 0] }, () =>
          parts.group({ turn: [latitude, 0, 0] }, () =>
            parts.add(new PlaneGeometry(side * 0.92, side * 0.92), 0xffffff, {
              at: [0, 0, RADIUS],
              turn: [askew, -askew, 0],
            }),
          ),
        );
      }
    }
  });

/** An imagined room of coloured lamps, which slide over the mirrors as they turn. */
const ROOM = `
float lamp = .5 + .5 * sin(normal.x * 7. + 4. * sin(normal.y * 13.));
float key = dot(normal, vec3(-.4, .5, .77));
vec3 gel = mix(vec3(1., .2, .75), vec3(.1, .8, 1.), smoothstep(-.5, .5, sin(normal.y * 19. - normal.x * 4.)));
vec3 seen = mix(vec3(.04, .06, .22), vec3(.7, .8, 1.), lamp * lamp * (.6 + .4 * key));
seen = mix(seen, gel, .75 * (1. - smoothstep(0., .25, lamp))) + smoothstep(.86, .99, key) + .6 * pow(max(lamp, 0.), 14.);
totalEmissiveRadiance += vColor.rgb * seen;
diffuseColor.rgb *= .08;`;

export const mirrors: Material = withGlow(new MeshPhongMaterial({ vertexColors: true }), ROOM);
