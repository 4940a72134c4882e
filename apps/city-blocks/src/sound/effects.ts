import { type Effect, phrase, type Voice } from '@puzzle/three-kit/audio';
import { band } from './band';

const kalimba: Voice = { ...band.kalimba, gain: 0.22, decay: 1.4, pan: 0 };
const keys: Voice = { ...band.keys, gain: 0.1, pan: 0 };

const harp: Voice = {
  layers: [{ wave: 'triangle' }, { ratio: 2, gain: 0.35, decay: 0.5 }],
  gain: 0.2,
  decay: 1.7,
  reverb: 0.8,
};

const clay: Voice = {
  layers: [{}, { ratio: 2.3, gain: 0.35, decay: 0.04 }],
  gain: 0.3,
  attack: 0.002,
  decay: 0.11,
  reverb: 0.1,
};

const thud: Voice = {
  layers: [{ wave: [1, 0.8, 0.5, 0.2] }, { wave: 'noise', gain: 0.6, decay: 0.16 }],
  gain: 0.36,
  decay: 0.24,
  glide: [9, [0.045, 0], [0.2, -2]],
  filter: { hz: [1400, [0.14, 480]] },
  reverb: 0.15,
};

const wind: Voice = {
  layers: [{ wave: 'noise' }],
  gain: 0.85,
  attack: 0.17,
  release: 0.4,
  filter: { type: 'bandpass', hz: [450, [0.24, 3400], [0.55, 1500]], q: 1.8 },
  reverb: 0.4,
};

const chime: Voice = {
  layers: [{}, { ratio: 2.76, gain: 0.25, decay: 0.25 }],
  gain: 0.13,
  decay: 0.9,
  vibrato: [7, 18],
  reverb: 1,
};

/** A nasal tone that shakes. */
const goat: Voice = {
  layers: [{ wave: 'sawtooth' }, { wave: 'square', detune: 14, gain: 0.3 }],
  gain: 0.3,
  attack: 0.03,
  release: 0.25,
  glide: [-3, [0.06, 0], [0.4, -1.2]],
  vibrato: [13, 70],
  tremolo: [13, 0.6],
  filter: { type: 'bandpass', hz: [800, [0.08, 1700], [0.4, 1400]], q: 2 },
  reverb: 0.3,
};

const gravel: Voice = {
  layers: [{ wave: 'noise' }],
  gain: 0.5,
  decay: 0.2,
  filter: { type: 'bandpass', hz: [1500, [0.15, 600]], q: 1.1 },
  reverb: 0.25,
};

/** The major chords of the song's key, each above the last: one for each tier that a merge can make. */
const CHORD_ROOTS = [-5, 0, 5, 7, 12, 17, 19];

const within = (value: number, most: number): number => Math.max(0, Math.min(most, Math.round(value)));

export const effects = {
  click: () => phrase(clay, 'B5'),
  aim: () => phrase(clay, 'D6', { level: 0.5 }),
  knock: () => phrase(clay, 'G4 D4', { step: 0.07 }),
  warn: () => phrase(kalimba, 'C5+F#5 C5+F#5', { step: 0.13, level: 0.55 }),
  place: () => [...phrase(thud, 'G3'), ...phrase(clay, 'D5', { level: 0.5 })],
  /** `step` is from 0 to 6. */
  merge: (step) => phrase(harp, 'G4 B4 D5 G5 B5?', { step: 0.055, transpose: CHORD_ROOTS[within(step, 6)] }),
  whoosh: () => phrase(wind, 'x', { step: 0.24 }),
  /** A joker is earned. `index` is 0, 1 or 2. */
  star: (index) => phrase(kalimba, ['B5 E6', 'D6 G6', 'E6 A6'][within(index, 2)], { at: 0.25, step: 0.07, level: 0.7 }),
  buy: () => phrase(kalimba, 'D6 B5 D6 G6', { step: 0.06, level: 0.8 }),
  /** `isSwap` is 1 if a piece comes back. */
  store: (isSwap) => [
    ...phrase(clay, isSwap ? 'G4 D5 B4 G5' : 'D5 B4', { step: 0.06, level: 0.7 }),
    ...phrase(thud, 'D4', { at: 0.28, level: 0.45 }),
  ],
  wish: () => [
    ...phrase(chime, 'D5 E5 G5 A5 B5 D6 E6 G6+D7', { step: 0.055 }),
    ...phrase(wind, 'x', { step: 0.3, level: 0.35 }),
  ],
  crumble: () => [
    ...phrase({ ...chime, glide: [0, [0.25, -2]] }, 'B5 G5 Eb5', { step: 0.1 }),
    ...phrase(gravel, 'x x x', { at: 0.3, step: 0.07, level: 0.7 }),
    ...phrase(thud, 'E3', { at: 0.37, level: 0.7 }),
  ],
  swing: () => phrase({ ...wind, filter: { type: 'bandpass', hz: [250, [0.25, 1300]], q: 2 } }, 'x', { step: 0.22 }),
  smash: () => [
    ...phrase({ ...thud, decay: 0.6 }, 'G2'),
    ...phrase({ ...chime, decay: 0.4 }, 'G4+D5', { level: 0.7 }),
    ...phrase(gravel, 'x x . x x', { step: 0.06, level: 0.7 }),
  ],
  sweep: () => [
    ...phrase(gravel, 'x x x', { step: 0.07, level: 0.85 }),
    ...phrase(clay, 'G5 B5 D6', { step: 0.07, level: 0.5 }),
  ],
  call: () => [...phrase(goat, 'B4', { step: 0.36, level: 1.4 }), ...phrase(chime, 'G6', { level: 0.4 })],
  /** Hooves, for up to three goats. It sounds on most turns, so it is soft. */
  hop: (goats) =>
    phrase(clay, ['A5', 'E5', 'B5', 'G5'].slice(0, goats + 1).join(' '), { at: 0.27, step: 0.05, level: 0.5 }),
  trap: () => [
    ...phrase({ ...goat, glide: [-2, [0.25, 5]] }, 'D5', { step: 0.24, level: 0.8 }),
    ...phrase(kalimba, 'G5 B5 E6', { at: 0.38, step: 0.06, level: 0.8 }),
  ],
  goal: () => phrase(chime, 'D6 G6+B6', { at: 0.15, step: 0.09 }),
  /** `index` counts the bursts. */
  firework: (index) => [
    ...phrase(thud, 'D3', { level: 0.6, transpose: 2 * (index % 3) }),
    ...phrase(band.shaker, 'x x . x x x', { at: 0.1, step: 0.04 }),
  ],
  win: () => [
    ...phrase(kalimba, 'D5 G5 B5 D6 - B5 D6 E6 - F#6 G6+B5', { step: 0.11, level: 0.6 }),
    ...phrase(keys, 'G3+B3+D4 - C4+E4+G4 D4+F#4+A4 G4+B4+D5 - - -', { step: 0.275, level: 0.7 }),
    ...phrase(band.bass, 'G2 - C3 D3 G2 - -', { step: 0.275, level: 0.8 }),
  ],
  undo: () => phrase({ ...clay, decay: 0.25, glide: [4, [0.06, 0]] }, 'E5 B4', { step: 0.08 }),
  /** A grander `tier` has a longer run-up. */
  unveil: (tier) => {
    const run = 'G4 A4 B4 D5 E5 G5 A5 B5 D6 E6'.split(' ').slice(8 - within(tier, 8));
    const at = run.length * 0.05;
    return [
      ...phrase(harp, run.join(' '), { step: 0.05, level: 0.7 }),
      ...phrase(kalimba, 'G6 . D6 G6+B5', { at, step: 0.11, level: 0.8 }),
      ...phrase(keys, 'C4+E4+G4 D4+F#4+A4 G4+B4+D5 - - - -', { at, step: 0.165 }),
    ];
  },
  over: () => [
    ...phrase(kalimba, 'E6 B5 G5 F#5 - E5', { step: 0.2, level: 0.85 }),
    ...phrase(keys, 'C4+E4+A4 B3+D#4+F#4 G3+B3+E4 - -', { step: 0.5 }),
  ],
} satisfies Record<string, Effect>;
