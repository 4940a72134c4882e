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

/** The major chords of the song's key, each above the last: one for each tier that a merge can make. */
const CHORD_ROOTS = [-5, 0, 5, 7, 12, 17, 19];

const within = (value: number, most: number): number => Math.max(0, Math.min(most, Math.round(value)));

export const effects = {
  click: () => phrase(clay, 'B5'),
  aim: () => phrase(clay, 'D6', { level: 0.5 }),
  knock: () => phrase(clay, 'G4 D4', { step: 0.07 }),
  place: () => [...phrase(thud, 'G3'), ...phrase(clay, 'D5', { level: 0.5 })],
  /** `step` is from 0 to 6. */
  merge: (step) => phrase(harp, 'G4 B4 D5 G5 B5?', { step: 0.055, transpose: CHORD_ROOTS[within(step, 6)] }),
  whoosh: () => phrase(wind, 'x', { step: 0.24 }),
  /** A joker is earned. `index` is 0, 1 or 2. */
  star: (index) => phrase(kalimba, ['B5 E6', 'D6 G6', 'E6 A6'][within(index, 2)], { at: 0.25, step: 0.07, level: 0.7 }),
  buy: () => phrase(kalimba, 'D6 B5 D6 G6', { step: 0.06, level: 0.8 }),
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
