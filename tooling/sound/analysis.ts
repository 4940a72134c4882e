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

// The loops over samples are written out, since `map` and `reduce` on a typed array are several times slower.
function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}

function rmsOf(samples: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < samples.length; index++) sum += samples[index] * samples[index];
  return Math.sqrt(sum / samples.length);
}

export function monoOf(buffer: AudioBuffer): Float32Array {
  const mono = buffer.getChannelData(0).slice();
  const right = buffer.getChannelData(1);
  for (let index = 0; index < mono.length; index++) mono[index] = (mono[index] + right[index]) / 2;
  return mono;
}

/** A second-order Butterworth high-pass. */
function highPass(samples: Float32Array, hz: number, sampleRate: number): Float32Array {
  const tuning = 2 * Math.sin((Math.PI * hz) / sampleRate);
  let low = 0;
  let band = 0;
  const high = new Float32Array(samples.length);
  for (let index = 0; index < samples.length; index++) {
    low += tuning * band;
    high[index] = samples[index] - low - Math.SQRT2 * band;
    band += tuning * high[index];
  }
  return high;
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
  // A syncopated bar has few notes on the beat, but all of them are on its halves, thirds or quarters.
  const strengths = candidates.map((bpm) => [1, 2, 3, 4].reduce((sum, parts) => sum + strengthAt(parts * bpm), 0));
  return candidates[strengths.indexOf(Math.max(...strengths))];
}

/** The sharpest corner in the wave, as a share of its peak: near 0 for a smooth low tone, near 1 for a jump. */
export function sharpestCornerOf(buffer: AudioBuffer): number {
  const mono = monoOf(buffer);
  let sharpest = 0;
  for (let index = 2; index < mono.length; index++) {
    sharpest = Math.max(sharpest, Math.abs(mono[index] - 2 * mono[index - 1] + mono[index - 2]));
  }
  return sharpest / peakOf(mono);
}
