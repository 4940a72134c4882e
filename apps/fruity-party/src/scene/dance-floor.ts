import { addBackdrop } from '@puzzle/match3-view';
import type { Stage } from '@puzzle/three-kit';
import { Color, type IUniform, LinearSRGBColorSpace, type Texture } from 'three';
import { SURFACES, type Venue } from './venue';

export interface FloorControls {
  /** Where the floor meets the wall, from -1 at the foot of the screen to 1 at its top. */
  readonly horizon: IUniform<number>;
  readonly beat: IUniform<number>;
  /** 1 on the beat and 0 between beats. */
  readonly pulse: IUniform<number>;
  readonly gels: IUniform<Color[]>;
  /** Paints the venue's wall only if it or the screen's shape is new. */
  show(venue: Venue, wide: boolean): void;
}

/** How far a wall is painted to each side on a wide screen, where half the screen's height is 1. */
const WIDE_REACH = 2.4;

const DECLARATIONS = `
uniform float horizon, beat, pulse, surface, reach;
uniform vec3 gels[2], floors[2];
uniform sampler2D wall;
float beam(float x, float aim) {
  float drop = edge.y * 1.1 - p.y;
  return (1. - smoothstep(.07, .17, abs((p.x - x) / drop - aim))) / (1. + drop * drop * .5);
}`;

/** A floor of one of the `SURFACES`, under level meters or a painted wall, crossed by spotlights. */
const ROOM = `
vec3 warm = sqrt(gels[0]), cool = sqrt(gels[1]);
vec3 wash = mix(warm, cool, smoothstep(-.9, .9, p.x / edge.x));
float below = horizon * edge.y - p.y;
if (below > 0.) {
  vec2 spot = vec2(p.x * 8., edge.y * 22.) / (below + .9);
  if (surface < .5) {
    vec2 tile = floor(spot), within = abs(fract(spot) - .5);
    float luck = fract(dot(tile, vec2(.381, .618)) + tile.x * tile.y * .137);
    float lit = smoothstep(.55, 1., sin(beat * .4 + luck * 6.283));
    // A lit tile seen through a hole in the board would pass for a piece.
    lit *= smoothstep(.85, 1.2, max(abs(p.x), abs(p.y)));
    color = mix(floors[0], floors[1], mod(tile.x + tile.y, 2.));
    color = mix(color, fract(luck * 9.) < .5 ? warm : cool, lit * (.92 - dot(within, within)));
    color *= .45 + .55 * (1. - smoothstep(.46, .495, max(within.x, within.y)));
  } else if (surface < 1.5) {
    float ripple = sin(spot.x * 3. + 1.4 * sin(spot.y * 3.3 + time)) + sin(spot.y * 4. + 1.4 * sin(spot.x * 2.3 - time * .8));
    color = mix(floors[0], floors[1], .5 + .15 * ripple) + .14 * (1. - smoothstep(0., .3, abs(ripple)));
  } else if (surface < 2.5) {
    float across = spot.x * 1.8, plank = floor(across);
    color = mix(floors[0], floors[1], fract(plank * .618 + floor(spot.y * .4 + plank * .37) * .41));
    color *= 1. - .45 * smoothstep(.42, .5, abs(across - plank - .5));
  } else {
    color = mix(floors[0], floors[1], .6 + .2 * sin(spot.y * 7. + 2. * sin(spot.x * 1.9 + spot.y)));
  }
  color = mix(color, mix(floors[0], floors[1], .25), .8 * (1. - smoothstep(0., .5, below)));
} else {
  vec2 spot = vec2(p.x * 11., -below * 24.);
  vec2 lamp = floor(spot), within = abs(fract(spot) - .5);
  float level = 7. + 3.5 * sin(lamp.x * 2.1 + beat * 1.57) + 2.5 * sin(lamp.x * .8 - beat * .8);
  float lit = clamp(level - lamp.y, 0., 1.) * (1. - smoothstep(.38, .46, within.x)) * (1. - smoothstep(.3, .44, within.y));
  color = mix(vec3(.1, .07, .42), vec3(.03, .04, .24), min(-below, 1.)) + wash * lit * (.16 + lamp.y * .025);
  vec4 painted = texture2D(wall, vec2(.5 + .5 * p.x / reach, -.5 * below));
  color = color * (1. - painted.a) + painted.rgb;
}
color += wash * .4 / (1. + abs(below) * 22.);
float sway = .25 * sin(time * .5);
color += .3 * (warm * beam(-.85 * edge.x, .4 + sway) + cool * beam(.85 * edge.x, -.4 + sway * .7));
float rim = dot(p / edge, p / edge) * .5;
color = color * (1. - rim * (.5 - .14 * pulse)) + wash * rim * rim * .1 * pulse;`;

export function addDanceFloor(stage: Stage): FloorControls {
  const controls = {
    horizon: { value: 0 },
    beat: { value: 0 },
    pulse: { value: 0 },
    gels: { value: [new Color(), new Color()] },
  };
  const wall: IUniform<Texture | undefined> = { value: undefined };
  const [surface, reach, floors] = [{ value: 0 }, { value: 1 }, { value: [new Color(), new Color()] }];
  addBackdrop(stage, ROOM, DECLARATIONS, { ...controls, wall, surface, reach, floors });
  let shown: Venue | undefined;

  function show(venue: Venue, wide: boolean): void {
    const wanted = wide ? WIDE_REACH : 1;
    if (venue === shown && wanted === reach.value) return;
    shown = venue;
    reach.value = wanted;
    const [name, ...colors] = venue.floor;
    surface.value = SURFACES.indexOf(name);
    // Left as they are written, since the backdrop works in sRGB.
    for (const [index, color] of colors.entries()) floors.value[index].setHex(color, LinearSRGBColorSpace);
    wall.value?.dispose();
    wall.value = venue.paintWall?.(wanted);
  }
  return { ...controls, show };
}
