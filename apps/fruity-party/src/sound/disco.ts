import type { Section } from '@puzzle/three-kit/audio';
import type { Player } from './band';

const Am9 = 'C4+E4+G4+B4';
const D9 = 'C4+E4+F#4+A4';
const Dm9 = 'C4+E4+F4+A4';
const Em7 = 'B3+D4+G4+B4';
const E7 = 'B3+D4+G#4+B4';
const Fmaj9 = 'C4+E4+G4+A4';
const G6 = 'B3+D4+E4+G4';

const changes = {
  verse: `${Am9} | ${D9} | ${Fmaj9} | ${Em7}`,
  climb: `${Dm9} | ${Em7} | ${Fmaj9} | ${G6} | ${Dm9} | ${Em7} | ${Fmaj9} | ${E7}`,
  chorus: `${Fmaj9} | ${G6} | ${Em7} | ${Am9} | ${Dm9} | ${G6} | ${Am9} | ${Am9} ${E7}`,
};

/** Disco's octave bass: a bar on each root. */
const octaves = (roots: string, bar: string): string =>
  roots
    .split(' ')
    .map((root) => bar.replaceAll('low', `${root}2`).replaceAll('high', `${root}3`))
    .join('|');

const bass = {
  verse: `A1! - . A2 . . G2 A2 . A1? . C2 - D2 E2 G2? | D2! - . D3 . . C3 D3 . D2? . F#2 - A2 G2 E2? |
    F2! - . F3 . . E3 F3 . F2? . A2 - C3 A2 F2? | E2! - . E3 . . D3 E3 . B2 . G2 - E2 G2 G#2`,
  climb: octaves('D E F G D E F E', 'low! - . low . . high . low - . low? high . low? .'),
  chorus: `${octaves('F G E A D G A', 'low . high . low . high high? low . high . . low? high low?')} |
    A2 . G2 A2 . C3 . D3 E3! . E2 . G#2 . B2 E2?`,
};

const hook = 'A5 - . A5? - G5 E5 G5 | - - D5 - . B4 D5 E5 | G5 - . G5? - E5 D5 E5 | - - C5 - . A4 C5 D5';
const tune = {
  verse: `. . E5 G5 A5 . G5 E5 | F#5 - . D5 E5 - . . | . . C5 E5 G5 . E5 C5 | D5 - . B4 - . . . |
    . . E5 G5 A5 . C6 B5 | A5 - . F#5 E5 - D5 . | E5 . G5 A5 - G5 E5 C5 | D5 E5 - - . . . .`,
  climb: `F5 - - E5 - - D5 . | G5 - - E5 - - . . | A5 - - G5 - - E5 . | B5 - - G5 - - . . |
    F5 - - A5 - - C6 . | B5 - - G5 - - E5 . | A5 . A5 . C6 . C6 . | B5 - - - G#5 - E5 G#5`,
  chorus: `${hook} | F5 - . A5 - C6 A5 B5 | - - G5 - . E5 G5 A5 | - - - - . . . . | . C6 B5 A5 G#5 - E5 .`,
};

const beat = { kick: 'x x x x', clap: '. x . x', openHat: '. x . x . x . x' };
const fullBeat = {
  ...beat,
  clap: '. x . x | . x . x | . x . x | . . . . x . . . . . . x? x . x? x',
  hat: 'x? x . x? x? . . x x? x . x? x? . . x',
};
const guitar = '. . 3+4 . . 3+4? 3+4 . . 3+4? . 4+5 . . 3+4 3+4?';
const stabs = '* - . . . . * - . . . . . . . . | . . * - . . . * - . . . * . . .';
const conga = '. . A4 . . E4 . E4? . . A4 A4? . E4 . .';
const pump = '* * * *';
const sweep = '. | . | . | . | . | . | . | x';

const marimba = '1 . 3 5 . 3 4 . 2 . 4 6 . 4 5 .';

/** The first tune is nu-disco in A minor: a groove, a verse, a climb, a chorus and a breakdown. */
export const disco = {
  groove: { chords: changes.verse, parts: { bass: bass.verse, keys: stabs, guitar, conga, sweep, ...beat } },
  verse: { chords: changes.verse, parts: { lead: tune.verse, bass: bass.verse, keys: stabs, guitar, ...fullBeat } },
  verseOnPans: { chords: changes.verse, parts: { steelPan: tune.verse, bass: bass.verse, guitar, conga, ...beat } },
  climb: {
    chords: changes.climb,
    parts: { lead: tune.climb, bass: bass.climb, keys: '* - - * - - *? .', sweep, ...beat },
  },
  climbOnBrass: { chords: changes.climb, parts: { brass: tune.climb, bass: bass.climb, marimba, sweep, ...beat } },
  chorus: { chords: changes.chorus, parts: { lead: tune.chorus, bass: bass.chorus, pump, guitar, ...fullBeat } },
  chorusWithCongas: {
    chords: changes.chorus,
    parts: { lead: tune.chorus, bass: bass.chorus, pump, conga, ...fullBeat },
  },
  chorusOnBrass: {
    chords: changes.chorus,
    parts: { brass: tune.chorus, bass: bass.chorus, marimba, guitar, ...fullBeat },
  },
  breakdown: {
    chords: changes.verse,
    parts: { keys: '5! 3 7! 5 8! 6 7! 4', bass: bass.verse, pump, conga, sweep, kick: beat.kick },
  },
  // With no melody and no kick, to rest the ear.
  lounge: { chords: changes.chorus, parts: { marimba, keys: '* - - * - - . .', bass: bass.chorus, conga, sweep } },
} satisfies Record<string, Section<Player>>;
