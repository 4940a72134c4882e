import { glossy, type Theme, withGlow } from '@puzzle/match3-view';
import type { ModelBuilder } from '@puzzle/three-kit';
import { OctahedronGeometry, TorusGeometry } from 'three';
import { around, FLAT, model, OUTWARD, QUARTER } from './model';

const GOLD = 0xffd44c;

/** Bands of every colour that wind round the sphere, brightest at its rim. */
const NEBULA = `
if (length(vOrb) < .4) {
  float wind = atan(vOrb.z, vOrb.x) * 2. + vOrb.y * 11.;
  vec3 hue = .5 + .5 * cos(wind * .5 + vOrb.y * 3. + vec3(0., 2.1, 4.2));
  float rim = 1. - normal.z;
  totalEmissiveRadiance += hue * hue * hue * smoothstep(-.3, .9, sin(wind)) + vec3(.5, .7, 1.) * rim * rim * rim * 2. + pow(max(normal.z, 0.), 60.);
}`;

function sphere(parts: ModelBuilder): void {
  parts.ball(0.385, 0x28106c, { detail: 3 });
  parts.add(new TorusGeometry(0.46, 0.028, 4, 24), GOLD, { turn: [QUARTER - 0.2, 0.4, 0] });
}

function key(parts: ModelBuilder): void {
  parts.group({ turn: [0, 0, 0.7], scale: 1.08 }, () => {
    parts.add(new TorusGeometry(0.17, 0.08, 5, 8), GOLD, { ...FLAT, at: [0, 0.26, 0.1] });
    parts.add(new OctahedronGeometry(0.12), 0x5cf0ff, { ...FLAT, at: [0, 0.26, 0.1] });
    parts.post([0.075, 0.075, 0.6], GOLD, { at: [0, -0.5, 0.1], sides: 6 });
    parts.box([0.24, 0.06, 0.14], 0xffe490, { at: [0, -0.03, 0.1] });
    for (const y of [-0.47, -0.31]) parts.box([0.2, 0.1, 0.09], GOLD, { at: [0.13, y, 0.1] });
  });
}

/** It fills its square with dark wood in thin bright bands, which cannot be taken for sand. */
function chest(parts: ModelBuilder): void {
  parts.box([0.93, 0.52, 0.3], 0x2c0810, { at: [0, -0.47, 0] });
  for (const y of [-0.43, -0.27, -0.11]) parts.box([0.9, 0.14, 0.34], 0x741420, { at: [0, y, 0] });
  parts.box([0.95, 0.41, 0.34], 0x941c28, { at: [0, 0.06, 0], round: 0.1 });
  for (const x of [-0.44, -0.2, 0.2, 0.44]) parts.box([0.055, 0.92, 0.4], GOLD, { at: [x, -0.47, 0] });
  for (const y of [-0.47, 0.02, 0.43]) parts.box([0.94, 0.045, 0.42], GOLD, { at: [0, y, 0] });
  parts.post([0.14, 0.11, 0.1], 0xffe490, { ...OUTWARD, at: [0, 0.04, 0.17], sides: 6 });
  parts.add(new OctahedronGeometry(0.08), 0x20c8ff, { ...FLAT, at: [0, 0.04, 0.27], scale: [1, 1.3, 1] });
}

function arrowhead(parts: ModelBuilder): void {
  for (const side of [-1, 1]) {
    const turn = [0, 0, QUARTER + side * 0.8] as const;
    parts.box([0.14, 0.3, 0.02], 0x140c34, { at: [0.5, side * 0.02, 0.3], turn });
    parts.box([0.07, 0.25, 0.04], 0xffffff, { at: [0.475, side * 0.02, 0.33], turn });
  }
}

/** An iron casing with a lit fuse. */
function casing(parts: ModelBuilder): void {
  parts.add(new TorusGeometry(0.39, 0.075, 5, 16), 0x34304c, { at: [0, 0, 0.24] });
  parts.add(new TorusGeometry(0.39, 0.022, 3, 16), 0xffb040, { at: [0, 0, 0.31] });
  around(parts, 4, QUARTER / 2, () => parts.ball(0.07, 0xfff0c0, { ...FLAT, detail: 0, at: [0, 0.39, 0.32] }));
  parts.box([0.2, 0.13, 0.14], 0x8c90ac, { at: [0, 0.38, 0.3] });
  for (const [radius, color] of [
    [0.14, 0xff7a1c],
    [0.08, 0xffffb0],
  ]) {
    parts.add(new OctahedronGeometry(radius), color, { at: [0, 0.56, 0.5 - radius], scale: [1, 1, 0.2] });
  }
}

export const relics: Theme['props'] = {
  clearer: {
    color: 0xd8c8ff,
    model: model(sphere),
    material: withGlow(glossy({ transparent: true }), NEBULA, 'varying vec3 vOrb;\n', 'vOrb = position;'),
  },
  item: { color: GOLD, model: model(key) },
  treasure: { color: GOLD, model: model(chest) },
  arrow: { color: 0xffffff, model: model(arrowhead) },
  ring: { color: GOLD, model: model(casing) },
};
