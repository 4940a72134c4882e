import type { SoundBank } from '@puzzle/three-kit/audio';
import { effects } from './effects';
import { song } from './song';

export type SoundName = keyof typeof effects;

export const bank: SoundBank<SoundName> = { song, effects };
