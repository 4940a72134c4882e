import type { Section, Song } from '@puzzle/three-kit/audio';
import { band } from './band';

type Part = keyof typeof band;

// The bass has each root.
const Gmaj9 = 'B3+D4+F#4+A4';
const Am9 = 'C4+E4+G4+B4';
const Bm7 = 'B3+D4+F#4+A4';
const B7 = 'B3+D#4+G4+A4';
const Cmaj9 = 'B3+D4+E4+G4';
const Cm6 = 'C4+Eb4+G4+A4';
const D11 = 'C4+E4+G4+A4';
const D13 = 'C4+E4+F#4+B4';
const Em9 = 'B3+D4+F#4+G4';

const dawn = {
  chords: `${Cmaj9} | ${Bm7} | ${Am9} | ${Gmaj9} | ${Cmaj9} | ${Bm7} ${Em9} | ${Am9} | ${D11} ${D13}`,
  bass: 'C3 - - G2 - - C3? . | B2 - - F#2 - - B2? . | A2 - - E3 - - A2? . | G2 - - D3 - - B2 . | C3 - - G2 - - C3? . | B2 E3 | A2 - - E3 - - C3 . | D3 - A2 D3',
};
const noon = {
  chords: `${Em9} | ${Am9} | ${D13} | ${Gmaj9} ${B7} | ${Cmaj9} | ${Cm6} | ${Bm7} ${Em9} | ${Am9} ${D11}`,
  bass: 'E3 - - B2 - - E3? . | A2 - - E3 - - A2? . | D3 - - A2 - - D3? . | G2 B2 | C3 - - G2 - - C3? . | C3 - - G2 - - C3? . | B2 E3 | A2 D3',
};

const motif = '. E5 G5 B5 - A5 G5? E5 | D5 - - F#5 - - . . | . C5 E5 G5 - E5 D5? B4 | D5 - - - . . B4? D5';
const tune = {
  question: `${motif} | E5 - G5 B5 - D6 B5? G5 | A5 - F#5 G5 - - . . | E5 - - G5 B5 - A5 G5? | A5 - - .`,
  answer: `${motif} | E5 - G5 B5 - D6 E6 D6? | B5 - A5 G5 - - E5? . | G5 - E5 C5 - B4 C5? E5 | D5 - - .`,
  caravan:
    'B4 - - D5 F#5 - G5 - | E5 - - . | A4 - - C5 E5 - F#5 - | D5 - D#5 - | E5 - - G5 B5 - - - | A5 - G5 Eb5 | D5 - F#5 G5 | E5 - - .',
  drops: '. . 5? . . 7? . 6? | . . 8? . 6? . . .',
};

const held = '* | * | * | * | * | * * | * | * *';
const lazy =
  '* - - - - *? - . | * - - *? - - - . | * - - - - *? - . | * - - . *? - - . | * - - - - *? - . | * - - . * - - . | * - - . *? - - . | * *';
const brushed = { rim: '. x . x', shaker: 'x x? x x? x x? x x?' };
const groove = { ...brushed, kick: 'G1 . . . . G1? . . | G1 . . G1? G1 . . .' };

const section = ({ chords, bass }: typeof dawn, parts: Section<Part>['parts']): Section<Part> => ({
  chords,
  parts: { bass, ...parts },
});

/** A slow, swung loop in G major: a tune and its answer, a wandering middle, a rest, and the tune again. */
export const song: Song<Part> = {
  bpm: 76,
  swing: 0.58,
  humanise: 0.008,
  voices: band,
  sections: [
    section(dawn, { keys: held, kalimba: tune.question, ...brushed }),
    section(dawn, { keys: lazy, kalimba: tune.answer, ...groove }),
    section(noon, { keys: lazy, whistle: tune.caravan, ...groove }),
    section(dawn, { keys: held, kalimba: tune.drops, ...brushed }),
    section(noon, { keys: lazy, whistle: tune.caravan, kalimba: tune.drops, ...groove }),
    section(dawn, { keys: lazy, whistle: tune.answer, ...groove }),
  ],
};
