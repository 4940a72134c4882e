import { LIGHT_SHADER, type Light } from '@puzzle/merge-view';
import {
  Color,
  DataTexture,
  LinearFilter,
  MathUtils,
  Mesh,
  PlaneGeometry,
  RedFormat,
  ShaderMaterial,
  Vector3,
} from 'three';
import type { Ground } from './ground';
import type { Surroundings } from './surroundings';

/** The map of distances from the shore: its pixels, how far it reaches, and the greatest distance that it holds. */
const DEPTHS = { pixels: 144, reach: 12, most: 2.5 };

const vertexShader = `
${LIGHT_SHADER}
varying vec2 onGround, onScreen;
varying vec3 light;
void main() {
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  onGround = position.xz;
  onScreen = seen.xy;
  light = lit(vec3(1.0), vec3(0.0, 1.0, 0.0), 0.0, 0.8);
  gl_Position = projectionMatrix * seen;
}`;

// In `sky` and `water`, `at` is in tiles on screen, from the middle of the horizon.
const fragmentShader = `
uniform float evening, time, horizon;
uniform vec3 shallow, deep, ridgeColor, ridge;
uniform sampler2D depths;
varying vec2 onGround, onScreen;
varying vec3 light;

const float SUN = 1.5;

float within(float distance) { return 1.0 - smoothstep(-0.012, 0.012, distance); }
float hash(vec2 cell) { return fract(sin(dot(cell, vec2(12.99, 78.23))) * 437.585); }
float pill(vec2 at, float reach, float radius) { return length(vec2(max(abs(at.x) - reach, 0.0), at.y)) - radius; }
float swell(float x) { return mix(0.5 + 0.5 * sin(x), abs(fract(x / 6.283 - 0.25) * 2.0 - 1.0), ridge.z); }
vec3 byTime(vec3 day, vec3 sunset, vec3 dusk) {
  return mix(mix(day, sunset, smoothstep(0.25, 0.7, evening)), dusk, smoothstep(0.7, 1.0, evening));
}
vec3 haze() { return byTime(vec3(0.78, 0.92, 0.95), vec3(1.0, 0.68, 0.26), vec3(1.0, 0.36, 0.14)); }

vec3 sky(vec2 at) {
  vec3 middle = byTime(vec3(0.3, 0.66, 0.95), vec3(0.92, 0.4, 0.36), vec3(0.36, 0.1, 0.34));
  vec3 high = byTime(vec3(0.12, 0.44, 0.9), vec3(0.22, 0.24, 0.62), vec3(0.025, 0.03, 0.17));
  vec3 color = mix(mix(haze(), middle, smoothstep(0.0, 1.4, at.y)), high, smoothstep(0.8, 3.2, at.y));

  vec2 cell = floor(at * 2.2);
  float star = hash(cell);
  float spark = length(fract(at * 2.2) - 0.2 - 0.6 * vec2(star, hash(cell + 5.0))) / 2.2 - 0.03 * star;
  color += within(spark) * smoothstep(0.7, 1.0, evening) * smoothstep(0.9, 2.0, at.y) * (0.6 + 0.3 * sin(time + 40.0 * star));

  float toSun = length(at - vec2(SUN, 0.2 + ridge.x + 0.6 * ridge.y + 0.55 * (1.0 - evening)));
  vec3 sun = byTime(vec3(1.0, 0.97, 0.72), vec3(1.0, 0.92, 0.5), vec3(1.0, 0.74, 0.26));
  color = mix(color, sun, max(within(toSun - 0.4), 0.45 * (1.0 - smoothstep(0.2, 1.2, toSun))));

  float drift = (at.x - 0.06 * time) / 3.7;
  vec2 cloud = vec2((fract(drift) - 0.5) * 3.7, at.y - 0.9 - 1.5 * hash(vec2(floor(drift), 3.0)));
  float puffs = min(pill(cloud, 0.55, 0.13), min(length(cloud - vec2(-0.16, 0.15)) - 0.26, length(cloud - vec2(0.22, 0.09)) - 0.2));
  color = mix(color, byTime(vec3(1.0), vec3(1.0, 0.76, 0.6), vec3(0.7, 0.26, 0.38)), 0.85 * within(puffs));

  for (float layer = 0.0; layer < 2.0; layer++) {
    float x = at.x + 7.0 * layer;
    float top = ridge.x + ridge.y * (1.0 - 0.4 * layer) * (0.65 * swell(1.5 * x) + 0.35 * swell(3.7 * x + 1.0));
    color = mix(color, mix(ridgeColor * light, haze(), (0.55 - 0.3 * layer) * (1.0 - 0.6 * evening)), within(at.y - top));
  }
  return color;
}

vec3 water(vec2 at) {
  float depth = ${DEPTHS.most} * texture2D(depths, 0.5 + onGround / ${2 * DEPTHS.reach}.0).r;
  vec3 color = mix(shallow, deep, smoothstep(0.0, 1.7, depth));
  float wobble = sin(3.0 * onGround.x + time) * sin(2.6 * onGround.y - 0.7 * time);
  float foam = within(depth - 0.05 - 0.02 * wobble);
  float wave = fract(1.7 * depth + 0.16 * time + 0.07 * wobble);
  foam += 0.3 * (1.0 - smoothstep(0.03, 0.06, abs(wave - 0.5))) * (1.0 - smoothstep(0.2, 0.75, depth));

  vec2 cell = floor(at * vec2(0.9, 1.7));
  float seed = hash(cell);
  vec2 ripple = fract(at * vec2(0.9, 1.7)) / vec2(0.9, 1.7) - vec2(0.3 + 0.5 * seed, 0.1 + 0.4 * hash(cell + 9.0));
  float glint = max(0.0, sin(0.8 * time + 60.0 * seed));
  foam += 0.35 * glint * within(pill(ripple, 0.16 * glint, 0.02));
  color = mix(color, vec3(1.0), min(foam, 0.9)) * light;

  float path = abs(at.x - SUN + 0.14 * sin(23.0 * at.y + time)) - 0.36 - 0.14 * sin(37.0 * at.y - time);
  return mix(color, haze(), pow(smoothstep(-2.4, 0.0, at.y), 2.0) * (0.14 + 0.8 * evening * within(path)));
}

void main() {
  vec2 at = onScreen - vec2(0.0, horizon);
  gl_FragColor = vec4(at.y > 0.0 ? sky(at) : water(at), 1.0);
  #include <colorspace_fragment>
}`;

/** The water and the sky. The camera looks down, so the sky is painted on the ground beyond the horizon. */
export class Backdrop extends Mesh<PlaneGeometry, ShaderMaterial> {
  private readonly depths = new Uint8Array(DEPTHS.pixels ** 2);
  private readonly uniforms = {
    time: { value: 0 },
    horizon: { value: 0 },
    shallow: { value: new Color() },
    deep: { value: new Color() },
    ridgeColor: { value: new Color() },
    ridge: { value: new Vector3() },
    depths: { value: new DataTexture(this.depths, DEPTHS.pixels, DEPTHS.pixels, RedFormat) },
  };

  constructor(light: Light) {
    super(new PlaneGeometry(120, 120).rotateX(-Math.PI / 2), new ShaderMaterial({ vertexShader, fragmentShader }));
    this.material.uniforms = { ...light, ...this.uniforms };
    Object.assign(this.uniforms.depths.value, { magFilter: LinearFilter, minFilter: LinearFilter });
    // After the land, so that no pixel of it is worked out only to be covered.
    this.renderOrder = 0.5;
  }

  set time(seconds: number) {
    this.uniforms.time.value = seconds;
  }

  show({ horizon, layout: { viewpoint } }: Ground, { level, water, ridge }: Surroundings): void {
    const { uniforms, depths } = this;
    const { pixels, reach, most } = DEPTHS;
    this.position.y = level;
    uniforms.horizon.value = level * Math.cos(viewpoint.rise) - horizon * Math.sin(viewpoint.rise);
    uniforms.ridgeColor.value.set(ridge.color);
    uniforms.ridge.value.set(ridge.base, ridge.height, ridge.jagged);
    uniforms.shallow.value.set(water?.colors[0] ?? ridge.color);
    uniforms.deep.value.set(water?.colors[1] ?? ridge.color);
    const along = (pixel: number): number => ((2 * pixel + 1) / pixels - 1) * reach;
    for (let index = 0; index < depths.length; index++) {
      const depth = water?.toShore(along(index % pixels), along(Math.floor(index / pixels))) ?? most;
      depths[index] = 255 * MathUtils.clamp(depth / most, 0, 1);
    }
    uniforms.depths.value.needsUpdate = true;
  }
}
