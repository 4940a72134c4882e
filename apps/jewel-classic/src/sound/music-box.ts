import type { Section } from '@puzzle/three-kit/audio';
import type { Player } from './band';

const Dmaj7 = 'D4+F#4+A4+C#5';
// Its G sharp, the raised fourth, is what makes the tune float.
const E7 = 'D4+E4+G#4+B4';
const Em7 = 'D4+E4+G4+B4';
const Fsharpm7 = 'C#4+E4+F#4+A4';
const Gmaj9 = 'B3+D4+F#4+A4';
const Gm6 = 'D4+E4+G4+Bb4';
const Asus = 'D4+E4+A4+B4';
const A = 'C#4+E4+A4+B4';
const Bm7 = 'D4+F#4+A4+B4';
const Cmaj9 = 'B3+D4+E4+G4';

const opening = `${Dmaj7} | ${E7} | ${Gmaj9} | ${Dmaj7} | ${Em7}`;
const changes = {
  question: `${opening} | ${Fsharpm7} | ${Gmaj9} | ${Asus} ${A}`,
  answer: `${opening} | ${Fsharpm7} ${Bm7} | ${Gm6} ${Asus} | ${Dmaj7}`,
  bridge: `${Bm7} | ${Fsharpm7} | ${Gmaj9} | ${Dmaj7} | ${Em7} | ${Bm7} | ${Cmaj9} | ${Asus} ${A}`,
  clouds: `${Gmaj9} | ${A} | ${Fsharpm7} | ${Bm7} | ${Gmaj9} | ${Gm6} | ${Em7} | ${Asus}`,
};

const hook = 'F#5 - A5 D6 C#6 - A5 - | B5 - - G#5? E5 - . . | D5 - F#5 B5 A5 - F#5 - | A5 - - F#5? D5 - . .';
const tune = {
  question: `${hook} | G5 - B5 E6 D6 - B5 - | C#6 - - A5? E5 - F#5 A5 | B5 - A5 F#5 D5 - F#5 - | E5 - - - . . D5? E5?`,
  answer: `${hook} | G5 - B5 E6 F#6 - E6 D6? | C#6 A5 D6 B5 | Bb5 G5 E5 A5 | F#5 D5 - .`,
  bridge: `. . F#5 B5 - C#6 D6 - | C#6 - A5 . | . . D5 G5 - A5 B5 - | A5 - F#5 . |
    . . E5 G5 - B5 E6 - | D6 - C#6? B5 - - F#5 - | G5 B5 D6 F#6 | E6 - C#6 .`,
  clouds: 'B4 - D5 F#5 | E5 - - . | A4 - C#5 E5 | D5 - - . | B4 - D5 A5 | G5 - E5 D5 | E5 - G5 B5 | A5 - - .',
  underHook: 'A4 | B4 - - G#4 | B4 D5 | A4 | B4 E5 | C#5 D5 | Bb4 B4 | A4 - - .',
};

const openingBass = 'D3 - - D3? A2 - . . | D3 - - D3? E3 - . . | G2 - - G2? D3 - . . | F#2 - - F#2? A2 - . . | E2 B2';
const bass = {
  question: `${openingBass} | F#2 C#3 | G2 D3 | A2 - E3 C#3`,
  answer: `${openingBass} | F#2 B2 | G2 A2 | D3 A2 D3 C#3`,
  bridge: 'B2 - F#3 B2 | F#2 - C#3 F#2 | G2 - D3 G2 | D3 - A2 F#2 | E2 - B2 E3 | B2 - F#2 B2 | C3 - G2 C3 | A2 - E3 A2',
  clouds: 'G2 | G2 | F#2 | B2 | G2 | G2 | E2 | A2',
};

const twinkles = {
  rocking: '1 3? 2 4? 3 5? 4 2?',
  skipping: '1 . 3? 4? 5 . 3? . 2 . 4? 5? 6 . 4? .',
  falling: '8 7? 6? 5? 6 5? 4? 3? 4 3? 2? 1? 2 . . . | 1 3? 5 3? 6 . . .',
};

const light = { shaker: 'x x? x x? x x? x x?', snap: '. . . x' };
const lively = { ...light, pulse: 'x . . x? x . . .', snap: '. x . x | . . x . . . x x?' };
const halo = '*';

const harp = '1 2? 3? 4? 5 4? 3? 2?';
const pizzicato = '. 2+3 . 2+4';

/** The first tune, in D major, with a bridge in B minor and a quiet passage before it comes home. */
export const musicBox = {
  question: {
    chords: changes.question,
    parts: { bell: tune.question, twinkle: twinkles.rocking, halo, bass: bass.question, ...light },
  },
  questionOnClarinet: {
    chords: changes.question,
    parts: { clarinet: tune.question, harp, bass: bass.question, shaker: light.shaker },
  },
  answer: {
    chords: changes.answer,
    parts: { bell: tune.answer, twinkle: twinkles.rocking, halo: '* *', bass: bass.answer, ...lively },
  },
  answerAsDuet: {
    chords: changes.answer,
    parts: { bell: tune.answer, ocarina: tune.underHook, twinkle: twinkles.skipping, bass: bass.answer, ...lively },
  },
  answerPlucked: {
    chords: changes.answer,
    parts: { soloHarp: tune.answer, ocarina: tune.underHook, pizzicato, bass: bass.answer, ...lively },
  },
  bridge: {
    chords: changes.bridge,
    parts: { bell: tune.bridge, twinkle: twinkles.skipping, halo, bass: bass.bridge, ...lively },
  },
  bridgeOnOcarina: {
    chords: changes.bridge,
    parts: { ocarina: tune.bridge, harp, pizzicato, bass: bass.bridge, ...light },
  },
  clouds: {
    chords: changes.clouds,
    parts: { ocarina: tune.clouds, twinkle: twinkles.falling, halo, bass: bass.clouds, shaker: '. x . x' },
  },
  // With no melody, to rest the ear.
  cloudsAlone: {
    chords: changes.clouds,
    parts: { soloHarp: harp, twinkle: '5 . . 7? | . 6? . .', halo, bass: bass.clouds },
  },
} satisfies Record<string, Section<Player>>;
