/** Levels are in dB below full scale. */
export interface Levels {
  peak: number;
  average: number;
  /** The average of what lies above 300 Hz, which is about all that a phone's speaker plays. */
  onPhone: number;
  /** The same, in the loudest 50 ms. */
  loudestOnPhone: number;
}

const decibels = (amplitude: number): number => Math.round(200 * Math.log10(amplitude)) / 10;
const peakOf = (samples: Float32Array): number => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const rmsOf = (samples: Float32Array): number =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

export function monoOf(buffer: AudioBuffer): Float32Array {
  const right = buffer.getChannelData(1);
  return buffer.getChannelData(0).map((left, index) => (left + right[index]) / 2);
}

/** A second-order Butterworth high-pass. */
function highPass(samples: Float32Array, hz: number, sampleRate: number): Float32Array {
  const tuning = 2 * Math.sin((Math.PI * hz) / sampleRate);
  let low = 0;
  let band = 0;
  return samples.map((sample) => {
    low += tuning * band;
    const high = sample - low - Math.SQRT2 * band;
    band += tuning * high;
    return high;
  });
}

function contourOf(samples: Float32Array, window: number): Float32Array {
  const length = Math.floor(samples.length / window);
  return Float32Array.from({ length }, (_, index) => rmsOf(samples.subarray(index * window, (index + 1) * window)));
}

export function levelsOf(buffer: AudioBuffer): Levels {
  const mono = monoOf(buffer);
  const onPhone = highPass(mono, 300, buffer.sampleRate);
  return {
    peak: decibels(Math.max(peakOf(buffer.getChannelData(0)), peakOf(buffer.getChannelData(1)))),
    average: decibels(rmsOf(mono)),
    onPhone: decibels(rmsOf(onPhone)),
    loudestOnPhone: decibels(peakOf(contourOf(onPhone, buffer.sampleRate / 20))),
  };
}

/** The pulse that the rises in level fit best, looked for within a fifth of `near` so as not to find its double. */
export function tempoOf(buffer: AudioBuffer, near: number): number {
  const perSecond = 100;
  const contour = contourOf(monoOf(buffer), buffer.sampleRate / perSecond);
  const rises = contour.map((level, index) => Math.max(0, level - (contour[index - 1] ?? 0)));
  const strengthAt = (bpm: number): number => {
    const turn = (2 * Math.PI * bpm) / 60 / perSecond;
    const along = (wave: (angle: number) => number): number =>
      rises.reduce((sum, rise, index) => sum + rise * wave(turn * index), 0);
    return Math.hypot(along(Math.cos), along(Math.sin));
  };
  const candidates = Array.from({ length: Math.round(near * 2) }, (_, index) => Math.round(near * 0.8) + index / 5);
  const strengths = candidates.map(strengthAt);
  return candidates[strengths.indexOf(Math.max(...strengths))];
}

/** The sharpest corner in the wave, as a share of its peak: near 0 for a smooth low tone, near 1 for a jump. */
export function sharpestCornerOf(buffer: AudioBuffer): number {
  const mono = monoOf(buffer);
  return peakOf(mono.subarray(2).map((sample, index) => sample - 2 * mono[index + 1] + mono[index])) / peakOf(mono);
}
