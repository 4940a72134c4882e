import { arrange, type Score, type Song } from './song';
import { vary } from './vary';
import type { Note } from './voice';

/** Walks through a song, round and round. It keeps no clock: all times are seconds since the song began. */
export class Sequencer {
  readonly #song: Song;
  readonly #score: Score;
  /** Counts on through every pass. */
  #next = 0;

  constructor(song: Song) {
    this.#song = song;
    this.#score = arrange(song);
  }

  /** The notes not yet taken that start before `until`. Those before `from` are too late to play, and are dropped. */
  take(from: number, until: number): Note[] {
    const { notes, seconds } = this.#score;
    const { humanise = 0.005 } = this.#song;
    const due: Note[] = [];
    for (; notes.length; this.#next++) {
      const note = notes[this.#next % notes.length];
      const at = note.at + Math.floor(this.#next / notes.length) * seconds;
      if (at >= until) break;
      if (at >= from)
        due.push({ ...note, at: Math.max(from, at + vary(humanise)), level: note.level * (1 + vary(0.1)) });
    }
    return due;
  }

  /** Beats since the top of the current pass. */
  beatAt(seconds: number): number {
    return ((seconds % this.#score.seconds) * this.#song.bpm) / 60;
  }
}
