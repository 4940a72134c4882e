import type { Theme } from '@puzzle/match3-view';
import type { ModelBuilder } from '@puzzle/three-kit';
import { Color, PlaneGeometry, TorusGeometry } from 'three';
import { around, model, OUTWARD, QUARTER } from './model';

const BRASS = 0xffc84c;
const OLD_BRASS = 0xe08c10;
const STONE = 0xa4a0b8;
const GLOWING = new Color().setScalar(1.7);

/** A powder bomb with a brass rim round its dial. */
function bomb(parts: ModelBuilder): void {
  parts.ball(0.32, 0xffffff, { paint: true, detail: 2, scale: [1, 1, 0.6] });
  parts.add(new TorusGeometry(0.31, 0.028, 4, 18), BRASS, { at: [0, 0, 0.06] });
  parts.group({ turn: [0, 0, -0.65] }, () => {
    parts.post([0.09, 0.09, 0.1], BRASS, { at: [0, 0.29, 0], sides: 6 });
    parts.post([0.03, 0.025, 0.1], 0xfff0d0, { at: [0, 0.38, 0], sides: 4 });
    parts.ball(0.07, 0xff9020, { at: [0, 0.48, 0], detail: 0 });
  });
}

/** A stone tablet, with a glowing socket and a rune cut in each corner. */
function slab(parts: ModelBuilder): void {
  parts.box([0.96, 0.36, 0.96], STONE, { ...OUTWARD, at: [0, 0, -0.3], taper: [0.88, 0.88] });
  parts.post([0.33, 0.33, 0.02], 0x0c0820, { ...OUTWARD, at: [0, 0, 0.06], sides: 16 });
  parts.add(new TorusGeometry(0.34, 0.035, 4, 16), GLOWING, { paint: true, at: [0, 0, 0.08] });
  around(parts, 4, QUARTER / 2, () => {
    for (const turn of [-0.7, 0, 0.7]) {
      const stroke = new PlaneGeometry(0.045, turn ? 0.13 : 0.19).translate(0, 0.07, 0);
      parts.add(stroke, 0xb0b0b0, { paint: true, at: [0, 0.39, 0.07], turn: [0, 0, turn] });
    }
  });
}

/** A thick brass frame, studded at its corners. */
function lock(parts: ModelBuilder): void {
  around(parts, 4, 0, () =>
    parts.box([0.98, 0.14, 0.1], OLD_BRASS, { ...OUTWARD, at: [0, 0.43, 0], taper: [0.94, 0.4] }),
  );
  around(parts, 4, QUARTER / 2, () =>
    parts.post([0.14, 0.04, 0.14], BRASS, { ...OUTWARD, at: [0, 0.54, 0.1], sides: 4 }),
  );
}

export const traps: Theme['props'] = {
  countdown: { color: BRASS, model: model(bomb) },
  seal: { color: STONE, model: model(slab) },
  sealLock: { color: BRASS, model: model(lock) },
};
