import { msg } from '@lingui/core/macro';
import { type GemLook, glossy, withGlow } from '@puzzle/match3-view';
import type { ModelBuilder, Triple } from '@puzzle/three-kit';
import { type BufferGeometry, type Material, MathUtils } from 'three';
import { dome, limb, model, QUARTER, sculpt, swell, turned } from './sculpt';

const GREENS = [0x14902a, 0x4fd024, 0xa4f03c];
const BROWNS = [0x5a2c10, 0xb0702c];

/** From -1 to 1, in the steps of a ball's rings. */
const rise = (along: number): number => -Math.cos(Math.PI * along);
const plump = (along: number): number => swell(along) ** 0.6;

/** A stalk that grows from `at`, with a leaf to the right, or to the left if `reach` is negative. */
function stalk(parts: ModelBuilder, at: Triple, reach: number): void {
  const stem = limb([0, -0.06, 0], [0, 0.1, 0], [-reach * 0.22, 0.19, 0], (along) => 0.026 + 0.016 * along);
  const leaf = limb([0, 0.04, 0], [reach * 0.4, 0.2, 0.12], [reach, 0.13, 0.1], (along) => 0.095 * swell(along), 0.4);
  sculpt(parts, stem, [4, 2], BROWNS, { at });
  sculpt(parts, leaf, [4, 6], GREENS, { at });
}

function apple(parts: ModelBuilder): void {
  const body = turned((along) => {
    const radius = 0.44 * (1 - 0.36 * Math.exp(-50 * (1 - along) ** 2) - 0.25 * Math.exp(-70 * along ** 2));
    return [radius * swell(along) * (1 + 0.1 * rise(along)), radius * rise(along)];
  });
  parts.group({ at: [0, -0.04, 0], turn: [0.2, 0, -0.1] }, () => {
    sculpt(parts, body, [14, 16], [0x90001c, 0xc00418, 0xe80c18, 0xff2a20, 0xff4426, 0x90100c], { scale: [1, 1, 0.8] });
    stalk(parts, [0, 0.33, 0.05], 0.36);
  });
}

function grapes(parts: ModelBuilder): void {
  const berries: Triple[] = [
    [-0.27, 0.17, -0.04],
    [0, 0.22, -0.06],
    [0.27, 0.17, -0.04],
    [0, -0.33, 0],
    [-0.16, -0.12, 0.03],
    [0.16, -0.12, 0.03],
    [0, 0.07, 0.12],
  ];
  parts.group({ at: [0, -0.02, 0], turn: [0, 0, -0.35] }, () => {
    for (const at of berries) sculpt(parts, dome, [12, 3], [0x4c10b0, 0x8428f0, 0xa450ff], { at, scale: 0.178 });
    stalk(parts, [0, 0.32, 0.02], -0.36);
  });
}

function pear(parts: ModelBuilder): void {
  const body = turned((along) => [
    swell(along) ** 0.85 * (0.43 - 0.21 * MathUtils.smoothstep(rise(along), -0.4, 0.5)),
    0.42 * rise(along),
  ]);
  parts.group({ at: [0.01, -0.05, 0], turn: [-0.1, 0, 0.16] }, () => {
    sculpt(parts, body, [12, 18], [0x22901c, 0x4cc018, 0x7cdc1c, 0xa8e830], { scale: [1, 1, 0.8] });
    stalk(parts, [0, 0.36, 0], 0.34);
  });
}

/** Half peeled. */
function banana(parts: ModelBuilder): void {
  const flesh = limb([0.06, -0.2, 0], [0.24, 0.1, 0], [0.13, 0.48, 0], (along) => 0.15 * Math.sqrt(1 - along ** 8));
  const skin = limb([-0.47, -0.34, 0], [0.02, -0.46, 0], [0.15, 0.05, 0], (along) => 0.04 + 0.16 * plump(along * 0.62));
  // Its rings crowd toward the tip, to round it.
  sculpt(parts, (angle, along) => flesh(angle, swell(along / 2)), [8, 8], [0xe8b840, 0xffe890, 0xfff4c0]);
  sculpt(
    parts,
    skin,
    [8, 9],
    [0x4a2408, 0xe8b000, 0xffc400, 0xffcc00, 0xffd000, 0xffd400, 0xffd400, 0xffd400, 0xffc800],
  );
  const flaps: (readonly [from: Triple, via: Triple, to: Triple])[] = [
    [
      [0.1, -0.12, 0.08],
      [-0.12, 0.36, 0.12],
      [-0.42, 0, 0.1],
    ],
    [
      [0.16, -0.1, 0.08],
      [0.46, 0.26, 0.12],
      [0.46, -0.3, 0.1],
    ],
    [
      [0.16, 0.12, 0.14],
      [0.1, -0.05, 0.36],
      [0.17, -0.4, 0.24],
    ],
  ];
  for (const path of flaps) {
    const flap = limb(...path, (along) => 0.115 * plump(0.15 + 0.85 * along), 0.5);
    sculpt(parts, flap, [4, 8], [0xffec80, 0xffdc10, 0xffc400]);
  }
}

/** Cut to show its white flesh, so that it is never taken for the apple. */
function dragonFruit(parts: ModelBuilder): void {
  parts.group({ at: [-0.02, -0.05, 0], turn: [0, 0, -0.3] }, () => {
    sculpt(parts, dome, [16, 3], [0xc00868, 0xff2490, 0xff50a8], { scale: [0.35, 0.41, 0.24] });
    sculpt(parts, dome, [14, 2], [0xffc0e0, 0xffffff, 0xffffff], { at: [0, -0.03, 0.2], scale: [0.2, 0.25, 0.06] });
    for (let spike = -3; spike <= 3; spike++) {
      const [x, y] = [Math.sin(spike * 0.66), Math.cos(spike * 0.66)];
      const form = limb(
        [x * 0.22, y * 0.28 - 0.06, 0.08],
        [x * 0.42, y * 0.38, 0.1],
        [x * 0.48, y * 0.4 + 0.17, 0.1],
        (along) => 0.12 * (1 - along ** 1.6),
        0.6,
      );
      sculpt(parts, form, [4, 4], [0xff2490, 0xff3c9c, 0xff64a0, 0x8ce828, 0x3cc820]);
    }
    for (let seed = 0; seed < 11; seed++) {
      const reach = 0.058 * Math.sqrt(seed + 0.4);
      const at = [0.8 * reach * Math.cos(seed * 2.4), reach * Math.sin(seed * 2.4) - 0.03, 0.262] as const;
      sculpt(parts, dome, [5, 1], [0x180818], { at, scale: [0.021, 0.028, 0.01] });
    }
  });
}

function orange(parts: ModelBuilder): void {
  const rind = turned((along) => [0.45 - 0.09 * (1.5 * along - 0.75) ** 2, 0.22 * along - 0.14]);
  const segment = limb([0, 0.03, 0], [0, 0.3, 0], [0, 0.37, 0], (along) => 0.125 * swell(along ** 1.4) ** 0.8, 0.35);
  parts.group({ turn: [-0.22, 0.3, 0] }, () => {
    sculpt(parts, rind, [20, 2], [0xe04c00, 0xff7000, 0xff8408], { turn: [QUARTER, 0, 0] });
    sculpt(parts, dome, [20, 1], [0xffd088, 0xfff0c8], { at: [0, 0, 0.08], scale: [0.4, 0.4, 0.01] });
    for (let eighth = 0; eighth < 8; eighth++) {
      sculpt(parts, segment, [4, 6], [0xffa818, 0xff8000, 0xff6400], {
        at: [0, 0, 0.09],
        turn: [0, 0, (eighth * QUARTER) / 2],
      });
    }
  });
}

/** A little raised, since the camera looks down and would otherwise show it low in its slot. */
const seated = (build: (parts: ModelBuilder) => void): BufferGeometry =>
  model((parts) => parts.group({ at: [0, 0.03, 0], scale: 0.97 }, () => build(parts)));

/** Each has its own outline, so that none is known by colour alone. */
export const fruit: readonly GemLook[] = [
  { name: msg`Apple`, color: 0xff2430, model: seated(apple) },
  { name: msg`Grapes`, color: 0xa040ff, model: seated(grapes) },
  { name: msg`Pear`, color: 0x84e420, model: seated(pear) },
  { name: msg`Banana`, color: 0xffdc18, model: seated(banana) },
  { name: msg`Dragon fruit`, color: 0xff48b0, model: seated(dragonFruit) },
  { name: msg`Orange`, color: 0xff8810, model: seated(orange) },
];

/** A crisp wet highlight, and the blue of the room caught on the far edge. */
const WET = `
totalEmissiveRadiance += .6 * smoothstep(.968, .988, dot(normal, vec3(-.42, .42, .804)));
totalEmissiveRadiance += vec3(.1, .2, .4) * smoothstep(.8, 1., dot(normal.xy, vec2(.95, .3)));`;

export const peel: Material = withGlow(glossy({ shininess: 24, specular: 0x141414 }, true), WET);
