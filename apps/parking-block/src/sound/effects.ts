import { type Effect, phrase, type Voice } from '@puzzle/three-kit/audio';
import { band } from './band';

const { piano, bass, ride } = band;
const chime: Voice = { ...band.vibes, gain: 0.24, decay: 1.8, release: 1.4, pan: 0 };

const woodblock: Voice = {
  layers: [{}, { ratio: 2.7, gain: 0.4, decay: 0.03 }, { wave: 'noise', gain: 0.3, decay: 0.015 }],
  gain: 0.32,
  attack: 0.001,
  decay: 0.09,
  filter: { hz: [6000] },
  reverb: 0.1,
};

const bubble: Voice = { layers: [{ wave: [1, 0.2] }], gain: 0.26, decay: 0.22, glide: [-5, [0.04, 0]], reverb: 0.2 };

const bump: Voice = {
  layers: [{ wave: [1, 0.8, 0.5, 0.25] }, { wave: 'noise', gain: 0.9, decay: 0.12 }],
  gain: 0.44,
  decay: 0.26,
  glide: [6, [0.05, 0], [0.2, -3]],
  filter: { hz: [1100, [0.12, 420]], q: 0 },
};

const tyres = (speed: number): Voice => ({
  layers: [{ wave: 'noise' }],
  gain: 0.55 + 0.15 * speed,
  attack: 0.05,
  release: 0.35,
  tremolo: [38 + 30 * speed, 0.3],
  filter: { type: 'bandpass', hz: [500, [0.07, 850 + 900 * speed], [0.3, 450]], q: 1.3 },
});

const horn: Voice = {
  layers: [{ wave: 'sawtooth' }],
  gain: 0.13,
  attack: 0.012,
  release: 0.07,
  glide: [-0.8, [0.03, 0]],
  filter: { hz: [1700], q: 4 },
  reverb: 0.25,
};

const winch: Voice = {
  layers: [{ wave: 'sawtooth' }],
  gain: 0.2,
  attack: 0.08,
  release: 0.15,
  glide: [0, [0.4, 7]],
  tremolo: [26, 0.6],
  filter: { type: 'bandpass', hz: [600, [0.4, 1200]], q: 1.2 },
};

// A blip of the throttle, then a long pull that dulls as the car gets further away.
const engine: Voice = {
  layers: [
    { wave: 'sawtooth', fm: [0.5, 0.15] },
    { wave: 'square', ratio: 2, detune: 14, gain: 0.35 },
    { wave: 'noise', gain: 0.4 },
  ],
  gain: 0.24,
  attack: 0.05,
  release: 1,
  glide: [-3, [0.16, 10], [0.32, 3], [0.85, 19], [1.4, 16]],
  tremolo: [31, 0.35],
  filter: { hz: [600, [0.16, 1700], [0.32, 900], [0.75, 2200], [1.4, 500]], q: 3 },
  reverb: 0.2,
};

const STAR_NOTES = ['C5 F5+F6?', 'F5 A5+A6?', 'A5 C6+F6'];

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

/** Every pitch is from the F major pentatonic scale, which suits the song wherever it has got to. */
export const effects = {
  click: () => phrase(woodblock, 'C6'),
  /** `index` is 0, 1 or 2. */
  star: (index) => phrase(chime, STAR_NOTES[clamp(Math.round(index), 2)], { step: 0.06 }),
  grab: () => phrase(bubble, 'C5'),
  /** `speed` is from 0 to 1. */
  slide: (speed) => phrase(tyres(clamp(speed, 1)), 'x', { step: 0.09 }),
  thud: () => phrase(bump, 'F3'),
  snap: () => phrase(woodblock, 'C5? F5', { step: 0.035 }),
  honk: () => phrase(horn, 'F4+A4 - . A4+C5 - -', { step: 0.045 }),
  undo: () => phrase({ ...bubble, glide: [4, [0.05, 0]] }, 'D5 A4', { step: 0.075 }),
  hint: () => phrase(chime, 'G5 A5 D6', { step: 0.08, level: 0.55 }),
  gate: () => [...phrase(woodblock, 'F4 . . . . C5?', { step: 0.09 }), ...phrase(winch, 'F3', { step: 0.42 })],
  rev: () => phrase(engine, 'A2', { step: 0.8 }),
  win: () => [
    ...phrase(chime, 'C5 D5 F5 A5 - G5 - A5+D6 - - - -', { step: 0.085, level: 0.55 }),
    ...phrase(piano, 'A3+D4+G4 - - . . . . A3+D4+G4+C5 - - - - - -', { step: 0.085, level: 1.1 }),
    ...phrase(bass, 'F2', { at: 0.595, step: 0.7, level: 0.7 }),
    ...phrase(ride, 'x', { at: 0.595, level: 1.4 }),
  ],
  finale: () => [
    ...phrase(chime, 'C5 D5 F5 A5 - G5 F5 G5 A5 C6 - A5 G5 A5 C6 D6 - C6 - - A5+F6! - - - - -', { level: 0.52 }),
    ...phrase(horn, 'F4+A4 . . G4+C5 . . A4+D5 . . . A4+C5+F5 - - - -', { at: 1, level: 0.42 }),
    ...phrase(piano, 'A3+D4+G4 D4+F4+A4 D4+G4+C5 C4+G4+D5 A3+D4+G4+C5 - -', { step: 0.5, level: 1.1 }),
    ...phrase(bass, 'F2 D3 G2 C3 F2 - -', { step: 0.5, level: 0.7 }),
    ...phrase(ride, 'x x x x x!', { step: 0.5, level: 1.4 }),
    ...phrase(chime, 'A5 C6 D6 G6 A6 C7', { at: 2.4, step: 0.07, level: 0.25 }),
  ],
} satisfies Record<string, Effect>;
