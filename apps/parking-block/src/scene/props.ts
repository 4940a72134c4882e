import type { ModelBuilder } from '@puzzle/three-kit';
import type { Random } from '@puzzle/three-kit/rules';
import { Color } from 'three';
import type { District } from './districts';

/** Adds one piece of scenery at the origin, facing +Z. */
export type Prop = (model: ModelBuilder, district: District, random: Random) => void;

const WHITE = 0xfffdf6;
const WOOD = 0x9a6a42;
const IRON = 0x46506a;
const WINDOW = 0x4fbcff;
const FACETED = { flat: true };

const roundTree: Prop = (model, { leaves }, random) => {
  const color = random.pick(leaves);
  model.post([0.11, 0.08, 0.7], WOOD, { sides: 5 });
  model.ball(0.58, color, { ...FACETED, at: [0, 1.05, 0] });
  model.ball(0.36, color, { detail: 0, at: [0.38, 0.8, 0.2] });
  model.ball(0.33, random.pick(leaves), { detail: 0, at: [-0.36, 0.85, 0.24] });
};

const pine: Prop = (model, { leaves, snow }, random) => {
  const color = random.pick(leaves);
  model.post([0.1, 0.1, 0.4], WOOD, { sides: 5 });
  for (let tier = 0; tier < 3; tier++) {
    const cone = { ...FACETED, sides: 7, at: [0, 0.3 + tier * 0.45, 0], turn: [0, tier, 0] } as const;
    model.post([0.66 - tier * 0.17, 0, 0.8], snow && tier === 2 ? WHITE : color, cone);
  }
};

const palm: Prop = (model, { leaves }, random) => {
  model.post([0.11, 0.07, 1.3], 0xbb8a54, { sides: 5, turn: [0, 0, -0.12] });
  for (let frond = 0; frond < 7; frond++) {
    model.group({ at: [0.16, 1.3, 0], turn: [0, frond * 0.9, -0.35] }, () => {
      model.ball(0.44, random.pick(leaves), { ...FACETED, detail: 0, at: [0.42, 0, 0], scale: [1.15, 0.14, 0.42] });
    });
  }
};

export const tree: Prop = (model, district, random) =>
  ({ round: roundTree, pine, palm })[district.tree](model, district, random);

export const bush: Prop = (model, { bushes }, random) => {
  model.ball(0.27, random.pick(bushes), { detail: 0, at: [0, 0.15, 0] });
  model.ball(0.2, random.pick(bushes), { detail: 0, at: [0.22, 0.1, 0.06] });
};

/** The rounder bush that borders the lot, in bloom unless there is snow. */
export const shrub: Prop = (model, { bushes, snow }, random) => {
  const leaf = new Color(random.pick(bushes));
  const petal = random.pick([WHITE, 0xffdb4a, 0xff8fb8]);
  model.ball(0.29, leaf, { at: [0, 0.17, 0] });
  model.ball(0.2, leaf.offsetHSL(-0.03, 0.05, 0.06), { at: [0.22, 0.13, 0.08] });
  for (let bloom = 0; !snow && bloom < 3; bloom++) {
    model.group({ at: [0, 0.17, 0], turn: [0, bloom * 2.1, 0.4 + bloom * 0.22] }, () => {
      model.post([0.05, 0, 0.03], petal, { sides: 5, at: [0, 0.275, 0] });
    });
  }
};

export const hydrant: Prop = (model) => {
  model.post([0.1, 0.08, 0.3], 0xffb81f, { sides: 8 });
  model.ball(0.09, 0xffb81f, { at: [0, 0.31, 0] });
  model.box([0.28, 0.07, 0.07], WHITE, { at: [0, 0.19, 0] });
};

export const flowers: Prop = (model, { snow }, random) => {
  const color = snow ? 0xb4c4dc : random.pick([WHITE, 0xffdb4a, 0xff8fb8]);
  for (let bloom = 0; bloom < 3; bloom++) {
    const at = [random.fraction() * 0.36 - 0.18, 0, random.fraction() * 0.36 - 0.18] as const;
    model.post([0.055, 0, 0.06], color, { sides: 5, at });
  }
};

export const bench: Prop = (model) => {
  model.box([0.8, 0.05, 0.26], 0xd09456, { at: [0, 0.18, 0] });
  model.box([0.8, 0.2, 0.05], 0xd09456, { at: [0, 0.26, -0.13] });
  for (const x of [-0.3, 0.3]) model.box([0.05, 0.2, 0.28], IRON, { at: [x, 0, 0] });
};

export const lamp: Prop = (model) => {
  model.post([0.05, 0.03, 1.1], IRON, { sides: 5 });
  model.ball(0.12, 0xfff2b8, { at: [0, 1.15, 0] });
};

export const parasol: Prop = (model, { shops }, random) => {
  model.post([0.22, 0.22, 0.3], WHITE, { sides: 8 });
  model.post([0.5, 0.24, 0.12], random.pick(shops), { ...FACETED, sides: 8, at: [0, 0.7, 0] });
  model.post([0.24, 0, 0.11], WHITE, { ...FACETED, sides: 8, at: [0, 0.82, 0] });
};

export const pond: Prop = (model, { water, paving }, random) => {
  model.post([1.25, 1.2, 0.04], paving, { sides: 14, scale: [1.35, 1, 0.8] });
  model.post([1.08, 1.08, 0.05], water, { sides: 14, scale: [1.38, 1, 0.77] });
  for (const [x, z] of [
    [-0.7, 0.1],
    [0.5, -0.3],
  ]) {
    model.group({ at: [x, 0.05, z], turn: [0, random.fraction() * 6, 0] }, () => {
      model.ball(0.13, WHITE, { scale: [1.4, 0.8, 1] });
      model.ball(0.075, WHITE, { detail: 0, at: [0.13, 0.14, 0] });
      model.box([0.08, 0.03, 0.05], 0xffa01e, { at: [0.22, 0.12, 0] });
    });
  }
};

/** A shop 2.3 wide, with its front at Z = 0. */
export function shop(model: ModelBuilder, { snow }: District, color: number, tall: boolean): void {
  const height = tall ? 2.3 : 1.7;
  // Brighter than white, since little sun reaches a wall.
  const plaster = new Color(color).lerp(new Color(0xfff4dc), 0.7).multiplyScalar(1.5);
  model.box([2.3, height - 0.2, 1.8], plaster, { at: [0, 0.2, -0.9] });
  model.box([2.34, 0.2, 1.84], color, { at: [0, 0, -0.9] });
  model.box([2.46, 0.62, 2], color, { ...FACETED, at: [0, height, -0.9], taper: [tall ? 0.5 : 1, 0.06] });
  if (snow)
    model.box([tall ? 2.04 : 2.48, 0.44, 1.4], WHITE, {
      ...FACETED,
      at: [0, height + 0.23, -0.9],
      taper: [tall ? 0.62 : 1, 0.08],
    });
  // Courses of tiles, each a little narrower than the one below.
  for (let course = 0; course < (snow ? 1 : 4); course++) {
    const inset = course / 4;
    const size = [2.52 - (tall ? 1.23 * inset : 0), 0.045, 2.06 - 1.88 * inset] as const;
    model.box(size, new Color(color).multiplyScalar(0.72), { at: [0, height + 0.62 * inset - 0.01, -0.9] });
  }
  model.box([0.26, 0.6, 0.26], 0xb8a898, { at: [0.6, height + 0.2, -1.15] });
  model.box([1.2, 0.55, 0.04], WINDOW, { at: [-0.35, 0.2, 0] });
  model.box([0.42, 0.76, 0.04], WOOD, { at: [0.7, 0, 0] });
  for (const x of [-0.7, 0, 0.7]) {
    const [sill, pane] = tall ? [1.35, 0.65] : [1.2, 0.36];
    model.box([0.4, pane, 0.04], WINDOW, { at: [x, sill, 0] });
    model.box([0.04, pane, 0.06], WHITE, { at: [x, sill, 0] });
    model.box([0.5, 0.05, 0.12], WHITE, { at: [x, sill - 0.05, 0] });
  }
  for (let stripe = 0; stripe < 7; stripe++) {
    const [x, cloth] = [(stripe - 3) * 0.3, stripe % 2 ? WHITE : color];
    model.box([0.3, 0.04, 0.24], cloth, { at: [x, 1.02, 0.09], turn: [0.45, 0, 0] });
    model.post([0.15, 0.15, 0.02], cloth, { sides: 8, at: [x, 0.98, 0.19], turn: [1.2, 0, 0], scale: [1, 1, 0.7] });
  }
}

export function booth(model: ModelBuilder): void {
  model.box([0.56, 0.36, 0.7], WHITE);
  model.box([0.5, 0.36, 0.64], WINDOW, { at: [0, 0.36, 0] });
  for (const x of [-0.25, 0.25])
    for (const z of [-0.32, 0.32]) model.box([0.06, 0.36, 0.06], WHITE, { at: [x, 0.36, z] });
  model.box([0.68, 0.12, 0.8], 0x1f63d0, { at: [0, 0.72, 0], round: 0.04 });
  // A letter P on the roof, as [x, z, width, depth].
  for (const [x, z, width, depth] of [
    [-0.1, 0, 0.09, 0.48],
    [0, -0.2, 0.24, 0.08],
    [0, 0.03, 0.24, 0.08],
    [0.12, -0.085, 0.09, 0.23],
  ]) {
    model.box([width, 0.01, depth], WHITE, { at: [x, 0.84, z] });
  }
}
