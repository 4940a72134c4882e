import { arrange, type Note, type Voice } from '@puzzle/three-kit/audio';
import { bank, renderBare, renderNotes } from './render';
import { type Levels, levelsOf, sharpestCornerOf, tempoOf } from './signal';

export interface SongReport extends Levels {
  bars: number;
  writtenBpm: number;
  heardBpm: number;
}

export function songReport(buffer: AudioBuffer): SongReport {
  const { song } = bank();
  return { ...levelsOf(buffer), bars: arrange(song).bars, writtenBpm: song.bpm, heardBpm: tempoOf(buffer, song.bpm) };
}

/** The levels of each effect at amount 0, and at amount 2 where that changes it. */
export async function effectsReport(): Promise<Record<string, Levels>> {
  const report: Record<string, Levels> = {};
  for (const [name, effect] of Object.entries(bank().effects)) {
    const amounts = JSON.stringify(effect(0)) === JSON.stringify(effect(2)) ? [0] : [0, 2];
    for (const amount of amounts) report[`${name}(${amount})`] = levelsOf(await renderNotes(effect(amount)));
  }
  return report;
}

/** Noise and bright waves hide a click, so each envelope is put round a plain low sine. */
async function sharpestCorner(notes: readonly Note[]): Promise<number> {
  let sharpest = 0;
  for (const voice of new Set(notes.map((note) => note.voice))) {
    const plain: Voice = { ...voice, layers: [{}], gain: 0.2, filter: undefined, reverb: 0 };
    // The pitches and lengths differ so that the wave cannot be crossing zero at every ending.
    const probes = [0.013, 0.05, 0.3].map((length, at) => ({ voice: plain, pitches: [50 + at], at, length, level: 1 }));
    sharpest = Math.max(sharpest, sharpestCornerOf(await renderBare(probes)));
  }
  return sharpest;
}

/** The sharpest corner that any voice makes, for the song, each effect, and a voice that is meant to click. */
export async function clickReport(): Promise<{ sounds: Record<string, number>; control: number }> {
  const { song, effects } = bank();
  const sounds: Record<string, number> = { song: await sharpestCorner(arrange(song).notes) };
  for (const [name, effect] of Object.entries(effects)) sounds[name] = await sharpestCorner(effect(0));
  const cutOff: Voice = { layers: [], gain: 1, release: 1e-5 };
  return { sounds, control: await sharpestCorner([{ voice: cutOff, pitches: [], at: 0, length: 0, level: 1 }]) };
}
