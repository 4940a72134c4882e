import { noise } from '@puzzle/match3-view/sound';
import type { Voice } from '@puzzle/three-kit/audio';

// A plucked string loses its overtones first.
const harp: Voice = {
  layers: [{ wave: [1, 0.5, 0.3, 0.14, 0.1, 0.05, 0.03] }],
  gain: 0.1,
  decay: 2.4,
  filter: { hz: [4500, [0.5, 1100]], q: 0 },
  pan: -0.3,
  reverb: 0.9,
};

/** The players of the song. The effects borrow some, so that they sound like part of it. */
export const band = {
  harp,
  soloHarp: { ...harp, gain: 0.14, pan: 0.2 },
  strings: {
    layers: [
      { wave: 'sawtooth', detune: -8 },
      { wave: 'sawtooth', detune: 8 },
    ],
    gain: 0.02,
    attack: 0.8,
    release: 1.6,
    vibrato: [4.6, 6],
    filter: { hz: [900, [1.2, 1900]], q: 0 },
    pan: 0.35,
    reverb: 1,
  },
  cello: {
    layers: [{ wave: 'sawtooth' }],
    gain: 0.044,
    attack: 0.2,
    release: 0.8,
    vibrato: [5, 7],
    filter: { hz: [750], q: 2 },
    reverb: 0.5,
  },
  oboe: {
    layers: [{ wave: [0.7, 1, 0.6, 0.25, 0.14, 0.05] }],
    gain: 0.074,
    attack: 0.08,
    decay: 4,
    sustain: 0.6,
    release: 0.4,
    vibrato: [5.2, 11],
    pan: 0.1,
    reverb: 1,
  },
  // A drumhead's overtones are not harmonics.
  frameDrum: {
    layers: [{}, { ratio: 3.6, gain: 0.6, decay: 0.25 }, { wave: 'noise', gain: 1.2, decay: 0.1 }],
    gain: 0.13,
    decay: 0.6,
    glide: [4, [0.06, 0]],
    filter: { hz: [1300] },
    reverb: 0.7,
  },
  rattle: noise([5500], 2, { gain: 0.22, attack: 0.01, decay: 0.25, tremolo: [45, 0.6], pan: 0.45, reverb: 0.6 }),
  fingerCymbal: {
    layers: [{}, { ratio: 1.006 }, { ratio: 2.71, gain: 0.5 }],
    gain: 0.022,
    decay: 2.5,
    pan: 0.5,
    reverb: 1,
  },
  // Brass brightens as the breath builds.
  horn: {
    layers: [{ wave: 'sawtooth' }],
    gain: 0.085,
    attack: 0.07,
    decay: 4,
    sustain: 0.7,
    release: 0.5,
    vibrato: [4.8, 4],
    filter: { hz: [500, [0.14, 1400], [0.8, 1000]], q: 0 },
    pan: -0.1,
    reverb: 1,
  },
  // The filter's peak is the vowel "ah".
  choir: {
    layers: [{ wave: [1, 0.6, 0.35, 0.1] }],
    gain: 0.021,
    attack: 0.6,
    release: 1.3,
    vibrato: [5.1, 12],
    filter: { hz: [1000], q: 4 },
    pan: 0.3,
    reverb: 1,
  },
  celesta: { layers: [{}, { ratio: 4, gain: 0.2, decay: 0.3 }], gain: 0.088, decay: 1.8, pan: -0.35, reverb: 1 },
  pluckedBass: {
    layers: [{ wave: [1, 0.9, 0.6, 0.45, 0.3, 0.2] }],
    gain: 0.125,
    attack: 0.008,
    decay: 1.8,
    release: 0.4,
    reverb: 0.3,
  },
} satisfies Record<string, Voice>;

export type Player = keyof typeof band;
