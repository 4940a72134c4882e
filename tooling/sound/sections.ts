import { arrange, type Song } from '@puzzle/three-kit/audio';
import { type Levels, levelsOf } from './analysis';
import { JOIN_BARS, START } from './render';

export interface SectionReport extends Levels {
  /** From 1. */
  firstBar: number;
  /** How many dB louder the bars after its end are than those before. The last section leads into the first. */
  stepToNext: number;
}

/** The levels of each section, in a render of the whole song. */
export function sectionsReport(song: Song, buffer: AudioBuffer): SectionReport[] {
  const { bars, seconds } = arrange(song);
  const { sampleRate, numberOfChannels } = buffer;
  const sampleAt = (bar: number): number => Math.round((START + (bar * seconds) / bars) * sampleRate);
  const levelsBetween = (from: number, to: number): Levels => {
    const part = new AudioBuffer({ sampleRate, numberOfChannels, length: sampleAt(to) - sampleAt(from) });
    for (let channel = 0; channel < numberOfChannels; channel++)
      buffer.copyFromChannel(part.getChannelData(channel), channel, sampleAt(from));
    return levelsOf(part);
  };

  let end = 0;
  return song.sections.map((section) => {
    const start = end;
    end += arrange({ ...song, sections: [section] }).bars;
    const step = levelsBetween(end, end + JOIN_BARS).average - levelsBetween(end - JOIN_BARS, end).average;
    return { firstBar: start + 1, ...levelsBetween(start, end), stepToNext: Math.round(10 * step) / 10 };
  });
}
