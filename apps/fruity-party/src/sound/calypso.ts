import type { Section } from '@puzzle/three-kit/audio';
import type { Player } from './band';

const F6 = 'C4+D4+F4+A4';
const Fmaj9 = 'C4+E4+G4+A4';
const Gm7 = 'Bb3+D4+F4+G4';
const Am7 = 'C4+E4+G4+A4';
const Bbmaj7 = 'Bb3+D4+F4+A4';
const C = 'C4+E4+G4+C5';
const Dm7 = 'C4+D4+F4+A4';
const Esus = 'B3+D4+E4+A4';
const E7 = 'B3+D4+G#4+B4';

const changes = {
  leadIn: `${Am7} | ${Dm7} | ${Gm7} | ${C}`,
  call: `${F6} | ${Bbmaj7} | ${Gm7} | ${C} | ${F6} | ${Bbmaj7} | ${Gm7} ${C} | ${F6}`,
  refrain: `${Bbmaj7} | ${C} | ${Am7} | ${Dm7} | ${Gm7} | ${Am7} | ${Bbmaj7} | ${C}`,
  // B natural comes back, and E7 points home to A minor.
  leadOut: `${Dm7} | ${Fmaj9} | ${Esus} | ${E7}`,
};

/** Each bar falls into three, three and two eighth notes. */
const bassBars = {
  F: 'F2 - . A2 - . C3 .',
  G: 'G2 - . D3 - . G2 .',
  A: 'A2 - . E2 - . A2 .',
  Bb: 'Bb2 - . F2 - . Bb2 .',
  C: 'C3 - . G2 - . E2 .',
  D: 'D2 - . A2 - . D3 .',
  GC: 'G2 - . G2 C3 - . E2',
};
const bassOn = (...roots: (keyof typeof bassBars)[]): string => roots.map((root) => bassBars[root]).join('|');
const bass = {
  leadIn: bassOn('A', 'D', 'G', 'C'),
  call: bassOn('F', 'Bb', 'G', 'C', 'F', 'Bb', 'GC', 'F'),
  refrain: bassOn('Bb', 'C', 'A', 'D', 'G', 'A', 'Bb', 'C'),
  leadOut: `${bassOn('D', 'F')} | E2 E3 E2 E3 E2 E3 E2 E3 | E2 . E3 . D3 B2 G#2 E2`,
};

const hook = 'A5 . . A5 . . C6 . A5 . G5 . F5 . . .';
const tune = {
  leadIn: '. | . . . D5 . F5 A5 . | G5 . . D5 . . Bb4 . | C5 C5? C5? C5? E5 E5? E5? E5? G5 G5? G5? G5? C6 . . .',
  call: `${hook} | D5 . . F5 . . A5 . . . G5 . F5 . D5 . |
    G5 . . G5 . . Bb5 . A5 . G5 . D5 . . . | E5 . . G5 . . C5 . . . . . C5 D5 F5 G5 |
    ${hook} | D6 . . C6 . . A5 . . . F5 . G5 . A5 . |
    Bb5 . . A5 . . G5 . E5 . . D5 . . E5 . | F5 F5? F5? F5? F5 . . . . . . . . . . .`,
  refrain: `D5+F5 - - D5+F5 - F5+A5 - . | E5+G5 - - C5+E5 - . . . | C5+E5 - - C5+E5 - E5+G5 - . |
    D5+F5 - - A4+D5 - . . . | Bb4+D5 - - Bb4+D5 - D5+G5 - . | C5+E5 - - C5+E5 - E5+A5 - . |
    D5+F5 - - F5+A5 - F5+D6 - . | E5+C6 - - - . . . .`,
  // It answers in the refrain's rests.
  echo: '. | . . . . . . . . . . 7 6 5 . 6 .',
  leadOut: 'A5 - . F5 - . D5 . | E5 - . G5 - . A5 . | B5 - - A5 - - E5 . | G#5 - - - . . . .',
};

const marimba = '1 . 3 2+4 . 3? 2+4 . 1 . 3 2+4 . 3? 5 .';
const skank = '. 2+4 . 2+4 . 2+4 . 2+4';
const conga = '. . E4 A4? . . A4 . . . E4 A4? . A4? A4 .';
const cowbell = 'C5? . . C5 . . C5? . | . . C5 . C5? . . .';
const stroll = { kick: 'x . x .', hat: 'x . x? x x . x? x x . x? x x . x? x', conga };
const soca = { ...stroll, kick: 'x x x x', clap: '. . . x? . . x? . . . . x? . . x .' };
const sweep = '. | . | . | x';

/** The second tune is a calypso in F major, which also holds every note of the effects' scale. */
export const calypso = {
  leadIn: {
    chords: changes.leadIn,
    parts: { steelPan: tune.leadIn, marimba, bass: bass.leadIn, cowbell, conga, sweep },
  },
  call: { chords: changes.call, parts: { steelPan: tune.call, marimba, bass: bass.call, ...stroll } },
  callInFull: {
    chords: changes.call,
    parts: { steelPan: tune.call, guitar: skank, bass: bass.call, cowbell, ...soca },
  },
  callOnSynth: { chords: changes.call, parts: { lead: tune.call, marimba, guitar: skank, bass: bass.call, ...soca } },
  refrain: {
    chords: changes.refrain,
    parts: { brass: tune.refrain, steelPan: tune.echo, guitar: skank, bass: bass.refrain, ...soca },
  },
  refrainOnPans: {
    chords: changes.refrain,
    parts: {
      // Two notes at once are louder, so each is struck more softly.
      softPan: tune.refrain,
      marimba: tune.echo,
      pump: '* * * *',
      bass: bass.refrain,
      cowbell,
      ...stroll,
    },
  },
  leadOut: {
    chords: changes.leadOut,
    parts: {
      lead: tune.leadOut,
      pump: '* * * *',
      bass: bass.leadOut,
      kick: soca.kick,
      clap: '. x . x | . x . x | x? x? x? x? | x? x? x? x? x? x? x x',
      sweep,
    },
  },
} satisfies Record<string, Section<Player>>;
