import type { Song } from '@puzzle/three-kit/audio';
import { band } from './band';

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

/** Nu-disco in A minor: groove, verse, climb, chorus, a breakdown, and the chorus again. */
export const song: Song<keyof typeof band> = {
  bpm: 116,
  swing: 0.54,
  swingBeats: 0.5,
  humanise: 0.002,
  voices: band,
  sections: [
    { chords: changes.verse, parts: { bass: bass.verse, keys: stabs, guitar, conga, sweep, ...beat } },
    { chords: changes.verse, parts: { lead: tune.verse, bass: bass.verse, keys: stabs, guitar, ...fullBeat } },
    { chords: changes.climb, parts: { lead: tune.climb, bass: bass.climb, keys: '* - - * - - *? .', sweep, ...beat } },
    { chords: changes.chorus, parts: { lead: tune.chorus, bass: bass.chorus, pump, guitar, ...fullBeat } },
    {
      chords: changes.verse,
      parts: { keys: '5! 3 7! 5 8! 6 7! 4', bass: bass.verse, pump, conga, sweep, kick: beat.kick },
    },
    { chords: changes.chorus, parts: { lead: tune.chorus, bass: bass.chorus, pump, conga, ...fullBeat } },
  ],
};
