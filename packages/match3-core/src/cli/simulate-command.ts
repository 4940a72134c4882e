import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { clearProgress, optionalNumber, showProgress } from '@puzzle/engine/cli';
import { headingOf } from '@puzzle/engine/pack-cli';
import { BOT_NAMES } from '../bots/create-bot';
import { difficultyCurve } from '../tools/difficulty-curve';
import { DEFAULT_DEALS, defaultRun, MAX_RUN, type Simulation, summarise } from '../tools/simulate';
import { loadMechanics } from './load-modules';
import { PLAY_FLAGS, readPlayFlags } from './play-flags';
import { type Entry, readEntries } from './read-entries';
import { levelRows, TABLE_HEAD } from './table';

const FLAGS = {
  ...PLAY_FLAGS,
  'max-moves': { type: 'string' },
  svg: { type: 'string' },
} as const;

const LOOKAHEAD_DEALS = 20;

interface Played {
  readonly entry: Entry;
  readonly results: readonly Simulation<string>[];
}

/** Asked before the games are played, which can take minutes. */
function checkChartFile(file: string, packs: readonly string[]): void {
  if (!file || file === '-' || file.endsWith('.json') || packs.some((pack) => resolve(pack) === resolve(file))) {
    throw new Error(`--svg must name the file to write, such as curve.svg, not "${file}"`);
  }
  try {
    accessSync(dirname(file), constants.W_OK);
  } catch (error) {
    throw new Error(`cannot write ${file}: ${(error as Error).message}`);
  }
}

function chartOf(played: readonly Played[]): string {
  const packs = [...new Set(played.map(({ entry }) => entry.pack))];
  return difficultyCurve(
    packs.map((pack) => ({
      name: pack.name,
      levels: played.filter(({ entry }) => entry.pack === pack).map(({ entry, results }) => ({ ...entry, results })),
    })),
  );
}

export async function simulateCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const { bots, deals, seed, pool } = await readPlayFlags(values, BOT_NAMES);
  const maxMoves = optionalNumber('--max-moves', values['max-moves'], 1, MAX_RUN);
  if (values.svg !== undefined) checkChartFile(values.svg, positionals);
  const entries = await readEntries(positionals, values.level, await loadMechanics(values.rules));

  if (!values.json) console.log(TABLE_HEAD);
  const playLevel = (entry: Entry, index: number): Promise<Simulation<string>[]> =>
    Promise.all(
      bots.map(async (bot) => {
        const { config } = entry;
        const end = deals ?? (bot === 'lookahead' ? LOOKAHEAD_DEALS : DEFAULT_DEALS);
        const job = { config, bot, seed, first: 0, end, maxMoves: maxMoves ?? defaultRun(config.moves) };
        const games = await pool.play(job, (done) =>
          showProgress(`level ${index + 1} of ${entries.length}, ${bot}: deal ${done} of ${end}`),
        );
        return summarise(BOT_NAMES.find((name) => name === bot) ?? 'custom', config, games);
      }),
    ).catch((error: Error) => {
      throw new Error(`${entry.label}: ${error.message}`);
    });
  const played: Played[] = [];
  try {
    for (const [index, entry] of entries.entries()) {
      const results = await playLevel(entry, index);
      clearProgress();
      if (!values.json) console.log(levelRows(entry, results));
      played.push({ entry, results });
    }
  } finally {
    await pool.close();
  }

  if (values.json) console.log(JSON.stringify(played.map(({ entry, results }) => ({ ...headingOf(entry), results }))));
  if (values.svg) writeFileSync(values.svg, chartOf(played));
}
