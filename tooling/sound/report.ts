import { arrange, type Song, type Voice } from '@puzzle/three-kit/audio';
import { type Levels, levelsOf, sharpestCornerOf, tempoOf } from './analysis';
import type { Bank } from './banks';
import { renderBare, renderOnset } from './render';
import { variantsOf } from './variants';

export interface SongReport extends Levels {
  bars: number;
  writtenBpm: number;
  heardBpm: number;
}

export function songReport(song: Song, buffer: AudioBuffer): SongReport {
  return { ...levelsOf(buffer), bars: arrange(song).bars, writtenBpm: song.bpm, heardBpm: tempoOf(buffer, song.bpm) };
}

export async function effectsReport(bank: Bank): Promise<Record<string, Levels>> {
  // Each render has a thread of its own, so they go on while the next is being set up.
  const levels = Object.entries(variantsOf(bank)).map(
    async ([name, notes]): Promise<[string, Levels]> => [name, levelsOf(await renderOnset(notes))],
  );
  return Object.fromEntries(await Promise.all(levels));
}

/** Noise and bright waves hide a click, so the envelope is put round a plain low sine. */
async function sharpestCorner(voice: Voice): Promise<number> {
  const plain: Voice = { ...voice, layers: [{}], gain: 0.2, filter: undefined, reverb: 0 };
  // The pitches and lengths differ so that the wave cannot be crossing zero at every ending.
  const probes = [0.013, 0.05, 0.3].map((length, at) => ({ voice: plain, pitches: [50 + at], at, length, level: 1 }));
  return sharpestCornerOf(await renderBare(probes));
}

/** The sharpest corner that any voice makes, for the song, each effect, and a voice that is meant to click. */
export async function clickReport(bank: Bank): Promise<{ sounds: Record<string, number>; control: number }> {
  const corners = new Map<Voice, number>();
  const sounds: Record<string, number> = {};
  for (const [name, notes] of Object.entries({ song: arrange(bank.song).notes, ...variantsOf(bank) })) {
    for (const { voice } of notes) {
      const corner = corners.get(voice) ?? (await sharpestCorner(voice));
      corners.set(voice, corner);
      sounds[name] = Math.max(sounds[name] ?? 0, corner);
    }
  }
  return { sounds, control: await sharpestCorner({ layers: [], gain: 1, release: 1e-5 }) };
}
