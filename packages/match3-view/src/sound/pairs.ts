import type { Effect, Voice } from '@puzzle/three-kit/audio';
import { PAIRS } from './names';
import type { Tune } from './scale';

/** The voices of a game's single specials. All are given notes of its scale, so a low one sets its layers' `ratio`. */
export interface PairVoices {
  /** A line being cleared. */
  readonly beam: Voice;
  readonly blast: Voice;
  /** Swells for as long as it is held. */
  readonly riser: Voice;
  readonly chime: Voice;
}

const STEP_SECONDS = 0.06;

/** Each is the sound of the two specials that made it, under a figure of its own. */
const SCORES: Record<(typeof PAIRS)[number], Partial<Record<keyof PairVoices, string>>> = {
  'two-lines': { beam: '1 - . 4 -', chime: '. 4+6 . . 6+9' },
  'big-bomb': { blast: '4 . . 1!', chime: '. . . . 1+4 . . 6?' },
  star: { beam: '1 - 3 - 4 -', chime: '. 6 9 7 10 8' },
  'wide-cross': { blast: '1', beam: '. 1 - . . 6 -', chime: '. . 1+4 . . . 4+6' },
  starburst: { beam: '6 - 4 - 3 - 1 -', chime: '11 10 9 8 7 6 . 9+11' },
  'wide-star': { blast: '1 . . . . . 4?', beam: '. 3 - 4 - 6 -', chime: '. . 4 8 6 9 8 11' },
  'color-specials': { riser: '1 - - -', beam: '. . . . 4 - 4 - 6 -', chime: '. . . . 6 6? 8 8? 9 9? 11' },
  board: { riser: '1+4 - - - -', blast: '4? . . . . 1 . . . 1?', chime: '. . . . . 1+4+6 . 7 8 9 10 11 . 9+11' },
};

/** The `pair` effect, whose amount is an index into `PAIRS`. */
export const pairEffect =
  (tune: Tune, voices: PairVoices): Effect =>
  (index) =>
    Object.entries(voices).flatMap(([part, voice]: [string, Voice]) =>
      tune(voice, SCORES[PAIRS[index] ?? 'board'][part as keyof PairVoices] ?? '.', { step: STEP_SECONDS, level: 0.8 }),
    );
