import type { Sounds } from '@puzzle/match3-view/sound';
import { effects } from './effects';
import { song } from './song';

export const bank: Sounds = { song, effects };
