import { arrangeSection, barsOf, type Song, secondsAt } from './song';
import { vary } from './vary';
import type { Note } from './voice';

/** Walks through a song, round and round. It keeps no clock: all times are seconds since the song began. */
export class Sequencer {
  readonly #song: Song;
  /** The length of one pass. */
  readonly #seconds: number;
  /** The start of a pass, as far as it has been needed. */
  readonly #arranged = { notes: [] as Note[], sections: 0, bars: 0 };
  /** Counts on through every pass. */
  #next = 0;

  constructor(song: Song) {
    this.#song = song;
    this.#seconds = secondsAt(
      song,
      song.sections.reduce((bars, section) => bars + barsOf(section), 0),
    );
  }

  /** The notes not yet taken that start before `until`. Those before `from` are too late to play, and are dropped. */
  take(from: number, until: number): Note[] {
    const { notes } = this.#arranged;
    const { humanise = 0.005 } = this.#song;
    const due: Note[] = [];
    for (; ; this.#next++) {
      this.#arrangeNextNote();
      if (!notes.length) break;
      const note = notes[this.#next % notes.length];
      const at = note.at + Math.floor(this.#next / notes.length) * this.#seconds;
      if (at >= until) break;
      if (at >= from)
        due.push({ ...note, at: Math.max(from, at + vary(humanise)), level: note.level * (1 + vary(0.1)) });
    }
    return due;
  }

  /** Beats since the top of the current pass. */
  beatAt(seconds: number): number {
    return ((seconds % this.#seconds) * this.#song.bpm) / 60;
  }

  /** A section at a time, since the whole of a long song would stall the page at the player's first tap. */
  #arrangeNextNote(): void {
    const arranged = this.#arranged;
    const { sections } = this.#song;
    while (this.#next >= arranged.notes.length && arranged.sections < sections.length) {
      const section = sections[arranged.sections];
      arranged.notes.push(...arrangeSection(this.#song, section, arranged.bars));
      arranged.bars += barsOf(section);
      arranged.sections++;
    }
  }
}
