import { conveyor } from './conveyor';
import { countdown } from './countdown';
import { cupboard } from './cupboard';
import type { Painter } from './painter';
import { seal } from './seal';

export const PAINTERS: readonly Painter[] = [cupboard, conveyor, countdown, seal];
