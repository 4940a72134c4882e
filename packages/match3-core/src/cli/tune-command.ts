import { parseArgs } from 'node:util';
import { showProgress } from '@puzzle/engine/cli';
import { count, readTuneFlags, TUNE_FLAGS, tuneLevels } from '@puzzle/engine/pack-cli';
import { searchLimit, TUNING_DEALS, type Tuning } from '../tools/tune';
import { loadMechanics } from './load-modules';
import { PLAY_FLAGS, type PlaySettings, readPlayFlags } from './play-flags';
import { type Entry, readEntries } from './read-entries';

async function tuneLevel(entry: Entry, target: number, settings: PlaySettings, heading: string): Promise<Tuning> {
  const { bots, deals = TUNING_DEALS, seed, pool } = settings;
  const search = searchLimit(target, deals, seed);
  for (let step = search.next(); ; ) {
    if (step.done) return step.value;
    const { moves, ...trial } = step.value;
    const onProgress = (done: number): void =>
      showProgress(`${heading}, ${count(moves, 'move')}: deal ${done} of ${trial.end - trial.first}`);
    const games = await pool
      .play({ ...trial, config: { ...entry.config, moves }, bot: bots[0] }, onProgress)
      .catch((error: Error) => {
        throw new Error(`${entry.label}: ${error.message}`);
      });
    step = search.next(games);
  }
}

export async function tuneCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { ...PLAY_FLAGS, ...TUNE_FLAGS },
    allowPositionals: true,
  });
  const tuning = readTuneFlags(values, positionals);
  const settings = await readPlayFlags(values, ['greedy']);
  if (settings.bots.length > 1) throw new Error('--bot must name one bot to tune for');
  const entries = await readEntries(positionals, values.level, await loadMechanics(values.rules));
  try {
    await tuneLevels(entries, tuning, (entry, target, heading) => tuneLevel(entry, target, settings, heading));
  } finally {
    await settings.pool.close();
  }
}
