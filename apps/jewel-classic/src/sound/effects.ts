import { inScale, noise, pairEffect, type Sounds } from '@puzzle/match3-view/sound';
import { type Note, phrase, type Voice } from '@puzzle/three-kit/audio';
import { band } from './band';

/** D major pentatonic suits the song wherever it has got to. */
const tune = inScale('D5 E5 F#5 A5 B5');

const bell: Voice = { ...band.bell, gain: 0.17, decay: 1.1, release: 1, pan: 0, reverb: 0.6 };
const ting: Voice = {
  layers: [{}, { ratio: 2.76, gain: 0.35, decay: 0.15 }],
  gain: 0.17,
  attack: 0.001,
  decay: 0.45,
  reverb: 0.4,
};
const tap: Voice = { ...ting, gain: 0.28, decay: 0.1, reverb: 0.1 };
// Deep modulation at an odd ratio scatters the partials, as breaking glass does.
const shard: Voice = { layers: [{ ratio: 2, fm: [1.41, 2] }], gain: 0.07, attack: 0.001, decay: 0.14, reverb: 0.4 };
const crunch = noise([5200, [0.15, 2800]], 0.8, { gain: 0.42, attack: 0.002, decay: 0.3, tremolo: [70, 0.8] });
const air = noise([700, [0.1, 2400], [0.25, 1100]], 1.4, { gain: 0.5, attack: 0.07, release: 0.35, reverb: 0.3 });
const thud: Voice = { layers: [{ wave: [1, 0.8, 0.6, 0.3] }], gain: 0.34, decay: 0.25, glide: [5, [0.06, 0]] };
const beam: Voice = {
  layers: [{ fm: [2, 1.5] }, { wave: 'noise', gain: 0.7 }],
  gain: 0.2,
  attack: 0.02,
  release: 0.45,
  glide: [-12, [0.12, 0]],
  filter: { type: 'bandpass', hz: [900, [0.25, 5000]], q: 0.7 },
  reverb: 0.6,
};
const blast: Voice = {
  layers: [
    { ratio: 0.25, fm: [1.5, 3, 0.5] },
    { wave: 'noise', gain: 1.3 },
  ],
  gain: 0.3,
  decay: 0.8,
  glide: [10, [0.12, 0]],
  filter: { hz: [5000, [0.4, 400]] },
  reverb: 0.5,
};
const riser: Voice = { ...band.ocarina, gain: 0.14, attack: 0.2, glide: [-12, [0.25, 0]], tremolo: [22, 0.7] };
const trumpet: Voice = {
  layers: [{ wave: 'sawtooth', ratio: 0.5 }],
  gain: 0.1,
  attack: 0.02,
  release: 0.4,
  filter: { hz: [900, [0.06, 3600], [0.5, 1800]] },
  reverb: 0.7,
};
const wood: Voice = { layers: [{}, { ratio: 2.4, gain: 0.6, decay: 0.06 }], gain: 0.3, attack: 0.002, decay: 0.12 };
const harp: Voice = { ...band.harp, gain: 0.16, decay: 0.9, pan: 0 };

const QUICK = { step: 0.045 };
const shatter = (up: number): Note[] => [...phrase(crunch, 'x'), ...tune(shard, '7 5 9', { step: 0.025, up })];

export const effects: Sounds['effects'] = {
  click: () => tune(tap, '4'),
  star: (index) => tune(bell, '3 6+8', { step: 0.06, up: index }),
  select: () => tune(ting, '9'),
  swap: () => phrase(air, 'x'),
  refuse: () => phrase(thud, 'D3 A2', { step: 0.11 }),
  match: (wave) => [...shatter(0), ...tune(bell, '1 4', { ...QUICK, up: wave })],
  created: () => tune(ting, '. 6 8 9 11', QUICK),
  land: () => tune(tap, '1 2?', { step: 0.03, level: 0.6 }),
  row: () => [...tune(beam, '4 -'), ...tune(ting, '4 5 6 7', QUICK)],
  column: () => [...tune({ ...beam, glide: [12, [0.12, 0]] }, '1 -'), ...tune(ting, '10 9 8 6', QUICK)],
  bomb: () => [...tune(blast, '1'), ...tune(shard, '. 9 6 10 7?', QUICK)],
  color: () => [...tune(riser, '1 -'), ...tune(bell, '. . 1 3 4 6 8 9 11', { ...QUICK, level: 0.75 })],
  pair: pairEffect(tune, { beam, blast, riser, chime: bell }),
  tile: (left) => tune(shard, '4! 2! 1', { step: 0.035, up: left ? 0 : 3, level: 2 }),
  block: (left) => [...phrase(thud, left ? 'A3' : 'F#3 D3?', QUICK), ...phrase(crunch, left ? 'x?' : 'x x?')],
  item: () => tune(bell, '6 4 6 9 - 8+11', { step: 0.07, level: 0.8 }),
  shuffle: () => [...phrase(air, 'x . x . x?'), ...tune(ting, '6 3 7 4 8 5 9 6', { step: 0.07, level: 0.7 })],
  goal: () => tune(bell, '4+6 . 6+9', { step: 0.07, level: 0.8 }),
  spare: (count) => tune(ting, '1 2 3 4 5 6', { ...QUICK, up: Math.min(count, 5) }),
  // The door knocks and the china rings, higher as the shelves empty.
  cupboard: (left) => [
    ...phrase(wood, 'A4 D4?', QUICK),
    ...tune(ting, left ? '. 1 3?' : '. 1 3 4 6+1', { step: 0.06, up: 6 - left }),
  ],
  'use-hammer': () => [
    ...phrase(thud, 'A3', { level: 0.7 }),
    ...tune(bell, '6+9', { level: 0.8 }),
    ...tune(shard, '. 10 8 6?', QUICK),
  ],
  'use-swap': () => [...phrase(air, 'x? . x?'), ...tune(harp, '1 4 6 . 8 5 3', { ...QUICK, level: 0.8 })],
  'use-shuffle': () => [
    ...phrase(air, 'x - - -', { level: 0.7 }),
    ...tune(harp, '1 2 3 4 5 6 7 8 7 6 5 4 6 9', { step: 0.035, level: 0.65 }),
  ],
  // A herald's call of five notes, one for each move.
  'use-moves': () => [...tune(trumpet, '4 4? 6 8 9 - - -', { step: 0.09 }), ...tune(bell, '9', { at: 0.36 })],
  gift: () => [
    ...phrase(wood, 'F#4? A4', { step: 0.07 }),
    ...tune(harp, '1 3 4 6 8 9', { ...QUICK, at: 0.16, level: 0.8 }),
    ...tune(bell, '6+8+11 . 9? 11?', { at: 0.46, level: 0.7 }),
  ],
  clock: () => [...tune(wood, '4', { level: 0.8 }), ...tune(tap, '9?')],
  restore: () => [
    ...phrase(band.halo, 'D4+A4+D5+F#5', { step: 0.8, level: 2 }),
    ...tune(bell, '1 4 7 8 - 9+11', { step: 0.12, level: 0.75 }),
  ],
  win: () => [
    ...tune(trumpet, '1 3 4 3+6 - 4 4+6+8 - - - - -', { step: 0.11 }),
    ...tune(bell, '6 8 9 11', { at: 0.66, step: 0.08, level: 0.7 }),
    ...phrase(band.bass, 'A2 D3 -', { at: 0.33, step: 0.33 }),
  ],
  lose: () => [...tune(bell, '5 4 3 2', { step: 0.2, level: 0.7 }), ...phrase(band.halo, 'B3+D4+F#4', { step: 1.1 })],
  finale: () => [
    ...tune(trumpet, '3 - 4 6 5 - 4 - 3+5 - 4+6 5+7 4+6+8 - - - - -', { step: 0.15 }),
    ...tune(bell, '3 4 5 6 . . 6 7 8 9 10 11+6', { at: 1.2, level: 0.7 }),
    ...phrase(band.bass, 'D3 B2 A2 D3 -', { step: 0.6 }),
  ],
};
