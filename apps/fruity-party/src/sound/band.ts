import { noise } from '@puzzle/match3-view/sound';
import type { Voice } from '@puzzle/three-kit/audio';

// A pan is tuned so that its octave and twelfth ring with the note.
const steelPan: Voice = {
  layers: [{ fm: [2, 0.9, 0.25] }, { ratio: 2, detune: 9, gain: 0.6 }, { ratio: 3, gain: 0.2, decay: 0.3 }],
  gain: 0.084,
  attack: 0.006,
  decay: 0.9,
  pan: 0.1,
  reverb: 0.6,
};

/** The players of the song. The effects borrow some, so that they sound like part of it. */
export const band = {
  // It starts high enough for a phone to play its knock.
  kick: { layers: [{ ratio: 0.21 }], gain: 0.19, attack: 0.002, decay: 0.3, glide: [38, [0.02, 12], [0.08, 0]] },
  clap: noise([1500], 1, { gain: 0.42, attack: 0.002, decay: 0.24, tremolo: [85, 0.6], reverb: 0.5 }),
  hat: noise([9000], 1.5, { gain: 0.13, attack: 0.001, decay: 0.06, pan: 0.3 }),
  openHat: noise([7500], 1.2, { gain: 0.12, decay: 0.35, pan: 0.3 }),
  conga: { layers: [{ wave: [1, 0.25] }], gain: 0.1, decay: 0.2, glide: [3, [0.03, 0]], pan: -0.4, reverb: 0.2 },
  bass: {
    layers: [{ wave: 'sawtooth' }],
    gain: 0.11,
    decay: 1,
    sustain: 0.4,
    release: 0.06,
    filter: { hz: [2200, [0.14, 520]], q: 7 },
  },
  guitar: {
    layers: [{ wave: 'square' }],
    gain: 0.12,
    decay: 0.25,
    release: 0.08,
    filter: { type: 'bandpass', hz: [900, [0.06, 2000]], q: 1.5 },
    pan: -0.45,
    reverb: 0.2,
  },
  keys: {
    layers: [{ wave: 'sawtooth' }],
    gain: 0.058,
    decay: 1.6,
    release: 0.2,
    filter: { hz: [3800, [0.25, 1000]], q: 3 },
    pan: 0.25,
    reverb: 0.5,
  },
  // Struck on each beat, it swells between the kicks as if they were ducking it.
  pump: {
    layers: [{ wave: 'sawtooth' }],
    gain: 0.03,
    attack: 0.3,
    release: 0.12,
    filter: { hz: [700, [0.35, 2800]], q: 2 },
    pan: 0.2,
    reverb: 0.4,
  },
  lead: {
    layers: [
      { wave: 'square', detune: -6, gain: 0.6 },
      { wave: 'sawtooth', detune: 6 },
    ],
    gain: 0.062,
    attack: 0.01,
    decay: 1.2,
    sustain: 0.5,
    release: 0.18,
    glide: [-1, [0.04, 0]],
    filter: { hz: [4200, [0.3, 1900]], q: 3 },
    reverb: 0.6,
  },
  sweep: noise([500, [2, 7000]], 2, { gain: 0.14, attack: 1.9, release: 0.5, reverb: 0.6 }),
  steelPan,
  softPan: { ...steelPan, gain: 0.07 },
  marimba: { layers: [{}, { ratio: 4, gain: 0.35, decay: 0.1 }], gain: 0.075, decay: 0.45, pan: -0.35, reverb: 0.3 },
  brass: {
    layers: [{ wave: 'sawtooth' }],
    gain: 0.05,
    attack: 0.03,
    release: 0.18,
    vibrato: [5.5, 7],
    filter: { hz: [900, [0.07, 3800], [0.4, 2000]], q: 1 },
    reverb: 0.6,
  },
  cowbell: {
    layers: [{ wave: 'square' }, { wave: 'square', ratio: 1.5, gain: 0.7 }],
    gain: 0.09,
    attack: 0.002,
    decay: 0.18,
    filter: { type: 'bandpass', hz: [1100], q: 1.5 },
    pan: 0.45,
    reverb: 0.2,
  },
} satisfies Record<string, Voice>;

export type Player = keyof typeof band;
