import type { Section } from '@puzzle/three-kit/audio';
import type { Player } from './band';

const A = 'C#4+E4+A4+B4';
const A7 = 'C#4+E4+G4+A4';
const Bm7 = 'B3+D4+F#4+A4';
const Csharpm7 = 'C#4+E4+G#4+B4';
const D = 'D4+F#4+A4+D5';
const E = 'B3+E4+G#4+B4';
const Esus = 'D4+E4+A4+B4';
const E7 = 'D4+E4+G#4+B4';
const Em7 = 'D4+E4+G4+B4';
const Fsharpm7 = 'C#4+E4+F#4+A4';

const opening = `${A} | ${E} | ${Fsharpm7} | ${Csharpm7} | ${D}`;
const changes = {
  leadIn: `${D} | ${Bm7} | ${Esus} | ${E7}`,
  call: `${opening} | ${A} | ${Bm7} | ${Esus} ${E7}`,
  reply: `${opening} | ${Bm7} | ${Esus} ${E7} | ${A}`,
  turn: `${Bm7} | ${E7} | ${A} | ${D} | ${Bm7} | ${Csharpm7} | ${D} | ${Esus} ${E7}`,
  // G natural comes back, and makes A the dominant of D again.
  leadOut: `${A} | ${Fsharpm7} | ${Em7} | ${A7}`,
};

const hook = `E5 - - A5 - B5 C#6 - B5 A5 - - | B5 - - E5 - F#5 G#5 - A5 B5 - - |
  A5 - - C#5 - E5 F#5 - G#5 A5 - F#5 | E5 - - - - - . . . C#5 D5 E5`;
const tune = {
  leadIn: 'D6 A5 F#5 . | B5 F#5 D5 . | E5 - - A5 - - B5 - A5 E5 - - | G#5 - - - - - . . . B4 C#5 D5',
  call: `${hook} | F#5 - - A5 - F#5 D6 - C#6 B5 - A5 | E5 - - A5 - E5 C#6 - B5 A5 - E5 |
    D5 - F#5 B5 - A5 F#5 - E5 D5 - F#5 | E5 - - - - - . . . B4 C#5 D5`,
  reply: `${hook} | F#5 - A5 D6 - - A5 - D6 E6 - D6 | B5 - - F#5 - A5 B5 - C#6 D6 - B5 |
    A5 - - B5 - A5 G#5 - F#5 G#5 - B5 | A5 - - .`,
  turn: `D6 - - - - C#6 B5 - - F#5 - - | G#5 B5 E5 . | C#6 - - - - B5 A5 - - E5 - - | F#5 A5 D5 . |
    D5 - E5 F#5 - - B5 - A5 F#5 - - | E5 - F#5 G#5 - - C#6 - B5 G#5 - - |
    A5 - B5 D6 - - F#6 - E6 D6 - A5 | B5 - - - - - G#5 - - E5 - D5`,
  underReply: 'C#5? | B4? | A4? | G#4? | A4? | B4? D5? | B4? | C#5? - - .',
  leadOut: 'C#6 - B5 A5 - - E5 - - . . . | A5 - F#5 E5 - - C#5 - - . . . | G5 B5 E6 D6 | C#6 - A5 - G5 - E5 -',
};

const openingBass = 'A2 . E3 . | G#2 . E3 . | F#2 . C#3 . | C#3 . G#2 . | D3 . A2 .';
const bass = {
  leadIn: 'D3 A2 | B2 F#2 | E2 B2 | E3 D3 B2 G#2',
  call: `${openingBass} | C#3 . A2 . | B2 . F#2 . | E2 . E3 G#2`,
  reply: `${openingBass} | B2 . D3 . | E3 . E2 . | A2 E2 A2 .`,
  turn: 'B2 F#2 | E2 G#2 | A2 C#3 | D3 A2 | B2 F#2 | C#3 G#2 | D3 A2 | E3 E2',
  leadOut: 'A2 E3 | F#2 C#3 | E2 B2 | A2 - E3 C#3',
};

const harp = '1 2? 3? 4 3? 2? 1 2? 3? 5 4? 3?';
const pizzicato = '. . 1? 2+3 . . . . 1? 2+4 . .';
const shaker = 'x . x? x . x? x . x? x x? x?';
const lilt = { shaker, pulse: 'x . x .', snap: '. x? . x' };
const halo = '*';

/** The second tune lilts in triplets. It is in A major, which also holds every note of the effects' scale. */
export const courtDance = {
  leadIn: { chords: changes.leadIn, parts: { bell: tune.leadIn, harp, halo, bass: bass.leadIn, shaker: 'x x x x' } },
  call: { chords: changes.call, parts: { clarinet: tune.call, pizzicato, bass: bass.call, ...lilt } },
  callOnBells: { chords: changes.call, parts: { handbell: tune.call, pizzicato, halo, bass: bass.call, shaker } },
  reply: { chords: changes.reply, parts: { clarinet: tune.reply, harp, pizzicato, bass: bass.reply, ...lilt } },
  replyAsDuet: {
    chords: changes.reply,
    parts: { handbell: tune.reply, clarinet: tune.underReply, pizzicato, bass: bass.reply, ...lilt },
  },
  turn: { chords: changes.turn, parts: { ocarina: tune.turn, harp, halo, bass: bass.turn, shaker } },
  turnPlucked: {
    chords: changes.turn,
    parts: { soloHarp: tune.turn, twinkle: '. 3? . 4?', pizzicato, halo, bass: bass.turn, ...lilt },
  },
  // The triplets give way to even notes.
  leadOut: {
    chords: changes.leadOut,
    parts: {
      bell: tune.leadOut,
      twinkle: '1 3? 4 3? | 1 3? 4 3? | 1 3? 2 4? 3 5? 4 2? | 1 3? 2 4? 3 5? 4 2?',
      halo,
      bass: bass.leadOut,
      shaker: 'x x x x',
    },
  },
} satisfies Record<string, Section<Player>>;
