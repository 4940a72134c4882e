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
} as const;

/**
 * For a vertex shader. Faces are flat and the sun stands still, so to light each vertex is exact, and costs far less
 * than to light each pixel. `dusk` is how much of the evening's colour a surface takes.
 */
export const LIGHT_SHADER = `
uniform float evening;
vec3 lit(vec3 color, vec3 normal, float paint, float dusk) {
  float sun = max(0.0, dot(normalize(normal), vec3(-0.16, 0.78, 0.6)));
  vec3 day = mix(vec3(0.55, 0.52, 0.58), vec3(1.13, 1.08, 0.98), sun);
  vec3 late = mix(vec3(0.2, 0.19, 0.42), vec3(0.62, 0.4, 0.5), sun);
  float lamp = paint > 0.0 ? smoothstep(paint, paint + 0.06, evening) : 0.0;
  return mix(color * mix(day, late, dusk * evening * evening), vec3(1.0, 0.78, 0.2), lamp);
}`;
