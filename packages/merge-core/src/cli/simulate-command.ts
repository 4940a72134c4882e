import { parseArgs } from 'node:util';
import { jsonError, type Quantiles, unwrap } from '@puzzle/engine';
import { chosen, clearProgress, inputName, optionalNumber, readInput, showProgress } from '@puzzle/engine/cli';
import { BOT_NAMES } from '../bots/bots';
import { DEFAULT_RUNS, MAX_PLACEMENTS, MAX_RUNS, type Simulation, simulate } from '../bots/simulate';
import type { Config } from '../config';

const FLAGS = {
  bot: { type: 'string', multiple: true },
  runs: { type: 'string' },
  seed: { type: 'string' },
  'max-placements': { type: 'string' },
  json: { type: 'boolean' },
} as const;

const LOOKAHEAD_RUNS = 20;
const MAX_CONFIG_BYTES = 100_000;

async function configIn(paths: readonly string[]): Promise<Config> {
  if (paths.length > 1) throw new Error(`give one config, not ${paths.length}`);
  if (!paths.length) return {};
  const text = await readInput(paths[0], MAX_CONFIG_BYTES);
  const error = jsonError(text);
  if (error) throw new Error(`${inputName(paths[0])}: config is not valid JSON at ${error}`);
  return JSON.parse(text);
}

const spread = (values: Quantiles): string =>
  (['min', 'p25', 'median', 'p75', 'max'] as const)
    .map((name) => `${name} ${values[name].toLocaleString('en')}`)
    .join('  ');

const report = ({ bot, runs, placements, score, reached, capped }: Simulation): string =>
  [
    `${bot}, ${runs} ${runs === 1 ? 'run' : 'runs'}${capped ? `, ${capped} stopped by --max-placements` : ''}`,
    `  placements     ${spread(placements)}`,
    `  score          ${spread(score)}`,
    `  tiers reached  ${reached.map((count, index) => `${index + 1}: ${Math.round((100 * count) / runs)}%`).join('  ')}`,
  ].join('\n');

export async function simulateCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const bots = chosen('--bot', values.bot ?? BOT_NAMES, BOT_NAMES);
  const runsAsked = optionalNumber('--runs', values.runs, 1, MAX_RUNS);
  const seed = optionalNumber('--seed', values.seed, 0, 0xffff_ffff);
  const maxPlacements = optionalNumber('--max-placements', values['max-placements'], 1, MAX_PLACEMENTS);
  const config = await configIn(positionals);

  const results = bots.map((bot) => {
    const runs = runsAsked ?? (bot === 'lookahead' ? LOOKAHEAD_RUNS : DEFAULT_RUNS);
    const onProgress = (done: number): void => showProgress(`${bot}: run ${done} of ${runs}`);
    const result = unwrap(simulate(config, { bot, runs, seed, maxPlacements, onProgress }));
    clearProgress();
    if (!values.json) console.log(report(result));
    return result;
  });
  if (values.json) console.log(JSON.stringify(results));
}
