import type { Theme } from '@puzzle/match3-view';
import { ModelBuilder } from '@puzzle/three-kit';
import { type BufferGeometry, CylinderGeometry, OctahedronGeometry, TorusGeometry } from 'three';

const GOLD = 0xffb92e;
const ROSEWOOD = 0x9a3c1c;
const VELVET = 0x4c0a24;
const PORCELAIN = 0xffffff;
const COBALT = 0x1c54e0;
const OUTWARD = [Math.PI / 2, 0, 0] as const;

/** A china cabinet, lined in velvet so that white porcelain stands out. */
function cabinet(): BufferGeometry {
  const parts = new ModelBuilder().box([1.9, 1.9, 0.05], VELVET, { at: [0, -0.95, -0.34] });
  for (const side of [-1, 1]) {
    parts.box([0.12, 1.8, 0.62], ROSEWOOD, { at: [side * 0.91, -0.92, -0.04] });
    for (const y of [-0.9, 0.88]) parts.ball(0.1, GOLD, { at: [side * 0.88, y, 0.32], detail: 0, flat: true });
  }
  parts.box([1.96, 0.15, 0.68], ROSEWOOD, { at: [0, -0.96, -0.02] });
  parts.box([1.96, 0.22, 0.66], ROSEWOOD, { at: [0, 0.7, -0.02] });
  parts.box([1.7, 0.04, 0.04], GOLD, { at: [0, 0.85, 0.32] });
  parts.box([1.72, 0.05, 0.5], 0xe09040, { at: [0, -0.06, -0.08] });
  parts.post([0.29, 0.25, 0.14], GOLD, { at: [0, 0.8, 0.34], turn: OUTWARD, sides: 16, scale: [1.1, 1, 0.9] });
  parts.post([0.22, 0.22, 0.02], VELVET, { at: [0, 0.8, 0.48], turn: OUTWARD, sides: 16, scale: [1.1, 1, 0.9] });
  return parts.build();
}

/** A gilded frame with no bars, so that every vase can be counted through it. */
function door(): BufferGeometry {
  const parts = new ModelBuilder();
  parts.box([0.07, 1.56, 0.06], GOLD, { at: [0.035, -0.78, 0] });
  parts.box([0.025, 1.56, 0.04], GOLD, { at: [0.867, -0.78, 0] });
  for (const side of [-1, 1]) {
    parts.box([0.88, 0.06, 0.06], GOLD, { at: [0.44, side * 0.76 - 0.03, 0] });
    const corner = { at: [0.06, side * 0.74, 0], turn: [0, 0, side > 0 ? -Math.PI / 2 : 0] } as const;
    parts.add(new TorusGeometry(0.17, 0.022, 3, 5, Math.PI / 2), GOLD, corner);
  }
  return parts.ball(0.06, 0xffe08a, { at: [0.81, 0, 0.05], detail: 0 }).build();
}

/** From the foot up: a radius, a height, and the glaze of the band that ends there. */
const VASE = [
  [0.2, -0.5, GOLD],
  [0.15, -0.43, GOLD],
  [0.3, -0.26, PORCELAIN],
  [0.36, -0.12, PORCELAIN],
  [0.36, 0.04, COBALT],
  [0.28, 0.17, PORCELAIN],
  [0.12, 0.28, PORCELAIN],
  [0.12, 0.35, COBALT],
  [0.21, 0.46, PORCELAIN],
  [0.22, 0.5, GOLD],
];

function vase(): BufferGeometry {
  const parts = new ModelBuilder();
  for (const [band, [radius, y, glaze]] of VASE.slice(1).entries()) {
    const [below, from] = VASE[band];
    const wall = new CylinderGeometry(radius, below, y - from, 10, 1, band < VASE.length - 2);
    parts.add(wall, glaze, { at: [0, (y + from) / 2, 0], scale: [1, 1, 0.7] });
  }
  for (const x of [-0.2, 0, 0.2])
    parts.add(new OctahedronGeometry(0.055), PORCELAIN, { at: [x, -0.04, 0.25 - x * x], scale: [1, 1, 0.4] });
  return parts.build();
}

export const cupboardProps: Theme['props'] = {
  cupboard: { color: ROSEWOOD, model: cabinet() },
  cupboardDoor: { color: GOLD, model: door() },
  cupboardItem: { color: 0xc8dcff, model: vase() },
};
