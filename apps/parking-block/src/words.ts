import { msg, t } from '@lingui/core/macro';
import type { ThemeWords } from '@puzzle/slide-view';

export const themeWords: ThemeWords = {
  lessons: {
    hero: {
      name: msg`Red racer`,
      text: msg`Clear its way, then drive it to the gate.`,
      tip: msg`Drag the cars aside and drive the red racer out!`,
    },
    car: { name: msg`Cars`, text: msg`Drag one along its lane, or tap it and then a dot. Any distance is one move.` },
    truck: {
      name: msg`Trucks`,
      text: msg`They slide like cars, but need more room.`,
      tip: msg`Trucks are longer, so they need more room.`,
    },
    wall: {
      name: msg`Roadblocks`,
      text: msg`They never move. Work round them.`,
      tip: msg`Roadblocks never move. Work round them.`,
    },
  },
  vehicleName: (letter, length) => (length === 2 ? t`Car ${letter}` : t`Truck ${letter}`),
  board: msg`Car park. The exit is at the right end of the red racer’s row.`,
  daily: msg`Daily Jam`,
  finale: [msg`King of the Road!`, msg`You cleared the hardest jam in town.`],
};
