import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { chosen, clearProgress, optionalNumber, showProgress } from '@puzzle/engine/cli';
import { BOT_NAMES } from '../bots/create-bot';
import { difficultyCurve } from '../tools/difficulty-curve';
import { DEFAULT_DEALS, MAX_DEALS, MAX_RUN, type Simulation, simulate } from '../tools/simulate';
import { type Entry, headingOf, readLevels, SHARED_FLAGS } from './read-levels';
import { levelRows, TABLE_HEAD } from './table';

const FLAGS = {
  ...SHARED_FLAGS,
  bot: { type: 'string', multiple: true },
  deals: { type: 'string' },
  seed: { type: 'string' },
  'max-moves': { type: 'string' },
  svg: { type: 'string' },
} as const;

const LOOKAHEAD_DEALS = 20;

interface Played {
  readonly entry: Entry;
  readonly results: readonly Simulation[];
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
  const bots = chosen('--bot', values.bot ?? BOT_NAMES, BOT_NAMES);
  const dealsAsked = optionalNumber('--deals', values.deals, 1, MAX_DEALS);
  const seed = optionalNumber('--seed', values.seed, 0, 0xffff_ffff);
  const maxMoves = optionalNumber('--max-moves', values['max-moves'], 1, MAX_RUN);
  if (values.svg !== undefined) checkChartFile(values.svg, positionals);
  const entries = await readLevels(positionals, values.level);

  if (!values.json) console.log(TABLE_HEAD);
  const played = entries.map((entry, index): Played => {
    const results = bots.map((bot) => {
      const deals = dealsAsked ?? (bot === 'lookahead' ? LOOKAHEAD_DEALS : DEFAULT_DEALS);
      const onProgress = (done: number): void =>
        showProgress(`level ${index + 1} of ${entries.length}, ${bot}: deal ${done} of ${deals}`);
      const result = simulate(entry.config, { bot, deals, seed, maxMoves, onProgress });
      if (!result.ok) throw new Error(`${entry.label}: ${result.error.message}`);
      return result.value;
    });
    clearProgress();
    if (!values.json) console.log(levelRows(entry, results));
    return { entry, results };
  });

  if (values.json) console.log(JSON.stringify(played.map(({ entry, results }) => ({ ...headingOf(entry), results }))));
  if (values.svg) writeFileSync(values.svg, chartOf(played));
}
