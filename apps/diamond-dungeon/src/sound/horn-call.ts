import type { Section } from '@puzzle/three-kit/audio';
import type { Player } from './band';

const D = 'D4+F#4+A4';
const Em = 'B3+E4+G4';
const Fsharpm = 'C#4+F#4+A4';
const G = 'B3+D4+G4';
const Asus = 'D4+E4+A4';
const A = 'C#4+E4+A4';
const Bm = 'B3+D4+F#4';
const Bsus = 'B3+E4+F#4';
const B = 'B3+D#4+F#4';
const C = 'C4+E4+G4';

const changes = {
  leadIn: `${Em} | ${G} | ${Asus} | ${A}`,
  call: `${D} | ${G} | ${D} | ${A} | ${Bm} | ${G} | ${Em} | ${A}`,
  reply: `${D} | ${G} | ${Bm} | ${Fsharpm} | ${G} | ${D} | ${A} | ${D}`,
  lake: `${Bm} | ${Fsharpm} | ${G} | ${D} | ${Em} | ${Bm} | ${G} | ${A}`,
  // The bass steps down to B, the dominant of E minor.
  leadOut: `${D} | ${C} | ${Bsus} | ${B}`,
};

const tune = {
  leadIn: 'E4 - B4 | G4 - D5 | E5 - D5 | C#5 - - . E4 G4',
  call: `A4 - - D5 - E5 | D5 - B4 | A4 - - F#4 G4 A4 | E4 - . |
    F#4 - - B4 - C#5 | D5 - B4 | G4 - - B4 E5 D5 | C#5 - A4`,
  reply: `A4 - - D5 - E5 | G5 - D5 | F#5 - - D5 C#5 B4 | C#5 - A4 |
    B4 - - D5 G5 - | F#5 - D5 | E5 - - A4 B4 C#5 | D5 - .`,
  overReply: '. . F#5 | B5 - G5 | B5 - D6 | A5 - F#5 | G5 - B5 | A5 - F#5 | A5 - E5 | F#5 - .',
  lake: 'F#5 B5 D6 | C#6 - A5 | D5 G5 B5 | A5 - F#5 | G5 B5 E6 | D6 - - C#6 B5 F#5 | G5 B5 D6 | C#6 - .',
  leadOut: 'A5 - F#5 | G5 - E5 | F#5 - E5 | D#5 - .',
};

const bass = {
  leadIn: 'E2 | G2 | A2 | A2 - C#3',
  call: 'D3 - A2 | G2 - D3 | D3 - F#2 | A2 - E2 | B2 - F#2 | G2 - D3 | E2 - G2 | A2 B2 C#3',
  reply: 'D3 - A2 | G2 - D3 | B2 - F#2 | F#2 - A2 | G2 - B2 | A2 - F#2 | A2 - E2 | D3 A2 .',
  lake: 'B2 | F#2 | G2 | D3 | E2 | B2 | G2 | A2',
  leadOut: 'D3 | C3 | B2 | B2',
};

/** Two groups of three across the bar's three beats. */
const celesta = '4 5? 6? 7 6? 5?';
const strum = '. 1+2+3? 2+3+4?';
const choir = '*';
const drums = {
  frameDrum: 'D2! . . . A2 . A2? A2? A2 . A2? . | D2! . A2? . A2 .',
  rattle: '. x? x',
};

/** The second tune is a horn call in D major, which also holds every note of the effects' scale. */
export const hornCall = {
  leadIn: {
    chords: changes.leadIn,
    parts: {
      horn: tune.leadIn,
      harp: '1! 2? 3 4? 5 6?',
      choir,
      cello: bass.leadIn,
      frameDrum: 'E2 | E2 . A2? | A2 A2? A2? | A2? A2? A2? A2? A2 A2',
    },
  },
  call: { chords: changes.call, parts: { horn: tune.call, celesta, pluckedBass: bass.call, ...drums } },
  callOnHarp: {
    chords: changes.call,
    parts: { soloHarp: tune.call, celesta, choir, pluckedBass: bass.call, ...drums },
  },
  reply: { chords: changes.reply, parts: { horn: tune.reply, celesta, choir, pluckedBass: bass.reply, ...drums } },
  replyAsDuet: {
    chords: changes.reply,
    parts: { horn: tune.reply, oboe: tune.overReply, harp: strum, pluckedBass: bass.reply, ...drums },
  },
  lake: {
    chords: changes.lake,
    parts: { celesta: tune.lake, harp: '1 3? 4 3? 2 3?', choir, cello: bass.lake, fingerCymbal: 'B6 | .' },
  },
  lakeOnOboe: { chords: changes.lake, parts: { oboe: tune.lake, harp: strum, choir, pluckedBass: bass.lake } },
  leadOut: {
    chords: changes.leadOut,
    parts: { oboe: tune.leadOut, harp: '6! 5? 4 3? 2 1?', strings: '*', cello: bass.leadOut, frameDrum: 'E2 . B2?' },
  },
} satisfies Record<string, Section<Player>>;
