import { clipped, polygon, stoneGeometry, type Theme } from '@puzzle/match3-view';
import type { ModelBuilder } from '@puzzle/three-kit';
import {
  type BufferGeometry,
  Color,
  MeshBasicMaterial,
  OctahedronGeometry,
  PlaneGeometry,
  RingGeometry,
  TorusGeometry,
} from 'three';
import { around, FLAT, model, OUTWARD, QUARTER } from './model';

const ROCKS = [0xd4ccc8, 0xa4a4b4, 0x6c7090];
const IRON = 0xb4bcd4;
const CREEPER = 0x22988a;

/** Hewn rock with a rune for each match that it takes. The last layer lies in pieces. */
const rock = (layers: number): BufferGeometry =>
  model((parts) => {
    const color = ROCKS[layers - 1];
    const hewn = clipped(polygon(4, 1.34, 1.34, QUARTER / 2), 0.16).map(
      ([x, y], corner) => [x + 0.025 * Math.sin(corner * 5), y + 0.025 * Math.cos(corner * 9)] as const,
    );
    if (layers > 1) parts.add(stoneGeometry(hewn, 'brilliant', 0.66), color, { ...FLAT, at: [0, 0, -0.08] });
    else {
      around(parts, 4, QUARTER / 2, (chunk) => {
        const placing = {
          at: [0, 0.29, -0.08],
          turn: [0, 0, 0.6 + chunk * 0.13],
          scale: 0.55 - (chunk % 2) * 0.07,
        } as const;
        parts.add(stoneGeometry(hewn, 'brilliant'), color, { ...FLAT, ...placing });
      });
    }
    if (layers === 3)
      around(parts, 4, QUARTER / 2, () => parts.ball(0.09, IRON, { ...FLAT, detail: 0, at: [0, 0.48, 0.05] }));
    for (let rune = 0; rune < layers; rune++) {
      const x = (rune - (layers - 1) / 2) * 0.2;
      parts.add(new OctahedronGeometry(0.125), 0x181430, { ...FLAT, at: [x, 0, 0.16], scale: [1, 1.7, 0.1] });
      parts.add(new OctahedronGeometry(0.085), 0xffa040, { ...FLAT, at: [x, 0, 0.18], scale: [1, 1.8, 0.3] });
    }
  });

/** A knot of thorny tendrils round one watchful eye. */
function creeper(parts: ModelBuilder): void {
  parts.ball(0.36, CREEPER, { scale: [1.05, 1.05, 0.55] });
  around(parts, 6, 0.3, (arm) => {
    parts.add(new TorusGeometry(0.17, 0.07, 4, 5, 3.6), arm % 2 ? 0x28a890 : CREEPER, { at: [0.05, 0.29, 0.02] });
    parts.post([0.06, 0, 0.2], 0xff6ab0, { ...FLAT, at: [0.16, 0.34, 0.08], turn: [0, 0, -0.6], sides: 3 });
  });
  parts.post([0.24, 0.2, 0.04], 0x06282c, { ...OUTWARD, at: [0, 0, 0.18], scale: [1.1, 1, 0.8] });
  parts.post([0.19, 0.12, 0.05], 0xf4ff70, { ...OUTWARD, at: [0, 0, 0.21], scale: [1.1, 1, 0.75] });
  parts.add(new OctahedronGeometry(0.13), 0x080414, { at: [0, 0, 0.27], scale: [0.42, 1.1, 0.2] });
}

function chain(parts: ModelBuilder): void {
  around(parts, 4, QUARTER / 2, () => {
    for (const y of [0.17, 0.48]) {
      parts.add(new TorusGeometry(0.075, 0.036, 4, 6), 0x8088a4, { at: [0, y, 0.36], scale: [1, 1.5, 1] });
    }
    parts.box([0.055, 0.2, 0.06], 0x383c54, { at: [0, 0.225, 0.39] });
  });
  parts.post([0.12, 0.09, 0.08], 0x383c54, { ...OUTWARD, at: [0, 0, 0.38], sides: 6 });
}

/** It covers its whole cell, so that nothing of a chest shows between two. */
function sand(parts: ModelBuilder): void {
  parts.add(new PlaneGeometry(1, 1), 0xb0a090, { at: [0, 0, 0.06] });
  parts.add(new PlaneGeometry(0.96, 0.95), 0xffffff, { at: [0, 0.01, 0.07] });
  // Ripples, which a crystal hides but the goal's picture shows.
  for (const y of [-0.36, -0.2, -0.04]) {
    parts.add(new RingGeometry(0.27, 0.32, 6, 1, 0.75, 1.65), new Color().setScalar(1.9), { at: [0, y, 0.085] });
  }
  for (let grain = 0; grain < 26; grain++) {
    const at = [0.43 * Math.sin(grain * 12.9), 0.43 * Math.sin(grain * grain), 0.08] as const;
    parts.add(new PlaneGeometry(0.03, 0.03), 0xdcd0c0, { at, turn: [0, 0, grain] });
  }
}

export const obstacles: Theme['props'] = {
  block1: { color: ROCKS[0], model: rock(1) },
  block2: { color: ROCKS[1], model: rock(2) },
  block3: { color: ROCKS[2], model: rock(3) },
  growth: { color: 0x30e0b0, model: model(creeper) },
  chain: { color: IRON, model: model(chain) },
  // Unlit, so that the lantern cannot make one layer look like three.
  tile: {
    color: 0x8c6c40,
    model: model(sand),
    material: new MeshBasicMaterial({ vertexColors: true, transparent: true }),
  },
};
