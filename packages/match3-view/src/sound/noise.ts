import type { Curve, Voice } from '@puzzle/three-kit/audio';

/** Noise in a band around `hz`: air, water, grit or a cymbal, depending on `shape`. */
export const noise = (hz: Curve, q: number, shape: Omit<Voice, 'layers' | 'filter'>): Voice => ({
  layers: [{ wave: 'noise' }],
  filter: { type: 'bandpass', hz, q },
  ...shape,
});
