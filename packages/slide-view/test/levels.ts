import { readFileSync } from 'node:fs';
import { readLevels } from '../src/play/levels';

/** Real boards to play on. */
export const levels = readLevels(readFileSync('apps/parking-block/levels.txt', 'utf8'));
