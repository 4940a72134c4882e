import { inScale, noise, pairEffect, type Sounds } from '@puzzle/match3-view/sound';
import { type Note, phrase, type Voice } from '@puzzle/three-kit/audio';
import { band } from './band';

/** A minor pentatonic suits the song wherever it has got to. */
const tune = inScale('A4 C5 D5 E5 G5');

const lead: Voice = { ...band.lead, gain: 0.13 };
const stab: Voice = { ...band.keys, gain: 0.13, pan: 0 };
// A bubble's pitch rises as it reaches the surface.
const bubble: Voice = { layers: [{ wave: [1, 0.2] }], gain: 0.29, decay: 0.2, glide: [-9, [0.045, 0]], reverb: 0.2 };
const plop: Voice = { ...bubble, gain: 0.2, decay: 0.13, glide: [7, [0.04, 0]] };
const squish = noise([2800, [0.07, 600], [0.2, 1700]], 4, { gain: 1.3, decay: 0.45, tremolo: [42, 0.7] });
const spray = noise([3000, [0.2, 6000]], 1, { gain: 0.22, attack: 0.02, decay: 0.4, reverb: 0.3 });
const spring: Voice = {
  layers: [{ wave: [1, 0.9, 0.6, 0.3, 0.15] }],
  gain: 0.3,
  decay: 0.6,
  glide: [5, [0.08, 0]],
  vibrato: [19, 220],
};
const glass: Voice = {
  layers: [{ ratio: 2 }, { ratio: 2, detune: 16, gain: 0.6 }, { ratio: 5.4, gain: 0.25, decay: 0.3 }],
  gain: 0.115,
  attack: 0.002,
  decay: 1,
  reverb: 0.8,
};
const metal: Voice = { layers: [{ wave: 'square', fm: [2.37, 2.5] }], gain: 0.18, decay: 0.2, reverb: 0.3 };
const laser: Voice = {
  layers: [{ wave: 'sawtooth' }],
  gain: 0.17,
  release: 0.3,
  glide: [24, [0.11, 0]],
  filter: { hz: [7000, [0.25, 700]], q: 8 },
  reverb: 0.4,
};
const riser: Voice = {
  layers: [{ wave: 'sawtooth' }, { wave: 'sawtooth', detune: 18 }],
  gain: 0.1,
  attack: 0.2,
  release: 0.15,
  glide: [-12, [0.32, 12]],
  filter: { hz: [500, [0.32, 6000]], q: 7 },
  reverb: 0.5,
};
const drop: Voice = {
  layers: [{ wave: 'square', ratio: 0.25 }, { wave: 'noise' }],
  gain: 0.23,
  decay: 0.8,
  glide: [19, [0.15, 0]],
  filter: { hz: [3500, [0.3, 350]], q: 6 },
  reverb: 0.3,
};
// The tremolo is the chop of the blades.
const rotor: Voice = {
  layers: [{ wave: 'sawtooth' }, { wave: 'noise', gain: 0.8 }],
  gain: 0.24,
  attack: 0.05,
  release: 0.3,
  glide: [-12, [0.25, 0]],
  tremolo: [29, 0.9],
  filter: { hz: [900, [0.3, 3200]], q: 3 },
  reverb: 0.2,
};
const squeak: Voice = {
  layers: [{ wave: [1, 0.5, 0.6, 0.2] }],
  gain: 0.17,
  attack: 0.01,
  release: 0.08,
  glide: [-7, [0.04, 2], [0.1, 0]],
  reverb: 0.2,
};
const slurp: Voice = { ...bubble, gain: 0.29, decay: 0.6, release: 0.1, glide: [-12, [0.13, 0]], tremolo: [38, 0.7] };
const rollers = noise([900, [0.2, 1300]], 2, { gain: 0.5, attack: 0.05, release: 0.2, tremolo: [31, 0.8] });
const shake = noise([3200, [0.07, 5200]], 1.5, { gain: 0.6, attack: 0.02, decay: 0.2, tremolo: [60, 0.6] });
const steelPan: Voice = { ...band.steelPan, gain: 0.13, pan: 0 };

/** A sixteenth note of the song, so that the longer effects dance to it. */
const IN_TIME = { step: 15 / 116 };
const QUICK = { step: 0.05 };
const splash = (): Note[] => [...phrase(squish, 'x'), ...phrase(spray, 'x')];

/** A propeller takes off alone, labours under a special, or leaves as one of three. */
const TAKE_OFFS: readonly (() => Note[])[] = [
  () => tune(rotor, '1 - -'),
  () => [...phrase(rotor, 'A3+E4 - - -', { level: 0.75 }), ...tune(glass, '. 4 6 9', { step: 0.09, level: 0.8 })],
  () => [1, 4, 6].flatMap((degree, index) => tune(rotor, `${degree} - -`, { at: 0.09 * index, level: 0.65 })),
];

export const effects: Sounds['effects'] = {
  click: () => tune(plop, '6', { level: 1.3 }),
  star: (index) => [...tune(stab, '2+4', { up: index }), ...tune(glass, '. 4', { ...QUICK, up: index })],
  select: () => tune(bubble, '4'),
  swap: () => [...tune(bubble, '6 9', { ...QUICK, level: 0.6 }), ...phrase(spray, 'x?')],
  refuse: () => phrase(spring, 'A2'),
  match: (wave) => [...splash(), ...tune(bubble, '1 4 6?', { ...QUICK, up: wave })],
  created: () => tune(lead, '. 4 6 9', QUICK),
  land: () => phrase(plop, 'E4 A4?', { step: 0.04 }),
  row: () => [...tune(laser, '4'), ...phrase(spray, 'x')],
  column: () => [...tune({ ...laser, glide: [-17, [0.11, 0]] }, '6'), ...phrase(spray, 'x')],
  cross: () => [...tune(laser, '1 4', { step: 0.09 }), ...splash(), ...tune(drop, '1?')],
  color: () => [...tune(riser, '1', { step: 0.34 }), ...tune(glass, '6+9 11 8 10 7 9 11?', { ...QUICK, at: 0.34 })],
  pair: pairEffect(tune, { beam: laser, blast: drop, riser, chime: glass }),
  tile: (left) => tune({ ...stab, decay: 0.3 }, '4+6', { up: left ? 0 : 2, level: 1.3 }),
  block: (left) => [
    ...phrase(band.clap, 'x'),
    ...phrase(band.conga, left ? 'A4!' : 'E4! A3!', { ...QUICK, level: 1.6 }),
  ],
  ice: () => [
    ...phrase(band.hat, 'x x? x', { step: 0.02, level: 3 }),
    ...tune({ ...glass, decay: 0.25 }, '. 10 7 9', { step: 0.03 }),
  ],
  chain: () => tune(metal, '7 5? 6 4? 1', { step: 0.04 }),
  item: () => [...tune(bubble, '1 2 4 6', QUICK), ...tune(glass, '6+9', { at: 0.2 })],
  // A record scratched to and fro.
  shuffle: () => phrase({ ...laser, release: 0.06, glide: [-12, [0.05, 7], [0.12, -9]] }, 'A3 E4 . A3 A3 E4', IN_TIME),
  goal: () => tune(stab, '2+4+6 . 4+6+7', { step: 0.07 }),
  extend: () => [...tune(lead, '1 2 4 6 - 9 -', { step: 0.065 }), ...phrase(band.clap, 'x', { at: 0.325 })],
  spare: (count) => tune(bubble, '1 3 2 4 3 5', { ...QUICK, up: count }),
  propeller: (kind) => TAKE_OFFS[Math.min(kind, TAKE_OFFS.length - 1)](),
  landing: () => [...tune(plop, '6! 1', QUICK), ...phrase(squish, 'x'), ...phrase(band.conga, 'A3!')],
  belt: () => [...phrase(rollers, 'x -'), ...phrase(band.conga, '. . E4')],
  'use-hammer': () => [...tune(drop, '4', { level: 0.7 }), ...tune(squeak, '9 . 7?', { step: 0.09 })],
  // Up one straw and down the other.
  'use-swap': () => [...tune(slurp, '6', IN_TIME), ...tune({ ...slurp, glide: [12, [0.13, 0]] }, '. 4', IN_TIME)],
  'use-shuffle': () => [
    ...phrase(shake, 'x! x x! x', { step: 0.09 }),
    ...tune(glass, '9? 7? 10? 8? 6+9', { step: 0.09 }),
  ],
  // Five notes, one for each move.
  'use-moves': () => [
    ...tune(steelPan, '2 4 5 6 7+9', { step: 0.085, level: 0.9 }),
    ...phrase(band.clap, 'x', { at: 0.34 }),
  ],
  // A cork pops, and the bottle fizzes.
  gift: () => [
    ...tune(bubble, '2!'),
    ...phrase(spray, '. x . x?'),
    ...tune(steelPan, '2 4 5 7 . 7+9', { at: 0.14, step: 0.065 }),
    ...tune(glass, '10 12 10?', { at: 0.53, step: 0.065, level: 0.8 }),
  ],
  clock: () => tune({ ...band.cowbell, gain: 0.22, pan: 0 }, '4'),
  restore: () => [
    ...tune(riser, '2', { step: 0.26, level: 0.7 }),
    ...tune(stab, '2+4+5 . 4+5+7 - -', { ...IN_TIME, at: 0.26 }),
    ...phrase(band.clap, 'x? . x', { ...IN_TIME, at: 0.26 }),
  ],
  win: () => [
    ...tune(lead, '4 5 6 . 7 . 9 - - -', IN_TIME),
    ...phrase(stab, 'F4+A4+C5 . . . G4+B4+D5 . G4+C5+E5 - - -', IN_TIME),
    ...phrase(band.bass, 'F2 . F3 . G2 G3 C3 - - -', IN_TIME),
    ...phrase(band.clap, '. . x . x x? x', IN_TIME),
  ],
  // The turntable runs down.
  lose: () => [
    ...tune(lead, '4 3 2', { step: 0.16, level: 0.7 }),
    ...phrase({ ...stab, glide: [0, [0.2, 0], [0.9, -19]] }, 'A3+E4+A4', { at: 0.48, step: 0.8 }),
  ],
  finale: () => [
    ...tune(lead, '6 - . 6 - 5 4 5 - - 6 7 8 - 7 8 9 - - - - -', IN_TIME),
    ...phrase(stab, 'F4+A4+C5 G4+B4+D5 F4+A4+C5 G4+B4+D5 G4+C5+E5 -', { step: 60 / 116, level: 0.8 }),
    ...phrase(band.bass, 'F2 F3 G2 G3 F2 F3 G2 G3 C3 - -', { step: 30 / 116 }),
    ...tune(glass, '7 9 10 12', { ...QUICK, at: 2.1 }),
  ],
};
