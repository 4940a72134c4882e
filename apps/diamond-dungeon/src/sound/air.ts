import type { Section } from '@puzzle/three-kit/audio';
import type { Player } from './band';

// Close triads, so that the strings barely move; the cello has the roots.
const Em = 'E3+G3+B3';
const F = 'F3+A3+C4';
const G = 'D3+G3+B3';
const Am = 'E3+A3+C4';
const A = 'E3+A3+C#4';
const Bm = 'D3+F#3+B3';
const Bsus = 'E3+F#3+B3';
const B = 'D#3+F#3+B3';
const C = 'E3+G3+C4';
const D = 'D3+F#3+A3';

const changes = {
  gate: `${Em} | ${A} | ${Em} | ${A} | ${C} | ${Am} | ${Bsus} | ${Bm}`,
  question: `${Em} | ${A} | ${C} | ${G} | ${Am} | ${Em} | ${Bsus} | ${B}`,
  answer: `${Em} | ${A} | ${C} | ${G} | ${Am} | ${F} | ${Bm} | ${Em}`,
  hall: `${C} | ${D} | ${G} | ${Em} | ${C} | ${D} | ${Bsus} | ${B}`,
  // A chord a semitone above the key note darkens everything.
  depths: `${Em} | ${F} | ${Em} | ${F} | ${Am} | ${C} | ${Bsus} | ${B}`,
};

const cello = {
  gate: 'E2 | E2 | E2 | E2 | C3 | A2 | B2 | B2',
  question: 'E2 | A2 | C3 | G2 | A2 | G2 | B2 | B2 - F#2',
  answer: 'E2 | A2 | C3 | G2 | A2 | F2 | B2 | E2 - D3',
  hall: 'C3 | D3 | G2 - F#2 | E2 | C3 | A2 | B2 | B2',
  depths: 'E3 - B3 | C4 - A3 | B3 G3 E3 | F3 | A3 - C4 | E4 - C4 | B3 | B2',
};

const hook = 'B4 - - E5 F#5 G5 | E5 - C#5 | E5 - - G5 F#5 E5 | D5 B4 .';
const tune = {
  gate: '. . B5 | C#6 - . | . G5 B5 | A5 - . | . E6 B5 | C6 - A5 | F#5 - B5 | .',
  question: `${hook} | C5 - - E5 A5 - | G5 - - F#5 E5 - | F#5 - E5 | D#5 - .`,
  answer: `${hook} | C5 - - E5 A5 B5 | C6 - - A5 F5 - | F#5 - D5 | E5 - .`,
  hall: 'G5 - E5 | A5 - - G5 F#5 A5 | B5 - D6 | B5 - . | C6 - - B5 G5 E5 | F#5 - A5 | B5 - F#5 | D#5 - .',
};

const arpeggios = {
  rising: '1! 3? 4 5? 6 7? | 8! 7? 6 5? 4 3?',
  rocking: '1! 3? 5 4? 6 5?',
  rippling: '1! 3? 4? 5? 6 7? 8? 7? 6 5? 4? 3?',
  dripping: '7! . 9 8? 6 . | 4! 6? 8 . 10 .',
};

const strings = '4+5+6';
const fingerCymbal = 'B6 | . | . | .';
const footsteps = { frameDrum: 'E2 . B2? | E2 B2? B2?', fingerCymbal };
const procession = { ...footsteps, frameDrum: 'E2! . B2? . B2 B2? | E2 B2? B2', rattle: '. x x | . . x x? x .' };

const choir = '4+5+6';

/** The first tune is a slow air in E minor, which its players take in turn. */
export const air = {
  gate: {
    chords: changes.gate,
    parts: { soloHarp: tune.gate, harp: arpeggios.rising, strings, cello: cello.gate, fingerCymbal },
  },
  gateOnCelesta: {
    chords: changes.gate,
    parts: { celesta: tune.gate, harp: arpeggios.rocking, choir, cello: cello.gate, ...footsteps },
  },
  question: {
    chords: changes.question,
    parts: { oboe: tune.question, harp: arpeggios.rocking, strings, cello: cello.question, ...footsteps },
  },
  questionOnHorn: {
    chords: changes.question,
    parts: { horn: tune.question, harp: arpeggios.rising, pluckedBass: cello.question, ...footsteps },
  },
  answer: {
    chords: changes.answer,
    parts: { oboe: tune.answer, harp: arpeggios.rising, strings, cello: cello.answer, ...procession },
  },
  answerOnHarp: {
    chords: changes.answer,
    parts: { soloHarp: tune.answer, harp: arpeggios.rocking, strings: '5+6+7', cello: cello.answer, ...procession },
  },
  hall: {
    chords: changes.hall,
    parts: { oboe: tune.hall, harp: arpeggios.rippling, strings, cello: cello.hall, ...procession },
  },
  hallOnCelesta: {
    chords: changes.hall,
    parts: { celesta: tune.hall, harp: arpeggios.rising, choir, pluckedBass: cello.hall, ...footsteps },
  },
  depths: { chords: changes.depths, parts: { harp: arpeggios.dripping, strings, cello: cello.depths, ...footsteps } },
} satisfies Record<string, Section<Player>>;
