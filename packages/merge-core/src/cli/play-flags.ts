import { optionalNumber } from '@puzzle/engine/cli';
import { chosenBots, LEVEL_FLAGS, loadBot } from '@puzzle/engine/pack-cli';
import { BOT_NAMES, type BotName } from '../bots/bots';
import { type CustomBot, MAX_RUNS } from '../tools/play-runs';

/** The flags of the commands that play games. */
export const PLAY_FLAGS = {
  ...LEVEL_FLAGS,
  bot: { type: 'string', multiple: true },
  runs: { type: 'string' },
  seed: { type: 'string' },
} as const;

interface PlayValues {
  readonly bot?: readonly string[];
  readonly runs?: string;
  readonly seed?: string;
}

interface PlaySettings {
  /** By their names or files. */
  readonly bots: ReadonlyMap<string, BotName | CustomBot>;
  readonly runs?: number;
  readonly seed?: number;
}

export async function readPlayFlags(values: PlayValues, defaultBots: readonly string[]): Promise<PlaySettings> {
  const bots = new Map<string, BotName | CustomBot>();
  for (const name of chosenBots(values.bot ?? defaultBots, BOT_NAMES)) bots.set(name, await loadBot(name, BOT_NAMES));
  return {
    bots,
    runs: optionalNumber('--runs', values.runs, 1, MAX_RUNS),
    seed: optionalNumber('--seed', values.seed, 0, 0xffff_ffff),
  };
}
