import { parseArgs } from 'node:util';
import { showProgress } from '@puzzle/engine/cli';
import { readLevels, readTuneFlags, TUNE_FLAGS, tuneLevels } from '@puzzle/engine/pack-cli';
import { parsePack } from '../pack';
import { TUNING_RUNS, tune } from '../tools/tune';
import { PLAY_FLAGS, readPlayFlags } from './play-flags';

export async function tuneCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { ...PLAY_FLAGS, ...TUNE_FLAGS },
    allowPositionals: true,
  });
  const settings = readTuneFlags(values, positionals);
  const { bots, runs = TUNING_RUNS, seed } = await readPlayFlags(values, ['greedy']);
  if (bots.size > 1) throw new Error('--bot must name one bot to tune for');
  const [bot] = bots.values();
  const entries = await readLevels(positionals, values.level, parsePack);
  await tuneLevels(entries, settings, ({ config, label }, winRate, heading) => {
    const onProgress = (done: number): void => showProgress(`${heading}: run ${done} of ${2 * runs}`);
    const tuning = tune(config, { winRate, bot, runs, seed, onProgress });
    if (tuning.ok) return tuning.value;
    throw new Error(`${label}: ${tuning.error.message}`);
  });
}
