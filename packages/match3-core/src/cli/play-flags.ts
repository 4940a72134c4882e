import { availableParallelism } from 'node:os';
import { optionalNumber } from '@puzzle/engine/cli';
import { chosenBots } from '@puzzle/engine/pack-cli';
import { BOT_NAMES } from '../bots/create-bot';
import { MAX_DEALS } from '../tools/simulate';
import { GamePool } from './game-pool';
import { loadBot } from './load-modules';
import { SHARED_FLAGS } from './read-entries';

const MAX_WORKERS = 256;

/** The flags of the commands that play games. */
export const PLAY_FLAGS = {
  ...SHARED_FLAGS,
  bot: { type: 'string', multiple: true },
  deals: { type: 'string' },
  seed: { type: 'string' },
  workers: { type: 'string' },
} as const;

interface PlayValues {
  readonly bot?: readonly string[];
  readonly deals?: string;
  readonly seed?: string;
  readonly workers?: string;
  readonly rules?: readonly string[];
}

export interface PlaySettings {
  /** Names of our bots, and files. */
  readonly bots: readonly string[];
  readonly deals?: number;
  readonly seed: number;
  readonly pool: GamePool;
}

export async function readPlayFlags(values: PlayValues, defaultBots: readonly string[]): Promise<PlaySettings> {
  const bots = chosenBots(values.bot ?? defaultBots, BOT_NAMES);
  // A file that cannot be used is reported before any game is played.
  await Promise.all(bots.map(loadBot));
  return {
    bots,
    deals: optionalNumber('--deals', values.deals, 1, MAX_DEALS),
    seed: optionalNumber('--seed', values.seed, 0, 0xffff_ffff) ?? 0,
    pool: new GamePool(
      optionalNumber('--workers', values.workers, 1, MAX_WORKERS) ?? availableParallelism(),
      values.rules,
    ),
  };
}
