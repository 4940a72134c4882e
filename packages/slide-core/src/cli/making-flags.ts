import { availableParallelism } from 'node:os';
import { optionalNumber } from '@puzzle/engine/cli';

export const MAX_SEED = 2 ** 32 - 1;
export const MAX_NUMBER = 1_000_000;
const MAX_WORKERS = 256;

export const readWorkers = (value: string | undefined): number =>
  optionalNumber('--workers', value, 1, MAX_WORKERS) ?? availableParallelism();
