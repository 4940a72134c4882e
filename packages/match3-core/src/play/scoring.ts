import type { Scoring } from '../config/config';

export const DEFAULT_SCORING: Required<Scoring> = {
  piece: 10,
  four: 0,
  corner: 0,
  five: 0,
  square: 0,
  special: 0,
  obstacle: 0,
  treasure: 0,
  item: 0,
  spareMove: 0,
  waves: [1],
  waveStep: 0,
};

/** Waves count from 1. */
export const multiplierOf = ({ waves, waveStep }: Scoring, wave: number): number =>
  wave <= waves.length ? waves[wave - 1] : waves[waves.length - 1] + (wave - waves.length) * waveStep;
