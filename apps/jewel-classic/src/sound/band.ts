import { noise } from '@puzzle/match3-view/sound';
import type { Voice } from '@puzzle/three-kit/audio';

// A modulator between two harmonics gives the clang, which fades to leave a pure note.
const bell: Voice = {
  layers: [{ fm: [3.5, 1.3, 0.9] }, { ratio: 2, detune: 7, gain: 0.3, decay: 1.6 }],
  gain: 0.098,
  decay: 3.2,
  release: 1.6,
  pan: 0.1,
  reverb: 0.9,
};
const harp: Voice = {
  layers: [{ wave: [1, 0.4, 0.2, 0.08, 0.04] }],
  gain: 0.085,
  decay: 1.6,
  filter: { hz: [5000, [0.4, 1400]], q: 0 },
  pan: -0.3,
  reverb: 0.8,
};

/** The players of the song. The effects borrow some, so that they sound like part of it. */
export const band = {
  bell,
  // Damped, so that the steps of a quick tune do not ring into one another.
  handbell: { ...bell, gain: 0.104, decay: 1.8, release: 0.6 },
  twinkle: {
    layers: [{ ratio: 2, fm: [3, 0.8, 0.4] }],
    gain: 0.068,
    decay: 1.1,
    pan: -0.45,
    reverb: 1,
  },
  ocarina: {
    layers: [{ wave: [1, 0.08, 0.12] }],
    gain: 0.046,
    attack: 0.07,
    release: 0.5,
    vibrato: [5.5, 10],
    reverb: 0.9,
  },
  halo: {
    layers: [{ wave: 'triangle' }],
    gain: 0.024,
    attack: 0.5,
    release: 1.2,
    tremolo: [3.2, 0.3],
    pan: 0.35,
    reverb: 0.9,
  },
  bass: { layers: [{ fm: [1, 2.2, 2.5] }], gain: 0.11, attack: 0.008, decay: 2.6, release: 0.25, reverb: 0.1 },
  pulse: { layers: [{ ratio: 0.25 }], gain: 0.16, decay: 0.25, glide: [14, [0.05, 0]] },
  snap: noise([2100], 3, { gain: 0.5, decay: 0.13, pan: -0.2, reverb: 0.8 }),
  shaker: noise([8000], 1.5, { gain: 0.11, attack: 0.015, decay: 0.14, pan: 0.4 }),
  harp,
  soloHarp: { ...harp, gain: 0.14, pan: 0.1 },
  // Its even harmonics are nearly missing.
  clarinet: {
    layers: [{ wave: [1, 0.04, 0.45, 0.03, 0.18, 0, 0.06] }],
    gain: 0.058,
    attack: 0.035,
    decay: 3,
    sustain: 0.7,
    release: 0.3,
    vibrato: [5, 5],
    pan: 0.15,
    reverb: 0.8,
  },
  pizzicato: {
    layers: [{ wave: 'sawtooth' }],
    gain: 0.1,
    decay: 0.5,
    filter: { hz: [2600, [0.12, 800]], q: 1 },
    pan: 0.35,
    reverb: 0.7,
  },
} satisfies Record<string, Voice>;

export type Player = keyof typeof band;
