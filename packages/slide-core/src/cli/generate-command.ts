import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { clearProgress, showProgress, wholeNumber } from '@puzzle/engine/cli';
import { generate, type Puzzle } from '../generator/generate';
import type { GenerateOptions } from '../generator/options';
import { MAX_SIZE, MIN_SIZE } from '../generator/options';
import { count } from '../wording';

const MAX_SEED = 2 ** 32 - 1;
const MAX_NUMBER = 1_000_000;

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
  walls: { type: 'boolean' },
  'no-trucks': { type: 'boolean' },
  'keep-spare': { type: 'boolean' },
} as const;

/** The library names `options.minMoves` where the user typed `--min-moves`. */
const withFlagNames = (message: string): string =>
  message.replace(/options\.(\w+)/g, (_, name: string) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`);

/** Different boards, from one seed after another. */
function* puzzles(options: GenerateOptions, firstSeed: number, wanted: number): Generator<Puzzle & { seed: number }> {
  const seen = new Set<string>();
  const onProgress = (attempt: number, mostMoves: number): void =>
    showProgress(`board ${seen.size + 1} of ${wanted}: attempt ${attempt}, hardest so far ${count(mostMoves, 'move')}`);
  let repeats = 0;
  for (let seed = firstSeed; seen.size < wanted; seed = (seed + 1) >>> 0) {
    const puzzle = generate({ ...options, seed, onProgress });
    if (!puzzle.ok) throw new Error(withFlagNames(puzzle.error.message));
    repeats = seen.has(puzzle.value.board) ? repeats + 1 : 0;
    if (repeats > MAX_REPEATS_IN_A_ROW) throw new Error(`found only ${count(seen.size, 'different board')}`);
    seen.add(puzzle.value.board);
    if (!repeats) yield { ...puzzle.value, seed };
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
  const found = puzzles(options, number('seed', 0, MAX_SEED) ?? 0, number('count') ?? 1);
  if (values.json) {
    const all = [...found];
    clearProgress();
    return console.log(JSON.stringify(all));
  }
  for (const { moves, board } of found) {
    clearProgress();
    console.log(`${moves} ${board}`);
    // Lets a closed pipe, as after `head`, end the run.
    await setImmediate();
  }
}
