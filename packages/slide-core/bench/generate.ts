// Usage: tsx bench/generate.ts [OTHER_BUILD], where OTHER_BUILD is the dist folder of another slide-core.
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Core from '../src/index';

const RANGE = { minMoves: 15, maxMoves: 35 };
const ROUNDS = 5;
const MS_A_ROUND = 3000;
const BANDS = [
  [15, 19],
  [20, 24],
  [25, 29],
  [30, 35],
];

interface Runner {
  readonly name: string;
  readonly core: typeof Core;
  readonly optima: number[];
  ms: number;
}

const load = async (name: string, url: URL): Promise<Runner> => ({
  name,
  core: await import(url.href),
  optima: [],
  ms: 0,
});

function runRound(runner: Runner): void {
  const { core, optima } = runner;
  const start = process.cpuUsage();
  let ms = 0;
  while (ms < MS_A_ROUND) {
    optima.push(core.unwrap(core.generate({ ...RANGE, seed: optima.length })).moves);
    const { user, system } = process.cpuUsage(start);
    ms = (user + system) / 1000;
  }
  runner.ms += ms;
}

const rateOf = ({ optima, ms }: Runner): number => (optima.length * 1000) / ms;

function report(runner: Runner): void {
  const { name, optima } = runner;
  const bands = BANDS.map(([low, high]) => {
    const share = optima.filter((moves) => moves >= low && moves <= high).length / optima.length;
    return `${low}–${high}: ${Math.round(share * 100)}%`;
  });
  console.log(`generate, ${name}: ${rateOf(runner).toFixed(1)} boards a CPU second (${bands.join(', ')})`);
}

// The built package, since that is what users run.
const runners = [await load('this build', new URL('../dist/index.js', import.meta.url))];
const [otherBuild] = process.argv.slice(2);
if (otherBuild) runners.push(await load('other build', pathToFileURL(join(resolve(otherBuild), 'index.js'))));

// They take turns, so that a busy spell slows both.
for (let round = 0; round < ROUNDS; round++) for (const runner of runners) runRound(runner);
for (const runner of runners) report(runner);
if (otherBuild) console.log(`generate: ${(rateOf(runners[0]) / rateOf(runners[1])).toFixed(1)}× the other build`);
