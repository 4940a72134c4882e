import { type BoardStyle, clipped, polygon, stoneGeometry, type Theme } from '@puzzle/match3-view';
import { ModelBuilder } from '@puzzle/three-kit';
import { type BufferGeometry, Color, IcosahedronGeometry, TorusGeometry } from 'three';

const GOLD = 0xffb92e;
const PALE_GOLD = 0xffe08a;
const PEARL = 0xfff4ec;
const QUARTER = Math.PI / 2;
/** Stands a part that is built upward on the board's face instead. */
const OUTWARD = [QUARTER, 0, 0] as const;
const FLAT = { flat: true };

function model(build: (parts: ModelBuilder) => void): BufferGeometry {
  const parts = new ModelBuilder();
  build(parts);
  return parts.build();
}

export const gildedFrame: BoardStyle = {
  slot(parts, odd) {
    parts.box([1, 0.05, 1], odd ? 0x34206e : 0x261655, {
      ...FLAT,
      at: [0, 0, -0.05],
      turn: OUTWARD,
      taper: [0.93, 0.93],
    });
  },
  rim(parts) {
    parts.box([1, 0.2, 0.4], 0xb8700f, { at: [0, 0, -0.12] });
    parts.post([0.085, 0.085, 1], GOLD, { at: [0.5, 0.1, 0.1], turn: [0, 0, QUARTER], sides: 8 });
    parts.ball(0.1, PALE_GOLD, { ...FLAT, detail: 0, at: [0, 0.1, 0.13], scale: [1.5, 1, 1] });
  },
  corner(parts) {
    parts.post([0.22, 0.19, 0.4], GOLD, { at: [0, 0, -0.2], turn: OUTWARD, sides: 10 });
    parts.ball(0.12, PEARL, { at: [0, 0, 0.22] });
  },
};

function crown(parts: ModelBuilder): void {
  parts.ball(0.27, 0xc8123c, { at: [0, 0, -0.05], scale: [1.1, 1, 0.7] });
  parts.post([0.33, 0.35, 0.17], GOLD, { at: [0, -0.33, 0], scale: [1, 1, 0.7], sides: 14 });
  parts.post([0.37, 0.37, 0.07], PEARL, { at: [0, -0.38, 0], scale: [1, 1, 0.7], sides: 14 });
  for (const point of [-2, -1, 0, 1, 2]) {
    const height = point % 2 ? 0.32 : 0.46;
    parts.group({ at: [point * 0.135, -0.2, 0.2 - 0.04 * point * point], turn: [0, 0, -point * 0.13] }, () => {
      parts.post([0.12, 0.015, height], GOLD, { ...FLAT, sides: 4, scale: [1, 1, 0.5] });
      parts.ball(0.055, PEARL, { at: [0, height, 0] });
    });
  }
  parts.ball(0.08, 0x1478ff, { ...FLAT, detail: 0, at: [0, -0.22, 0.25] });
}

/** A scallop shell with its pearl between scrolls, to stand on top of the frame. */
export const crest = (): BufferGeometry =>
  model((parts) => {
    for (let rib = -4; rib <= 4; rib++) {
      const length = 0.8 - 0.012 * rib * rib;
      parts.group({ at: [0, 0.12, -0.02 * Math.abs(rib)], turn: [0, 0, rib * 0.34], scale: [1, 1, 0.5] }, () => {
        parts.post([0.03, 0.135, length], rib % 2 ? 0xffc8d8 : PEARL, { sides: 8 });
        parts.ball(0.135, rib % 2 ? 0xffc8d8 : PEARL, { at: [0, length, 0] });
        parts.ball(0.18, GOLD, { at: [0, length + 0.01, -0.2] });
      });
    }
    // A bar to stand on, where the board has a gap under it.
    parts.post([0.06, 0.06, 4], GOLD, { at: [2, 0, 0], turn: [0, 0, QUARTER], sides: 6 });
    parts.add(new TorusGeometry(0.2, 0.05, 5, 14), GOLD, { at: [0, 0.22, 0.1] });
    parts.ball(0.18, PEARL, { at: [0, 0.22, 0.14], detail: 2 });
    for (const side of [-1, 1]) {
      for (const [x, radius] of [
        [1.08, 0.22],
        [1.52, 0.17],
        [1.87, 0.12],
      ]) {
        const at = [side * x, radius + 0.04, 0] as const;
        parts.add(new TorusGeometry(radius, 0.055, 5, 14), GOLD, { at });
        parts.ball(radius * 0.5, PEARL, { at });
      }
    }
  });

/** Marble, bound in one more band of gold for each layer past the first. */
const marble = (layers: number): BufferGeometry =>
  model((parts) => {
    const stone = [0xf0e6e0, 0xb8b0d0, 0x7c70a8][layers - 1];
    parts.add(stoneGeometry(clipped(polygon(4, 1.34, 1.34, QUARTER / 2), 0.07), 'step', 0.7), stone, {
      ...FLAT,
      at: [0, 0, -0.1],
    });
    if (layers === 1) {
      for (const [x, y, turn] of [
        [-0.1, 0.02, 0.5],
        [0.02, -0.2, -0.6],
        [0.1, 0.08, -0.9],
      ]) {
        parts.box([0.025, 0.28, 0.02], 0x9c8c90, { at: [x, y, 0.14], turn: [0, 0, turn] });
      }
      return;
    }
    parts.box([0.96, 0.16, 0.36], GOLD, { at: [0, -0.08, 0], taper: [1, 0.9] });
    if (layers === 3) parts.box([0.16, 0.96, 0.37], GOLD, { at: [0, -0.48, 0] });
    parts.ball(0.13, PALE_GOLD, { ...FLAT, detail: 0, at: [0, 0, 0.19] });
  });

/** Mother-of-pearl with a bright bevel, and plain, so that the jewel on it stands out. */
function pearlTile(parts: ModelBuilder): void {
  const shell = { ...FLAT, paint: true, turn: OUTWARD } as const;
  parts.box([0.96, 0.05, 0.96], new Color().setScalar(1.5), { ...shell, taper: [0.95, 0.95] });
  parts.box([0.86, 0.06, 0.86], 0xf0f0f0, shell);
  // A jewel hides it, but the goal's picture shows it.
  parts.post([0.24, 0.21, 0.01], new Color().setScalar(1.8), { ...shell, at: [0, 0, 0.06], sides: 12 });
  parts.ball(0.17, PEARL, { at: [0, 0, 0.07], scale: [1, 1, 0.3] });
}

/** A ball whose facets run through the rainbow. */
function prism(): BufferGeometry {
  const ball = model((parts) => parts.add(new IcosahedronGeometry(0.44, 1), PEARL, FLAT));
  const { color, normal } = ball.attributes;
  const tint = new Color();
  for (let vertex = 0; vertex < color.count; vertex++) {
    const hue = Math.atan2(normal.getZ(vertex), normal.getX(vertex)) / Math.PI + normal.getY(vertex) * 0.4;
    tint.setHSL(hue, 1, Math.floor(vertex / 3) % 4 === 3 ? 0.9 : 0.55).toArray(color.array, vertex * 3);
  }
  return ball;
}

export const props: Theme['props'] = {
  clearer: { color: 0xffffff, model: prism() },
  item: { color: GOLD, model: model((parts) => parts.group({ at: [0, 0.04, 0], scale: 1.15 }, () => crown(parts))) },
  block1: { color: 0xe8e0e8, model: marble(1) },
  block2: { color: 0xa9a4c4, model: marble(2) },
  block3: { color: 0x585274, model: marble(3) },
  tile: { color: PEARL, model: model(pearlTile) },
  arrow: {
    color: GOLD,
    model: model((parts) => {
      // A dark edge, so that it shows against the brightest stone.
      parts.post([0.28, 0, 0.28], 0x2c1058, {
        at: [0.27, 0, 0.22],
        turn: [0, 0, -QUARTER],
        scale: [1, 1, 0.05],
        sides: 4,
      });
      parts.post([0.2, 0, 0.2], 0xffffff, {
        ...FLAT,
        at: [0.3, 0, 0.25],
        turn: [0, 0, -QUARTER],
        scale: [1, 1, 0.4],
        sides: 4,
      });
    }),
  },
  ring: {
    color: GOLD,
    model: model((parts) => {
      parts.add(new TorusGeometry(0.4, 0.045, 4, 16), GOLD, { at: [0, 0, 0.2] });
      for (let spike = 0; spike < 8; spike++) {
        parts.group({ turn: [0, 0, (spike * QUARTER) / 2] }, () => {
          parts.post([0.08, 0, 0.15], PALE_GOLD, { ...FLAT, at: [0, 0.4, 0.2], sides: 3 });
        });
      }
    }),
  },
};
