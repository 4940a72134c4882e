import { glossy, type Theme, withGlow } from '@puzzle/match3-view';
import type { ModelBuilder } from '@puzzle/three-kit';
import { type BufferGeometry, CircleGeometry, Color, PlaneGeometry, TorusGeometry } from 'three';
import { discoBall, mirrors } from './disco-ball';
import { dome, limb, model, QUARTER, sculpt, swell, turned } from './sculpt';

const WHITE = 0xffffff;
const STEEL = 0xd4def4;
const NIGHT = 0x0a0c3c;
const BRASS = 0xffc428;
const DIAGONALS = [QUARTER / 2, -QUARTER / 2];

/** Clear where it faces the player, and frosted along its bevels. */
const FROST = `
float bevel = smoothstep(.02, .4, 1. - normal.z);
diffuseColor.a = max(mix(.55, .92, bevel), vColor.r);
totalEmissiveRadiance += vec3(.02, .1, .18) + bevel * vec3(.14, .2, .22);`;

function iceCube(parts: ModelBuilder): void {
  parts.group({ turn: [0.1, -0.2, 0] }, () => {
    parts.box([0.5, 0.5, 0.2], 0xc8f4ff, { at: [0.04, -0.28, -0.05], round: 0.08 });
    parts.box([0.82, 0.82, 0.6], 0x50c4ff, { at: [0, -0.41, 0], round: 0.12 });
    for (const [offset, width, length] of [
      [0.19, 0.07, 0.34],
      [0.09, 0.03, 0.5],
      [-0.27, 0.035, 0.2],
    ]) {
      parts.add(new PlaneGeometry(width, length), WHITE, {
        at: [-offset * 0.7, offset * 0.7, 0.31],
        turn: [0, 0, -0.8],
      });
    }
  });
}

/** A lath across the middle of the cell, or `offset` from it. */
function lath(parts: ModelBuilder, size: [number, number], color: number, z: number, turn: number, offset = 0): void {
  parts.group({ turn: [0, 0, turn] }, () =>
    parts.box([size[0], 0.07, size[1]], color, {
      at: [0, offset, z],
      turn: [QUARTER, 0, 0],
      taper: [0.97, 0.72],
      flat: true,
    }),
  );
}

/** Bare slats for one layer, a brace for two, and a steel cross for three. */
const crate = (layers: number): BufferGeometry =>
  model((parts) => {
    const [slat, frame] = [
      [0xd8903c, 0xf8c070],
      [0x9c5020, 0xe08c3c],
      [0x6c3418, 0x98a8d0],
    ][layers - 1];
    parts.box([0.9, 0.9, 0.4], 0x48200c, { at: [0, -0.45, -0.35] });
    for (const offset of [-0.22, 0, 0.22]) lath(parts, [0.8, 0.2], slat, -0.16, 0, offset);
    for (const turn of DIAGONALS.slice(0, layers - 1)) lath(parts, [1.04, 0.17], frame, -0.1 + turn * 0.01, turn);
    for (let side = 0; side < 4; side++) {
      lath(parts, [0.94, 0.17], frame, -0.08 + (side % 2) * 0.02, side * QUARTER, 0.385);
      const at = [side % 2 ? 0.38 : -0.38, side < 2 ? 0.38 : -0.38, 0.01] as const;
      sculpt(parts, dome, [6, 1], [layers < 3 ? 0x6c3418 : WHITE], { at, scale: 0.036 });
    }
  });

/** One strand and a padlock low down, which leaves the fruit in plain sight. */
function chain(parts: ModelBuilder): void {
  for (const side of [-1, 1]) {
    parts.group({ at: [0, -0.24, 0.42], turn: [0, 0, -side * 1.15], scale: 0.8 }, () => {
      // A dark strap, so that the links show against pale fruit.
      parts.add(new PlaneGeometry(0.22, 0.66), NIGHT, { at: [0, 0.31, -0.03] });
      for (const y of [0.17, 0.47]) {
        parts.add(new TorusGeometry(0.075, 0.032, 4, 8), STEEL, { at: [0, y + 0.04, 0], scale: [1, 1.45, 1] });
      }
      parts.box([0.055, 0.2, 0.1], 0x8894bc, { at: [0, 0.26, 0.02] });
    });
  }
  parts.add(new TorusGeometry(0.08, 0.028, 3, 8), STEEL, { at: [0, -0.2, 0.46] });
  parts.add(new PlaneGeometry(0.32, 0.26), NIGHT, { at: [0, -0.33, 0.45] });
  parts.box([0.26, 0.08, 0.2], BRASS, { at: [0, -0.33, 0.46], turn: [QUARTER, 0, 0], taper: [0.8, 0.8], flat: true });
  sculpt(parts, dome, [6, 1], [0x40200c], { at: [0, -0.33, 0.54], scale: [0.035, 0.055, 0.01] });
}

function cocktail(parts: ModelBuilder): void {
  const bowl = turned((along) => [0.04 + 0.3 * swell(along / 2) ** 0.8, 0.4 * along ** 1.4 - 0.2]);
  const foot = turned((along) => [0.035 + 0.2 * (1 - along) ** 4, 0.3 * along - 0.46]);
  const straw = limb([0, 0.1, 0], [-0.14, 0.52, 0], [-0.38, 0.43, 0], () => 0.035);
  sculpt(parts, foot, [10, 4], [WHITE, 0xc0ecff]);
  sculpt(parts, bowl, [12, 5], [0x0878ff, 0x00d0f0, 0x70ffe0]);
  sculpt(parts, straw, [5, 6], [WHITE, 0xff3060, WHITE, 0xff3060, WHITE, 0xff3060, WHITE]);
  parts.post([0.355, 0.36, 0.045], WHITE, { at: [0, 0.19, 0], sides: 14 });
  parts.group({ at: [0.12, 0.14, 0.15], turn: [0, 0, -0.55] }, () => {
    parts.box([0.025, 0.2, 0.025], BRASS);
    parts.post([0.25, 0, 0.16], 0xff48a0, { at: [0, 0.18, 0], sides: 8, flat: true });
  });
}

/** A thin bright edge round one plain pane, against which fruit stands out. */
function danceTile(parts: ModelBuilder): void {
  parts.add(new PlaneGeometry(0.93, 0.93), new Color().setScalar(1.7), { at: [0, 0, 0.03], paint: true });
  parts.add(new PlaneGeometry(0.87, 0.87), WHITE, { at: [0, 0, 0.04], paint: true });
  // A lamp, which a fruit hides but the goal's picture shows.
  for (const [ring, radius] of [0.26, 0.18, 0.09].entries()) {
    const lit = new Color().setScalar(1.8 + ring * ring * 3);
    parts.add(new CircleGeometry(radius, 8, QUARTER / 4), lit, { at: [0, 0, 0.045 + ring * 0.005], paint: true });
  }
}

function arrow(parts: ModelBuilder): void {
  const glowing = new Color(0xfff4b0).multiplyScalar(2);
  parts.post([0.15, 0, 0.16], glowing, { at: [0.38, 0, 0.36], turn: [0, 0, -QUARTER], scale: [1, 1, 0.2], sides: 4 });
}

export const props: Theme['props'] = {
  clearer: { color: 0xe0e8ff, model: discoBall(10), material: mirrors },
  ice: { color: 0xa8e8ff, model: model(iceCube), material: withGlow(glossy({ transparent: true }, true), FROST) },
  item: { color: 0x30e8f0, model: model(cocktail) },
  block1: { color: 0xe8a858, model: crate(1) },
  block2: { color: 0xc07030, model: crate(2) },
  block3: { color: 0x98a8d0, model: crate(3) },
  chain: { color: STEEL, model: model(chain) },
  tile: { color: 0x20e0d0, model: model(danceTile) },
  arrow: { color: WHITE, model: model(arrow) },
};
