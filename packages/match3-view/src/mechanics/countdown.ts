import { msg, plural } from '@lingui/core/macro';
import { countdown, type Exploded } from '@puzzle/match3-core/mechanics';
import { Ease } from '@puzzle/three-kit';
import { drawNumber } from '../picture/numerals';
import { beside, keyOf } from '../picture/pen';
import type { Event } from '../rules-types';
import type { MechanicView } from './mechanic-view';

const URGENT_AT = 3;
const WHITE = 0xffffff;
const IRON = 0x28243c;
const RED = 0xe80c18;
const FLAME = 0xff9020;

const countAfter = (event: Event | Exploded): number[] =>
  event.type === 'changed' && event.mechanic === countdown.name
    ? [Number(event.cell.piece?.mechanics?.countdown ?? 0)]
    : [];

const withMovesLeft = (name: string, moves: number): string =>
  plural(moves, { one: `${name} with # move left`, other: `${name} with # moves left` });

/**
 * `countdown` is a bomb 0.64 wide, with its face at Z = 0.2. Its body is marked `paint`, and its fuse ends at the top
 * right.
 */
export const countdownView: MechanicView<number, Exploded> = {
  rules: countdown,
  props: ['countdown'],
  samples: [9, 5, 12, 15, 20],
  holds: { exploded: 700 },
  lost: [msg`Boom!`, msg`A countdown reached zero. Clear each bomb before it does.`],

  draw(pen, all) {
    for (const bomb of all) {
      const isUrgent = bomb.state <= URGENT_AT;
      const beat = isUrgent ? 0.5 + 0.5 * Math.sin(pen.time * 9) : 0;
      const tick = Math.sin(Math.PI * pen.ageOf(`countdown ${keyOf(bomb)}`));
      const size = bomb.size * (0.94 + 0.16 * beat + 0.3 * tick);
      const at = beside(bomb, 0.19 * bomb.size, -0.14 * bomb.size);
      const z = bomb.lift + 0.4;
      pen.model('countdown', at, { size, z, color: isUrgent ? RED : IRON });
      drawNumber(pen, bomb.state, at, 0.4 * size, z + 0.21 * size, WHITE);
      const spark = beside(at, 0.27 * size, 0.35 * size);
      pen.light('glint', spark, (0.5 + 0.3 * beat) * size, FLAME, 1, { turn: pen.time * 5 });
      if (!isUrgent) continue;
      pen.light('glow', bomb, 2.4 * size, RED, 1, { z: -0.25 });
      pen.light('frame', bomb, 1.12 * bomb.size, RED, 0.7 + 0.3 * beat, { z: -0.25, solid: true });
    }
  },

  /** An exclamation mark stands in for a count, which could be taken for the goal's own. */
  drawGoal(pen, at, size, z) {
    pen.model('countdown', at, { color: IRON, size: 1.4 * size, z });
    for (const [up, height] of [
      [0.09, 0.34],
      [-0.21, 0.12],
    ])
      pen.model('stroke', beside(at, 0, up * size), { size: [0.12 * size, height * size, 1], z: z + 0.3 * size });
  },

  react(event, cues, all) {
    if (event.type === 'changed' && event.mechanic === countdown.name) {
      // Bombs tick together and are heard as one, which must be the most urgent.
      const left = Math.min(...all.flatMap(countAfter));
      cues.pulse(`countdown ${keyOf(event.at)}`, 320);
      if (left && left <= URGENT_AT) cues.sound('fuse', left);
    } else if (event.type === 'cleared') {
      for (const [index, { mechanics }] of event.pieces.entries())
        if (mechanics?.countdown) cues.ring(event.cells[index], 1.2, cues.colorOf('countdown'));
    } else if (event.type === 'exploded') {
      cues.sound('explode');
      cues.shake(0.4);
      for (const radius of [2, 4, 7]) cues.ring(event.at, radius, FLAME);
      for (const color of [RED, FLAME, IRON]) cues.burst(event.at, color, 3);
      cues.play(1000, (age, pen) => {
        const size = Ease.cubicOut(age);
        pen.light('shadow', event.at, 7 * size, IRON, 1 - age, { solid: true });
        pen.light('glow', event.at, 12 * size, FLAME, 1 - age);
        pen.light('shadow', event.at, 4 * size, 0xffe890, (1 - age) ** 2);
      });
    }
  },

  describe: withMovesLeft,
  report: (name, counts) => (counts.length ? `${withMovesLeft(name, Math.min(...counts))}.` : undefined),
};
