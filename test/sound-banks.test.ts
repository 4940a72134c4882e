import { PAIRS } from '@puzzle/match3-view/sound';
import { arrange, type Note, type Section, type Song } from '@puzzle/three-kit/audio';
import { describe, expect, test } from 'vitest';
import { bankOf } from '../tooling/sound/banks';
import { games } from '../tooling/sound/games';
import { variantsOf } from '../tooling/sound/variants';

const SHARED = ['use-hammer', 'use-swap', 'use-shuffle', 'use-moves', 'gift', 'clock', 'restore'];
/** Each game's pentatonic scale, in semitones above C, and the effects of its own mechanics. */
const MATCH3 = [
  { game: 'jewel-classic', scale: [2, 4, 6, 9, 11], own: ['cupboard'] },
  { game: 'fruity-party', scale: [9, 0, 2, 4, 7], own: ['propeller', 'landing', 'belt'] },
  { game: 'diamond-dungeon', scale: [4, 7, 9, 11, 2], own: ['seal', 'fuse', 'explode'] },
];

/** Leaves out noise, and drums that are tuned by their `ratio` and not by the note. */
const pitched = (notes: readonly Note[]): Note[] =>
  notes.filter(({ voice }) => voice.layers.some(({ wave, ratio = 1 }) => wave !== 'noise' && ratio >= 0.5));

const heightOf = (notes: readonly Note[]): number =>
  notes.flatMap(({ pitches }) => pitches).reduce((sum, pitch) => sum + pitch);

/** The share of a section's sounding time that is spent on notes of the scale. */
function shareInScale(song: Song, section: Section, scale: readonly number[]): number {
  const { notes } = arrange({ ...song, sections: [section] });
  const secondsOn = (counts: (pitch: number) => boolean): number =>
    pitched(notes).reduce((sum, { pitches, length }) => sum + length * pitches.filter(counts).length, 0);
  return secondsOn((pitch) => scale.includes(pitch % 12)) / secondsOn(() => true);
}

test.each(games)('no two effects of %s are alike', (game) => {
  const scores = Object.values(variantsOf(bankOf(game))).map((notes) => JSON.stringify(notes));
  expect(new Set(scores).size).toBe(scores.length);
});

describe.each(MATCH3)('$game', ({ game, scale, own }) => {
  const { song, effects } = bankOf(game);

  test('each pair has a sound, and a cascade climbs for eight waves and no further', () => {
    const names = Object.keys(variantsOf({ song, effects }));
    expect(names.filter((name) => name.startsWith('pair('))).toHaveLength(PAIRS.length);
    const heights = Array.from({ length: 10 }, (_, wave) => heightOf(effects.match(wave)));
    const moves = heights.slice(1).map((height, wave) => Math.sign(height - heights[wave]));
    expect(moves).toEqual([1, 1, 1, 1, 1, 1, 1, 0, 0]);
  });

  test.each([...SHARED, ...own])('%s keeps to the scale at every amount', (name) => {
    for (const amount of [0, 1, 2, 3, 6, 99]) {
      const pitches = pitched(effects[name](amount)).flatMap((note) => note.pitches);
      expect(pitches).not.toEqual([]);
      expect(pitches.filter((pitch) => !scale.includes(pitch % 12))).toEqual([]);
    }
  });

  test("every section of the song stays mostly on the effects' scale", () => {
    // Five notes in twelve would be in it by chance.
    for (const [index, section] of song.sections.entries())
      expect(shareInScale(song, section, scale), `section ${index + 1}`).toBeGreaterThan(0.6);
  });

  test('the song lasts over six minutes, and no run of three sections comes twice in it', () => {
    expect(arrange(song).seconds).toBeGreaterThan(6 * 60);
    const { sections } = song;
    const runs = sections.map((_, first) =>
      JSON.stringify([0, 1, 2].map((step) => sections[(first + step) % sections.length])),
    );
    expect(new Set(runs).size).toBe(runs.length);
  });
});

test('a fuse sounds more urgent as its count falls', () => {
  const [three, two, one] = [3, 2, 1].map((count) => pitched(bankOf('diamond-dungeon').effects.fuse(count)));
  expect([three.length, two.length, one.length]).toEqual([1, 2, 3]);
  expect(two[0].pitches[0]).toBeGreaterThan(three[0].pitches[0]);
  expect(one[0].pitches[0]).toBeGreaterThan(two[0].pitches[0]);
});
