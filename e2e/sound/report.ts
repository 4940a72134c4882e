import { arrange, type Note, type Voice } from '@puzzle/three-kit/audio';
import { PAIRS } from '../../packages/match3-view/src/sound/names';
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

/** Past where any effect stops changing. */
const HUGE_AMOUNT = 99;

/** The notes of each effect at its least and, where that changes it, its most; and of every pair of specials. */
export function variants(): Record<string, readonly Note[]> {
  const found: Record<string, readonly Note[]> = {};
  for (const [name, effect] of Object.entries(bank().effects)) {
    const varies = JSON.stringify(effect(0)) !== JSON.stringify(effect(HUGE_AMOUNT));
    const amounts = name === 'pair' ? PAIRS.keys() : varies ? [0, HUGE_AMOUNT] : [0];
    for (const amount of amounts) found[`${name}(${amount})`] = effect(amount);
  }
  return found;
}

export async function effectsReport(): Promise<Record<string, Levels>> {
  const report: Record<string, Levels> = {};
  for (const [name, notes] of Object.entries(variants())) report[name] = levelsOf(await renderNotes(notes));
  return report;
}

/** The pitches of `match` at a wave, added up. Unset for a game with no cascades. */
export const heightOfWave = (wave: number): number | undefined =>
  bank()
    .effects.match?.(wave)
    .flatMap(({ pitches }) => pitches)
    .reduce((sum, pitch) => sum + pitch);

/** Noise and bright waves hide a click, so the envelope is put round a plain low sine. */
async function sharpestCorner(voice: Voice): Promise<number> {
  const plain: Voice = { ...voice, layers: [{}], gain: 0.2, filter: undefined, reverb: 0 };
  // The pitches and lengths differ so that the wave cannot be crossing zero at every ending.
  const probes = [0.013, 0.05, 0.3].map((length, at) => ({ voice: plain, pitches: [50 + at], at, length, level: 1 }));
  return sharpestCornerOf(await renderBare(probes));
}

/** The sharpest corner that any voice makes, for the song, each effect, and a voice that is meant to click. */
export async function clickReport(): Promise<{ sounds: Record<string, number>; control: number }> {
  const corners = new Map<Voice, number>();
  const sounds: Record<string, number> = {};
  for (const [name, notes] of Object.entries({ song: arrange(bank().song).notes, ...variants() })) {
    for (const { voice } of notes) {
      const corner = corners.get(voice) ?? (await sharpestCorner(voice));
      corners.set(voice, corner);
      sounds[name] = Math.max(sounds[name] ?? 0, corner);
    }
  }
  return { sounds, control: await sharpestCorner({ layers: [], gain: 1, release: 1e-5 }) };
}
