import { type Note, type PhraseOptions, phrase, type Voice } from '@puzzle/three-kit/audio';

export interface TuneOptions extends PhraseOptions {
  /** Steps of the scale to move up by, which keeps to the key as `transpose` would not. */
  up?: number;
}

/** Like `phrase`, but `1`, `2`, … are the notes of one scale, going on into higher octaves. */
export type Tune = (voice: Voice, degrees: string, options?: TuneOptions) => Note[];

/** Any higher, and a long cascade would turn shrill. */
const MOST_STEPS_UP = 7;

/** `scale` is one octave of notes, from the lowest: `'A4 C5 D5 E5 G5'`. */
export function inScale(scale: string): Tune {
  const names = scale.split(' ');
  const nameAt = (index: number): string =>
    names[index % names.length].replace(/\d/, (octave) => `${Number(octave) + Math.floor(index / names.length)}`);
  return (voice, degrees, options = {}) => {
    const up = Math.max(0, Math.min(MOST_STEPS_UP, options.up ?? 0));
    const line = degrees.replace(/\d+/g, (degree) => nameAt(Number(degree) - 1 + up));
    return phrase(voice, line, options);
  };
}
