import { pitchesOf, readSteps } from './notation';
import type { Note, Voice } from './voice';

/** The notes of a sound effect. `amount` means what the effect wants it to: a cascade step, a speed. */
export type Effect = (amount: number) => readonly Note[];

export interface PhraseOptions {
  /** Seconds for each token. Default 0.1. */
  step?: number;
  /** Seconds before the first token. */
  at?: number;
  /** In semitones. */
  transpose?: number;
  level?: number;
}

/** Notes for an effect, from a line of notation with no bars. */
export function phrase(voice: Voice, text: string, options: PhraseOptions = {}): Note[] {
  const { step = 0.1, at = 0, transpose = 0, level = 1 } = options;
  return readSteps(text).map((struck) => ({
    voice,
    pitches: pitchesOf(struck.symbol).map((pitch) => pitch + transpose),
    at: at + struck.at * step,
    length: struck.length * step,
    level: struck.level * level,
  }));
}
