import type { Section, Song } from '@puzzle/three-kit/audio';
import { band } from './band';

type Part = keyof typeof band;

// Rootless voicings: the bass has the root, and each voice moves to the next chord by a step or stays.
const Fmaj9 = 'A3+C4+E4+G4';
const F69 = 'A3+C4+D4+G4';
const F13 = 'A3+D4+Eb4+G4';
const Gm9 = 'F3+Bb3+D4+A4';
const G13 = 'F3+B3+E4+A4';
const Am7 = 'G3+C4+E4+A4';
const Bbmaj9 = 'A3+C4+D4+F4';
const Bb13 = 'Ab3+C4+D4+G4';
const C13 = 'E3+Bb3+D4+A4';
const C7b9 = 'G3+Bb3+Db4+E4';
const Cm9 = 'Bb3+D4+Eb4+G4';
const Dm9 = 'F3+C4+E4+A4';
const D7b9 = 'F#3+C4+Eb4+A4';
const Eb9 = 'G3+Bb3+Db4+F4';

const opening = `${Fmaj9} | ${Bb13} | ${Am7} | ${D7b9} | ${Gm9}`;
const changes = {
  first: `${opening} | ${Eb9} | ${Am7} ${D7b9} | ${Gm9} ${C13}`,
  second: `${opening} | ${C13} | ${F69} | ${Cm9} ${F13}`,
  bridge: `${Bbmaj9} | ${Eb9} | ${Am7} | ${Dm9} | ${G13} | ${G13} | ${Gm9} | ${C13} ${C7b9}`,
  last: `${opening} | ${C13} | ${F69} | ${Gm9} ${C7b9}`,
};

const hook = '. C5 E5 G5! - - E5? F5 | G5 - - D5 - - . . | . A4 C5 E5! - - C5? D5 | Eb5 - - A4 - - . .';
const answer = '. Bb4 D5 F5 A5! - C6 Bb5 | A5 - G5 E5 - D5? E5 F5 | - - - .';
const tune = {
  first: `${hook} | . Bb4 D5 F5 A5! - G5 F5? | G5 - F5 Db5 - - Bb4? C5 | - - E5 - Eb5 C5 A4? Bb4 | - - D5 A4 - - . .`,
  second: `${hook} | ${answer} | . . G5 Eb5 D5 - C5 -`,
  bridge: `D5 - - F5 A5! - - - | . G5 A5? C6 - - Bb5 - | G5 - - E5 C5 - - - | . D5 E5? A5 - - F5 - |
    E5 - - D5 B4 - - - | . B4 D5 F5 A5! - G5 - | F5 - - D5 F5 A5 | G5 - Db5 .`,
  last: `${hook} | ${answer} | .`,
};

const solos = {
  piano: `. . A4 C5 E5 D5? C5 A4 | C5! - Ab4 G4 - - . . | . E5 G5 E5? D5 C5 B4? C5 | F#5! - Eb5 C5 - A4 . . |
    . . . A4? Bb4 D5 F5 A5 | G5! F5 Db5 Bb4 - . | . C5 E5 G5 F#5 Eb5? C5 A4 | Bb4 D5 - E5 - - . .`,
  vibes: `A5! - . G5? A5 - E5 C5 | . D5 F5 G5 Ab5! G5 F5? D5 | E5 - - - . C5? E5 G5 | A5! F#5 Eb5 C5 - . |
    . D5 F5? A5 - F5 D5? Bb4 | A4 C5? D5 E5 G5 - E5? D5 | C5 - - A4 - - . . | . G4? Bb4 D5 Eb5 - C5 -`,
  // The vibraphone answers in the gaps that the flute leaves.
  bridge: '. . . . . . D6? C6? | . | . . . . . . C6? A5? | . | . . . . . . B5? A5? | . | . | . . . . . . Bb5? G5?',
};

const walkOut = 'F2 A2 C3 A2 | Bb2 D3 F3 Bb2 | A2 C3 E3 Eb3 | D3 C3 A2 F#2';
const walkBack = 'F2 G2 A2 C3 | Bb2 Ab2 F2 G#2 | A2 - E2 - A2 - C3 C#3? | D3 A2 F#2 A2';
const cadence = 'G2 A2 Bb2 B2 | C3 Bb2 G2 E2';
const bass = {
  inTwo: `F2 C3 | Bb2 - - - F2 - - G#2? | A2 E2 | D3 - A2 F#2 |
    G2 D3 | Eb3 - - - Bb2 - - Bb2? | A2 D3 | G2 Bb2 C3 E2`,
  first: `${walkBack} | G2 Bb2 D3 E3 | Eb3 Db3 Bb2 G2 | A2 C3 D3 F#2 | G2 B2 C3 E2`,
  second: `${walkOut} | ${cadence} | F2 A2 D3 Db3 | C3 G2 F2 A2`,
  bridge: `Bb2 C3 D3 F3 | Eb3 Db3 Bb2 G2 | A2 G2 A2 C3 | D3 F3 D3 A2 |
    G2 B2 D3 F3 | E3 D3 B2 A2 | G2 A2 Bb2 D3 | C3 Bb2 G2 E2`,
  last: `${walkBack} | ${cadence} | F2 - C3 - A2 - F2 F#2? | G2 Db3 C3 E2`,
};

const comping = {
  held: '* | * - - - - . *? . | * | * - - *? - - . . | * | * | * * | * *',
  charleston: '* - . *? . . . . | . . * - . . . * | - - - . . *? . . | * - - . . * - .',
  pushed: '* - - . . . . * | - - . *? . . . . | . * - . . *? . . | * - - . * - . .',
};

const brushes = { sweep: 'x x? x x?', brush: '. x . x | . . x . . . x x?' };
const time = {
  ride: 'x . x! x? x . x! x?',
  brush: '. x . x | . . x . . x? x . | . x . x | . . x x? . x? x x!',
};

const section = (chords: string, parts: Section<Part>['parts']): Section<Part> => ({ chords, parts });

/** Two choruses of a 32-bar AABA tune in F: the melody, then solos that lead back to it. */
export const song: Song<Part> = {
  bpm: 104,
  swing: 0.64,
  humanise: 0.007,
  voices: band,
  sections: [
    section(changes.first, { vibes: tune.first, piano: comping.held, bass: bass.inTwo, ...brushes }),
    section(changes.second, { vibes: tune.second, piano: comping.charleston, bass: bass.second, ...brushes }),
    section(changes.bridge, { vibes: tune.bridge, piano: comping.pushed, bass: bass.bridge, ...time }),
    section(changes.last, { vibes: tune.last, piano: comping.charleston, bass: bass.last, ...brushes }),
    section(changes.first, { pianoSolo: solos.piano, piano: comping.pushed, bass: bass.first, ...time }),
    section(changes.second, { vibes: solos.vibes, piano: comping.charleston, bass: bass.second, ...time }),
    section(changes.bridge, {
      flute: tune.bridge,
      vibes: solos.bridge,
      piano: comping.held,
      bass: bass.bridge,
      ...brushes,
    }),
    section(changes.last, { flute: tune.last, piano: comping.pushed, bass: bass.last, ...time }),
  ],
};
