import { parseArgs } from 'node:util';
import { type Quantiles, unwrap } from '@puzzle/engine';
import { clearProgress, optionalNumber, showProgress } from '@puzzle/engine/cli';
import { headingOf, printable, readLevels } from '@puzzle/engine/pack-cli';
import { BOT_NAMES } from '../bots/bots';
import type { OpenConfig } from '../config/config';
import { DEFAULT_RUNS, MAX_PLACEMENTS, type Simulation, simulate } from '../tools/simulate';
import { LONE_CONFIG, parseLevels } from './parse-levels';
import { PLAY_FLAGS, readPlayFlags } from './play-flags';

const FLAGS = { ...PLAY_FLAGS, 'max-placements': { type: 'string' } } as const;

const LOOKAHEAD_RUNS = 20;

const percent = (share: number): number => Math.round(100 * share);

const spread = (values: Quantiles): string =>
  (['min', 'p25', 'median', 'p75', 'max'] as const)
    .map((name) => `${name} ${values[name].toLocaleString('en')}`)
    .join('  ');

const report = ({
  bot,
  runs,
  placements,
  score,
  reached,
  capped,
  winRate,
  placementsToWin,
}: Simulation<string>): string =>
  [
    `${bot}, ${runs} ${runs === 1 ? 'run' : 'runs'}${capped ? `, ${capped} stopped by --max-placements` : ''}`,
    winRate && `  won            ${percent(winRate.rate)}% (${percent(winRate.low)}-${percent(winRate.high)}%)`,
    placementsToWin && `  to win         ${spread(placementsToWin)}`,
    `  placements     ${spread(placements)}`,
    `  score          ${spread(score)}`,
    `  tiers reached  ${reached.map((count, index) => `${index + 1}: ${percent(count / runs)}%`).join('  ')}`,
  ]
    .filter(Boolean)
    .join('\n');

export async function simulateCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const { bots, runs: runsAsked, seed } = await readPlayFlags(values, BOT_NAMES);
  const maxPlacements = optionalNumber('--max-placements', values['max-placements'], 1, MAX_PLACEMENTS);
  const entries = positionals.length ? await readLevels(positionals, values.level, parseLevels) : [];
  const play = (config: OpenConfig): Simulation<string>[] =>
    [...bots].map(([name, bot]) => {
      const runs = runsAsked ?? (bot === 'lookahead' ? LOOKAHEAD_RUNS : DEFAULT_RUNS);
      const onProgress = (done: number): void => showProgress(`${name}: run ${done} of ${runs}`);
      const result = { ...unwrap(simulate(config, { bot, runs, seed, maxPlacements, onProgress })), bot: name };
      clearProgress();
      if (!values.json) console.log(report(result));
      return result;
    });

  const isLone = entries.length <= 1 && (entries[0]?.pack.name ?? LONE_CONFIG) === LONE_CONFIG;
  const results = isLone
    ? play(entries[0]?.config ?? {})
    : entries.map((entry) => {
        if (!values.json) console.log(printable(`${entry.number}. ${entry.name} (${entry.id})`));
        return { ...headingOf(entry), results: play(entry.config) };
      });
  if (values.json) console.log(JSON.stringify(results));
}
