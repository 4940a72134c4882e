import { parseArgs } from 'node:util';
import { clearProgress, showProgress, wholeNumber } from '@puzzle/engine/cli';
import type { Puzzle } from '../generator/generate';
import type { GenerateOptions } from '../generator/options';
import { MAX_SIZE, MIN_SIZE } from '../generator/options';
import { count } from '../wording';
import { MAX_NUMBER, MAX_SEED, readWorkers } from './making-flags';
import { inOrder } from './thread-pool';

/** Small or very hard boards are few, so a run must be able to give up on finding another. */
const MAX_REPEATS_IN_A_ROW = 100;

const FLAGS = {
  json: { type: 'boolean' },
  seed: { type: 'string' },
  count: { type: 'string' },
  size: { type: 'string' },
  'min-moves': { type: 'string' },
  'max-moves': { type: 'string' },
  attempts: { type: 'string' },
  workers: { type: 'string' },
  walls: { type: 'boolean' },
  'no-trucks': { type: 'boolean' },
  'keep-spare': { type: 'boolean' },
} as const;

/** The library names `options.minMoves` where the user typed `--min-moves`. */
const withFlagNames = (message: string): string =>
  message.replace(/options\.(\w+)/g, (_, name: string) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`);

/** Different boards, from one seed after another. */
async function* puzzles(
  options: GenerateOptions,
  firstSeed: number,
  wanted: number,
  workers: number,
): AsyncGenerator<Puzzle & { seed: number }> {
  const seen = new Set<string>();
  const seedOf = (index: number): number => (firstSeed + index) >>> 0;
  const threads = Math.min(workers, wanted);
  const onProgress = (attempt: number, mostMoves: number): void =>
    showProgress(`board ${seen.size + 1} of ${wanted}: attempt ${attempt}, hardest so far ${count(mostMoves, 'move')}`);
  // A function cannot be sent to another thread.
  const shared = threads === 1 ? { ...options, onProgress } : options;
  let repeats = 0;
  let index = 0;
  for await (const puzzle of inOrder('generate', (job) => ({ ...shared, seed: seedOf(job) }), threads)) {
    if (!puzzle.ok) throw new Error(withFlagNames(puzzle.error.message));
    repeats = seen.has(puzzle.value.board) ? repeats + 1 : 0;
    if (repeats > MAX_REPEATS_IN_A_ROW) throw new Error(`found only ${count(seen.size, 'different board')}`);
    seen.add(puzzle.value.board);
    if (!repeats) yield { ...puzzle.value, seed: seedOf(index) };
    if (seen.size === wanted) return;
    showProgress(`board ${seen.size + 1} of ${wanted}`);
    index++;
  }
}

export async function generateCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: FLAGS });
  const number = (flag: keyof typeof FLAGS, min = 1, max = MAX_NUMBER): number | undefined =>
    values[flag] === undefined ? undefined : wholeNumber(`--${flag}`, String(values[flag]), min, max);
  const options: GenerateOptions = {
    size: number('size', MIN_SIZE, MAX_SIZE),
    minMoves: number('min-moves'),
    maxMoves: number('max-moves'),
    attempts: number('attempts'),
    walls: values.walls,
    trucks: !values['no-trucks'],
    keepSpare: values['keep-spare'],
  };
  const firstSeed = number('seed', 0, MAX_SEED) ?? 0;
  const all: Puzzle[] = [];
  for await (const puzzle of puzzles(options, firstSeed, number('count') ?? 1, readWorkers(values.workers))) {
    clearProgress();
    if (values.json) all.push(puzzle);
    else console.log(`${puzzle.moves} ${puzzle.board}`);
  }
  if (values.json) console.log(JSON.stringify(all));
}
