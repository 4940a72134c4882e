import type { Theme } from '@puzzle/match3-view';
import type { ModelBuilder } from '@puzzle/three-kit';
import { Color, PlaneGeometry, TorusGeometry } from 'three';
import { around, FLAT, model, OUTWARD, QUARTER } from './model';

const BRASS = 0xffc84c;
const STONE = 0x8c88a8;
const GLOWING = new Color().setScalar(1.7);

/** A powder bomb with a brass rim round its dial. */
function bomb(parts: ModelBuilder): void {
  parts.ball(0.32, 0xffffff, { paint: true, detail: 2, scale: [1, 1, 0.6] });
  parts.add(new TorusGeometry(0.31, 0.028, 4, 18), BRASS, { at: [0, 0, 0.06] });
  parts.group({ turn: [0, 0, -0.65] }, () => {
    parts.post([0.09, 0.09, 0.1], BRASS, { at: [0, 0.29, 0], sides: 6 });
    parts.post([0.03, 0.025, 0.1], 0xfff0d0, { at: [0, 0.38, 0], sides: 4 });
  });
}

/** An eight-sided slab, with a ring of light and runes round its socket. */
function slab(parts: ModelBuilder): void {
  parts.group({ turn: [0, 0, QUARTER / 4] }, () => {
    parts.post([0.53, 0.47, 0.36], STONE, { ...OUTWARD, at: [0, 0, -0.3], sides: 8 });
    parts.post([0.43, 0.4, 0.02], 0xffffff, { ...OUTWARD, paint: true, at: [0, 0, 0.06], sides: 8 });
    parts.post([0.3, 0.3, 0.02], 0x0c0820, { ...OUTWARD, at: [0, 0, 0.07], sides: 8 });
  });
  around(parts, 8, 0, (rune) => {
    const turn = [0, 0, rune % 2 ? 0.6 : QUARTER] as const;
    parts.add(new PlaneGeometry(0.025, 0.1), GLOWING, { at: [0, 0.33, 0.085], turn });
  });
}

/** A brass frame with a clamp at each corner, which makes the outline square. */
function lock(parts: ModelBuilder): void {
  around(parts, 4, 0, () => parts.box([0.9, 0.08, 0.2], BRASS, { at: [0, 0.4, 0.04] }));
  around(parts, 4, QUARTER / 2, () => {
    parts.box([0.17, 0.3, 0.14], BRASS, { ...FLAT, at: [0, 0.58, 0.14], turn: [0, 0, Math.PI], taper: [0.4, 0.6] });
    parts.ball(0.1, BRASS, { ...FLAT, detail: 0, at: [0, 0.56, 0.16] });
  });
}

export const traps: Theme['props'] = {
  countdown: { color: BRASS, model: model(bomb) },
  seal: { color: STONE, model: model(slab) },
  sealLock: { color: BRASS, model: model(lock) },
};
