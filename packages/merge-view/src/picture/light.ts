import type { IUniform } from 'three';

/** `evening` runs from 0, in full day, to 1 at dusk. */
export interface Light {
  readonly evening: IUniform<number>;
}

/**
 * What a model's `paint` attribute says of a surface. A value between 0 and 1 is a window, which lights up once the
 * evening has come that far.
 */
export const SURFACE = {
  /** It takes the scenery's shadows. */
  ground: -1,
  /** Each copy has a colour of its own. */
  bodywork: -2,
  /** It stays bright at dusk. */
  tile: -3,
} as const;

/**
 * For a vertex shader. Faces are flat and the sun stands still, so to light and encode each vertex is exact, and costs
 * far less than to do so for each pixel. `dusk` is how much of the evening's colour a surface takes.
 */
export const LIGHT_SHADER = `
uniform float evening;
vec3 toSrgb(vec3 color) { return max(1.055 * pow(max(color, 0.0), vec3(1.0 / 2.4)) - 0.055, 0.0); }
vec3 lit(vec3 color, vec3 normal, float paint, float dusk) {
  float sun = max(0.0, dot(normalize(normal), vec3(-0.16, 0.78, 0.6)));
  vec3 day = mix(vec3(0.6, 0.58, 0.66), vec3(1.2, 1.15, 1.05), sun);
  vec3 golden = color * day * mix(vec3(1.0), vec3(1.08, 0.93, 0.76), evening);
  // Deep dusk drains a warm colour, or sand would turn to mud under its violet.
  vec3 drained = mix(color, vec3(dot(color, vec3(0.3, 0.6, 0.1))), 0.4 * dusk * dusk * step(color.g, color.r));
  vec3 late = drained * mix(vec3(0.1, 0.08, 0.36), vec3(0.36, 0.26, 0.74), sun);
  float lamp = paint > 0.0 ? smoothstep(0.0, 0.06, evening - paint) : 0.0;
  return mix(mix(golden, late, dusk * smoothstep(0.6, 1.0, evening)), vec3(1.0, 0.84, 0.2), lamp);
}`;
