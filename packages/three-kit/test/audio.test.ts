import { describe, expect, test } from 'vitest';
import { pitchesOf, readBars } from '../src/audio/notation';
import { phrase } from '../src/audio/phrase';
import { Sequencer } from '../src/audio/sequencer';
import { arrange, type Section, type Song } from '../src/audio/song';

const lead = { layers: [{}], gain: 1 };
const drum = { layers: [{}], gain: 0.5 };

/** A beat lasts a second. */
const songOf = (sections: Section[], more: Partial<Song> = {}): Song => ({
  bpm: 60,
  humanise: 0,
  voices: { lead, drum },
  sections,
  ...more,
});
const timesOf = (notes: { at: number }[]) => notes.map(({ at }) => Number(at.toFixed(3)));

describe('notation', () => {
  test.each([
    ['C4', [60]],
    ['A4', [69]],
    ['F#2', [42]],
    ['Bb3', [58]],
    ['C4+E4+G4', [60, 64, 67]],
    ['x', [60]],
    ['*', [57, 60, 64]],
    ['2', [60]],
    ['1+4+8', [57, 69, 84]],
  ])('%s over A minor is %j', (symbol, pitches) => {
    expect(pitchesOf(symbol, [57, 60, 64])).toEqual(pitches);
  });

  test.each(['H4', 'C', 'c4', '0', '*', '1', ''])('"%s" with no chord is refused by name', (symbol) => {
    expect(() => pitchesOf(symbol)).toThrow(`Unknown note "${symbol}"`);
  });

  test('tokens share their bar, a tie crosses the bar line, and a rest ends it', () => {
    expect(readBars('C4! . - D4? | - E4')).toEqual([
      { symbol: 'C4', at: 0, length: 0.25, level: 1.35 },
      { symbol: 'D4', at: 0.75, length: 0.75, level: 0.5 },
      { symbol: 'E4', at: 1.5, length: 0.5, level: 1 },
    ]);
  });

  test.each([5, 7, 9, 15, 17])('a bar of %i tokens is refused', (count) => {
    expect(() => readBars('x '.repeat(count))).toThrow('Uneven bar');
  });

  test('a phrase is timed in seconds', () => {
    expect(phrase(lead, 'C4 - . E4?', { step: 0.5, at: 1, transpose: 2, level: 2 })).toEqual([
      { voice: lead, pitches: [62], at: 1, length: 1, level: 2 },
      { voice: lead, pitches: [66], at: 2.5, length: 0.5, level: 1 },
    ]);
  });
});

describe('arrange', () => {
  test('sections follow each other, and short lines repeat to fill theirs', () => {
    const score = arrange(songOf([{ parts: { lead: 'C4 | D4', drum: '. x' } }, { parts: { lead: 'E4' } }]));
    expect([score.bars, score.seconds]).toEqual([3, 12]);
    expect(timesOf(score.notes)).toEqual([0, 2, 4, 6, 8]);
    expect(score.notes.map((note) => note.voice)).toEqual([lead, drum, lead, drum, lead]);
  });

  test('a note tied over a change of chord takes the new chord', () => {
    const { notes } = arrange(songOf([{ chords: 'C4+E4 | D4+F4', parts: { lead: '* 2 . * | - 1' } }]));
    expect(notes.map((note) => note.pitches)).toEqual([[60, 64], [64], [62, 65], [62]]);
  });

  test.each([
    ['eighths', 'x x x x', { swing: 0.6 }, [0, 0.6, 1, 1.6]],
    ['sixteenths', 'x x x x . . . .', { swing: 0.6, swingBeats: 0.5 }, [0, 0.3, 0.5, 0.8]],
    ['no triplets', 'x x x x . .', { swing: 0.6 }, [0, 0.333, 0.667, 1]],
  ])('swing moves %s', (_, line, feel, times) => {
    expect(timesOf(arrange(songOf([{ parts: { drum: line } }], { beatsPerBar: 2, ...feel })).notes)).toEqual(times);
  });

  test('a line that does not fit its section, or has no voice, is refused', () => {
    expect(() => arrange(songOf([{ parts: { lead: 'x | x | x', drum: 'x | x' } }]))).toThrow('does not fit 3 bars');
    expect(() => arrange(songOf([{ parts: { tuba: 'x' } }]))).toThrow('Unknown voice "tuba"');
  });
});

describe('Sequencer', () => {
  const song = songOf([{ parts: { drum: 'x x x x' } }]);

  test('gives each note once, and goes round again', () => {
    const sequencer = new Sequencer(song);
    expect(timesOf(sequencer.take(0, 2.5))).toEqual([0, 1, 2]);
    expect(timesOf(sequencer.take(1, 6))).toEqual([3, 4, 5]);
    expect(sequencer.beatAt(5.5)).toBe(1.5);
  });

  test('plays every section in turn, through a silent one, and round again', () => {
    const long = songOf([{ parts: { drum: 'x x' } }, { parts: { drum: '. | .' } }, { parts: { lead: '. C4' } }]);
    const sequencer = new Sequencer(long);
    expect(sequencer.beatAt(17)).toBe(1);
    expect(timesOf([...sequencer.take(0, 3), ...sequencer.take(3, 31)])).toEqual([0, 2, 14, 16, 18, 30]);
  });

  test('reads a section only once the one before it has been taken', () => {
    const sequencer = new Sequencer(songOf([{ parts: { drum: 'x x' } }, { parts: { tuba: 'x' } }]));
    expect(timesOf(sequencer.take(0, 1))).toEqual([0]);
    expect(() => sequencer.take(1, 5)).toThrow('Unknown voice "tuba"');
  });

  test('drops the notes that a stall has made late', () => {
    expect(timesOf(new Sequencer(song).take(100.5, 102.5))).toEqual([101, 102]);
  });

  test('humanising moves notes a little either way', () => {
    const strays = new Sequencer({ ...song, humanise: 0.01 }).take(-1, 200).map(({ at }, beat) => at - beat);
    expect(Math.min(...strays)).toBeLessThan(0);
    expect(Math.max(...strays)).toBeGreaterThan(0);
    expect(Math.max(...strays.map(Math.abs))).toBeLessThanOrEqual(0.01);
  });

  test('an empty song has no notes', () => {
    expect(new Sequencer(songOf([])).take(0, 10)).toEqual([]);
  });
});
