import { plural } from '@lingui/core/macro';
import { COLORS } from '@puzzle/match3-core';
import { type Cracked, type Seal, seal } from '@puzzle/match3-core/mechanics';
import { gemOf } from '../picture/draw-thing';
import { beside, keyOf } from '../picture/pen';
import type { MechanicView } from './mechanic-view';

/**
 * `seal` is a slab with a socket, and `sealLock` lies over it while it has two layers. What is marked `paint` takes its
 * colour. The socket holds a small gem, so that its shape tells the colour too.
 */
export const sealView: MechanicView<Seal, Cracked> = {
  rules: seal,
  props: ['seal', 'sealLock'],
  samples: ([1, 2] as const).flatMap((layers) => COLORS.slice(0, 5).map((color) => ({ color, layers }))),

  draw(pen, all) {
    for (const each of all) {
      const { color: gem, layers } = each.state;
      const age = pen.ageOf(`seal ${keyOf(each)}`);
      const at = beside(each, 0.07 * Math.sin(age * 25) * (1 - age), 0);
      const placing = { size: 0.95 * each.size, color: pen.colorOf(gem) };
      pen.model('seal', at, placing);
      if (layers > 1) pen.model('sealLock', at, placing);
      pen.piece(gemOf(gem), at, { size: 0.52 * each.size, z: 0.1 });
      pen.light('glow', at, 1.5 * each.size, placing.color, 0.18 + 0.08 * Math.sin(pen.time * 2 + each.col));
    }
  },

  react(event, cues) {
    if (event.type !== 'cracked') return;
    const { at, left } = event;
    const color = cues.colorOf(event.color);
    const part = left ? 'sealLock' : 'seal';
    cues.sound('seal', left);
    cues.pulse(`seal ${keyOf(at)}`, 400);
    cues.burst(at, cues.colorOf(part), 1.6);
    cues.ring(at, left ? 0.9 : 1.5, color);
    cues.play(360, (age, pen) =>
      pen.model(part, at, { color, size: 1 + 1.5 * age - 2.5 * age * age, turn: age * 2, z: age }),
    );
  },

  describe(name, { color, layers }, gemName) {
    const gem = gemName(color);
    return plural(layers, { one: `${name} for ${gem}, # layer`, other: `${name} for ${gem}, # layers` });
  },
};
