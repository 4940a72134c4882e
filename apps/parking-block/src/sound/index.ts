import type { SoundBank } from '@puzzle/three-kit/audio';
import { effects } from './effects';
import { song } from './song';

export const bank: SoundBank<keyof typeof effects> = { song, effects };
