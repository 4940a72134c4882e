import { countBars, pitchesOf, readBars } from './notation';
import type { Note, Voice } from './voice';

/** A run of bars. It is as long as its longest line; shorter lines repeat to fill it. */
export interface Section<Part extends string = string> {
  /** The harmony that `*` and the digits draw on. It makes no sound itself. */
  chords?: string;
  parts: { readonly [Name in Part]?: string };
}

export interface Song<Part extends string = string> {
  bpm: number;
  /** Default 4. */
  beatsPerBar?: number;
  /** Where the second of each pair of notes falls: 0.5 is straight (the default), 0.67 a triplet feel. */
  swing?: number;
  /** The beats that a swung pair lasts: 1 swings eighths (the default), 0.5 sixteenths. */
  swingBeats?: number;
  /** The most that a note strays from its time, in seconds. Default 0.005. */
  humanise?: number;
  voices: Readonly<Record<Part, Voice>>;
  /** The arrangement: played in order, then again from the top. */
  sections: readonly Section<Part>[];
}

/** One pass through a song. */
export interface Score {
  /** In order of time. */
  notes: Note[];
  bars: number;
  seconds: number;
}

/** Absorbs the rounding in sums of thirds of a bar. */
const SLACK = 1e-6;

/** When a point of the song, counted in bars, is played. */
export function secondsAt({ bpm, beatsPerBar = 4, swing = 0.5, swingBeats = 1 }: Song, bar: number): number {
  const pairs = (bar * beatsPerBar) / swingBeats;
  const isOffbeat = Math.abs((pairs % 1) - 0.5) < SLACK;
  return ((isOffbeat ? pairs - 0.5 + swing : pairs) * swingBeats * 60) / bpm;
}

export const barsOf = ({ chords, parts }: Section): number =>
  Math.max(...[chords, ...Object.values(parts)].map((line = '.') => countBars(line)));

/** The notes of a section that comes after `barsBefore` bars of the song, in order of time. */
export function arrangeSection(song: Song, section: Section, barsBefore: number): Note[] {
  const length = barsOf(section);
  const fill = (line: string) => {
    if (length % countBars(line)) throw new Error(`"${line}" does not fit ${length} bars`);
    return readBars(`|${line}`.repeat(length / countBars(line)).slice(1));
  };
  const harmony = fill(section.chords ?? '.');
  const notes: Note[] = [];
  for (const [part, line = '.'] of Object.entries(section.parts)) {
    const voice = song.voices[part];
    if (!voice) throw new Error(`Unknown voice "${part}"`);
    for (const step of fill(line)) {
      const end = step.at + step.length;
      // The chord at the note's end, so that a note tied over a change anticipates it.
      const chord = harmony.findLast((change) => change.at < end - SLACK);
      const at = secondsAt(song, barsBefore + step.at);
      const pitches = pitchesOf(step.symbol, chord && pitchesOf(chord.symbol));
      notes.push({ voice, pitches, at, length: secondsAt(song, barsBefore + end) - at, level: step.level });
    }
  }
  return notes.sort((a, b) => a.at - b.at);
}

export function arrange(song: Song): Score {
  const notes: Note[] = [];
  let bars = 0;
  for (const section of song.sections) {
    notes.push(...arrangeSection(song, section, bars));
    bars += barsOf(section);
  }
  return { notes, bars, seconds: secondsAt(song, bars) };
}
