import { inScale, noise, pairEffect, type Sounds } from '@puzzle/match3-view/sound';
import { phrase, type Voice } from '@puzzle/three-kit/audio';
import { band } from './band';

/** E minor pentatonic suits the song wherever it has got to. */
const tune = inScale('E4 G4 A4 B4 D5');

const harp: Voice = { ...band.harp, gain: 0.2, decay: 1.2, pan: 0 };
const strings: Voice = { ...band.strings, gain: 0.045, attack: 0.15, release: 0.9, pan: 0 };
// Two close partials beat against each other, as in a struck goblet.
const crystal: Voice = {
  layers: [{ ratio: 2 }, { ratio: 2.012, gain: 0.6 }, { ratio: 4.64, gain: 0.3, decay: 0.3 }],
  gain: 0.11,
  attack: 0.002,
  decay: 0.9,
  reverb: 1,
};
const glassTap: Voice = { ...crystal, gain: 0.15, decay: 0.35, reverb: 0.5 };
const dust = noise([6000, [0.4, 10_000]], 3, { gain: 0.25, attack: 0.03, decay: 0.7, tremolo: [27, 0.9], reverb: 1 });
// The tremolo is the judder of one rough face catching on another.
const grind = noise([380, [0.1, 850], [0.3, 420]], 1.6, {
  gain: 1.3,
  attack: 0.04,
  release: 0.25,
  tremolo: [47, 0.65],
  reverb: 0.4,
});
const stone: Voice = {
  layers: [{}, { ratio: 2.3, gain: 0.7, decay: 0.1 }, { wave: 'noise', gain: 1.2, decay: 0.08 }],
  gain: 0.28,
  attack: 0.002,
  decay: 0.16,
  filter: { hz: [1800] },
  reverb: 0.4,
};
// The lowest layer is for headphones; the rubble above it is what a phone plays.
const explosion: Voice = {
  layers: [{ ratio: 0.125 }, { ratio: 0.25, wave: 'triangle', gain: 0.6 }, { wave: 'noise', gain: 2 }],
  gain: 0.27,
  decay: 1.3,
  glide: [19, [0.09, 5], [0.4, 0]],
  filter: { hz: [2200, [0.6, 220]], q: 2 },
  reverb: 0.6,
};
const ray: Voice = {
  layers: [{ wave: 'sawtooth' }, { wave: 'noise', gain: 1.6 }],
  gain: 0.3,
  attack: 0.04,
  release: 0.5,
  filter: { type: 'bandpass', hz: [500, [0.25, 3800]], q: 3 },
  reverb: 0.9,
};
const spirit: Voice = {
  layers: [{ wave: [1, 0.5, 0.2] }],
  gain: 0.12,
  attack: 0.15,
  release: 0.6,
  glide: [-7, [0.25, 0]],
  vibrato: [9, 45],
  reverb: 1,
};
const creak: Voice = {
  layers: [{ wave: 'sawtooth', ratio: 0.125 }],
  gain: 0.9,
  attack: 0.05,
  release: 0.2,
  glide: [-5, [0.35, 7]],
  filter: { type: 'bandpass', hz: [450, [0.35, 1100]], q: 3 },
  reverb: 0.6,
};
const iron: Voice = { layers: [{ fm: [1.73, 4, 0.5] }], gain: 0.17, attack: 0.001, decay: 0.35, reverb: 0.7 };
const sizzle = noise([4200], 1.2, { gain: 0.3, attack: 0.01, decay: 0.6, tremolo: [53, 0.8], reverb: 0.2 });
const gale = noise([400, [0.2, 1500], [0.35, 700], [0.55, 2200]], 4, {
  gain: 1.3,
  attack: 0.15,
  release: 0.5,
  tremolo: [11, 0.5],
  reverb: 0.7,
});
const gulp: Voice = { layers: [{ wave: [1, 0.3] }], gain: 0.22, decay: 0.25, glide: [-8, [0.06, 0]], reverb: 0.5 };
const choir: Voice = { ...band.choir, gain: 0.06, attack: 0.12, release: 0.8, pan: 0 };

const QUICK = { step: 0.045 };

export const effects: Sounds['effects'] = {
  click: () => tune(stone, '6', { level: 0.8 }),
  star: (index) => [...tune(harp, '2 4', { ...QUICK, up: index }), ...tune(crystal, '7', { at: 0.09, up: index })],
  select: () => tune(glassTap, '9'),
  swap: () => phrase(grind, 'x', { step: 0.16 }),
  refuse: () => phrase({ ...stone, gain: 0.4, decay: 0.3, filter: { hz: [650] } }, 'E3'),
  match: (wave) => [...tune(crystal, '1 4 6', { ...QUICK, up: wave, level: 1.15 }), ...phrase(dust, 'x')],
  created: () => [...tune(explosion, '2', { level: 0.8 }), ...tune(spirit, '6 -', { level: 0.6 })],
  land: () => tune(stone, '1 2?', { ...QUICK, level: 0.6 }),
  row: () => [...tune(ray, '1 -'), ...tune(harp, '4 5 6 7 8', { step: 0.03, level: 0.6 })],
  column: () => [...tune(ray, '4 -'), ...tune(harp, '11 10 9 7 6', { step: 0.03, level: 0.6 })],
  bomb: () => [...tune(explosion, '1'), ...tune(stone, '. . 4? 1? . 3?', { step: 0.07 })],
  color: () => [...tune(spirit, '1+4 - -'), ...tune(crystal, '. . . 4 6 7 9 10 11', QUICK), ...phrase(dust, '. . x!')],
  pair: pairEffect(tune, { beam: ray, blast: explosion, riser: spirit, chime: crystal }),
  tile: (left) => [...tune(stone, '7 9?', { step: 0.03, up: left ? 0 : 2, level: 0.6 }), ...phrase(band.rattle, 'x!')],
  block: (left) => [...phrase(stone, left ? 'B3' : 'B3 E4? G3 D4?', QUICK), ...phrase(grind, 'x?', QUICK)],
  chain: () => tune(iron, '9 10? 7 . 4', QUICK),
  growth: () => [...tune({ ...creak, glide: [19, [0.12, 0]] }, '4'), ...phrase(band.rattle, 'x x', { level: 1.6 })],
  spread: () => tune(creak, '1', { step: 0.4 }),
  treasure: () => [...tune(strings, '2+5+7', { step: 0.6 }), ...tune(glassTap, '10 12 9 12 10 14', { step: 0.06 })],
  item: () => [...tune(harp, '4 6 9', { step: 0.08 }), ...tune(iron, '11?', { at: 0.24 })],
  teleport: () => tune({ ...spirit, attack: 0.03, release: 0.3, glide: [12, [0.06, -5], [0.16, 0]] }, '6 9?'),
  turn: () => [...phrase(grind, 'x', { step: 0.5, level: 0.8 }), ...phrase(stone, 'E3!', { at: 0.55 })],
  shuffle: () => tune(harp, '1 3 5 7 9 11 10 8 6 4', { step: 0.055, level: 0.65 }),
  goal: () => [...tune(harp, '2+5 7', { step: 0.12 }), ...phrase(band.fingerCymbal, '. B6', { level: 2 })],
  spare: (count) => tune(harp, '1 2 4 6 7', { ...QUICK, up: count, level: 0.75 }),
  // The stone cracks, and the last layer lets the rune's voice out.
  seal: (left) => [
    ...tune(stone, left ? '3' : '3 1? 2?', { ...QUICK, level: 0.8 }),
    ...tune(crystal, left ? '1 4?' : '. 4 6 9', { step: 0.06, level: 0.8 }),
    ...tune(choir, left ? '.' : '1+4+6', { step: 0.3 }),
  ],
  // It knocks once at a count of three, and higher and more often as the count falls.
  fuse: (count) => {
    const urgency = 3 - Math.max(1, Math.min(count, 3));
    return [
      ...phrase(sizzle, 'x'),
      ...tune(iron, '4 '.repeat(urgency + 1), { step: 0.11, up: urgency, level: 1 + 0.2 * urgency }),
    ];
  },
  explode: () => [
    ...tune(explosion, '4 . 1', { step: 0.09, level: 0.85 }),
    ...phrase(grind, 'x', { at: 0.2, step: 0.6, level: 0.7 }),
    ...tune(stone, '6? . 3? 4? . 1? . 2?', { at: 0.4, step: 0.08 }),
  ],
  'use-hammer': () => [...tune({ ...iron, decay: 0.8 }, '9'), ...tune(stone, '1 . 4? 2? 1?', QUICK)],
  // One wisp rises as the other falls.
  'use-swap': () => [
    ...tune({ ...spirit, attack: 0.05, pan: -0.4 }, '9 - -'),
    ...tune({ ...spirit, attack: 0.05, pan: 0.4, glide: [12, [0.25, 0]] }, '6 - -'),
  ],
  'use-shuffle': () => [...phrase(gale, 'x', { step: 0.55 }), ...tune(glassTap, '. 4? 7? 5? 9? 6? 11', { step: 0.08 })],
  // Five gulps, one for each move.
  'use-moves': () => [...tune(gulp, '1 2 3 4 6', { step: 0.09 }), ...tune(crystal, '6+9', { at: 0.42 })],
  gift: () => [
    ...tune(iron, '6? 4', QUICK),
    ...tune(creak, '4', { at: 0.08, step: 0.25, level: 0.8 }),
    ...tune(choir, '2+5+7', { at: 0.3, step: 0.5 }),
    ...tune(crystal, '5 7 9 10 12', { at: 0.34, step: 0.06, level: 0.8 }),
  ],
  // Water drips in the cave.
  clock: () => [...tune({ ...gulp, decay: 0.12 }, '9'), ...tune(stone, '4?')],
  restore: () => [
    ...phrase(grind, 'x', { step: 0.3, level: 0.6 }),
    ...tune({ ...band.horn, gain: 0.13 }, '. 2 5 7 - -', { step: 0.16 }),
    ...tune(choir, '2+4+5', { at: 0.45, step: 0.6, level: 0.8 }),
  ],
  // It ends in E major: daylight.
  win: () => [
    ...tune(harp, '1 2 3 4 5 6 7 8 9', { step: 0.06, level: 0.7 }),
    ...phrase(strings, 'E4+G4+C5 F#4+A4+D5 G#4+B4+E5 - -', { step: 0.3 }),
    ...tune(crystal, '6+9', { at: 0.6 }),
    ...phrase(band.frameDrum, 'B2 B2 E2', { step: 0.3 }),
  ],
  lose: () => [...tune(harp, '6 4 2 1', { step: 0.22, level: 0.7 }), ...phrase(band.cello, 'B2 E2 -', { step: 0.44 })],
  finale: () => [
    ...phrase({ ...band.oboe, gain: 0.13 }, 'B4 - E5 F#5 G5 - A5 - B5 - - - - -', { step: 0.2 }),
    ...phrase(strings, 'E4+G4+B4 - E4+G4+C5 F#4+A4+D5 G#4+B4+E5 - -', { step: 0.4 }),
    ...phrase(harp, 'E4 G#4 B4 E5 G#5 B5 E6', { at: 1.6, step: 0.07, level: 0.7 }),
    ...phrase(band.frameDrum, 'E2 . B2 B2 E2!', { step: 0.4 }),
  ],
};
