/// <reference types="vite/client" />
import type { Effect, Song } from '@puzzle/three-kit/audio';

/** A bank as it is at run time, where an effect that is left out has no key. */
export interface Bank {
  song: Song;
  effects: Record<string, Effect>;
}

const banks = import.meta.glob<Bank>('../../apps/*/src/sound/index.ts', { eager: true, import: 'bank' });

export const bankOf = (game: string): Bank => banks[`../../apps/${game}/src/sound/index.ts`];
