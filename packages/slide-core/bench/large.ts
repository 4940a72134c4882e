import { Random } from '@puzzle/engine';
import type * as Core from '../src/index';
import { randomBoard } from '../test/random-board';

// The built package, since that is what users run.
const { create, solve, unwrap }: typeof Core = await import(new URL('../dist/index.js', import.meta.url).href);

/** Most random boards take only a few moves, and would flatter the times. */
const HARD_MOVES = 12;

interface Run {
  /** The count of moves, or the error's code. */
  readonly outcome: number | string;
  readonly seconds: number;
}

function boards(side: number, fewest: number, most: number, total: number): Core.State[] {
  return Array.from({ length: total }, (_, seed) => {
    const random = new Random(seed);
    const count = fewest + random.below(most - fewest + 1);
    return unwrap(
      create(randomBoard({ rows: side, cols: side, exit: 'right', count, lengths: [2, 2, 2, 3, 3] }, random)),
    );
  });
}

function run(state: Core.State, optimal: boolean): Run {
  const start = process.cpuUsage();
  const solution = solve(state, { optimal });
  const { user, system } = process.cpuUsage(start);
  return { outcome: solution.ok ? solution.value.length : solution.error.code, seconds: (user + system) / 1e6 };
}

const isHard = ({ outcome }: Run): boolean => typeof outcome === 'number' && outcome >= HARD_MOVES;

function times(runs: readonly Run[]): string {
  const sorted = runs.map(({ seconds }) => seconds).sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(2)} s, slowest ${sorted[sorted.length - 1].toFixed(1)} s`;
}

function report(title: string, runs: readonly Run[]): void {
  const solved = runs.filter(({ outcome }) => typeof outcome === 'number');
  const unsolvable = runs.filter(({ outcome }) => outcome === 'unsolvable');
  const overLimit = runs.filter(({ outcome }) => outcome === 'state-limit');
  const hard = runs.filter(isHard);
  console.log(`${title}: ${solved.length} solved, ${unsolvable.length} unsolvable, ${overLimit.length} over the limit`);
  console.log(`  ${hard.length} of ${HARD_MOVES} moves or more: ${times(hard)}`);
  if (overLimit.length) console.log(`  over the limit: ${times(overLimit)}`);
}

const nines = boards(9, 20, 27, 200);
const shortest = nines.map((state) => run(state, true));
report('9×9, shortest', shortest);

const extras = shortest.flatMap((best, index) =>
  isHard(best) ? Number(run(nines[index], false).outcome) - Number(best.outcome) : [],
);
const asShort = extras.filter((extra) => extra === 0).length;
console.log(
  `  with optimal: false, ${asShort} of ${extras.length} are as short; most extra moves: ${Math.max(...extras)}`,
);

report(
  '12×12, optimal: false',
  boards(12, 44, 44, 50).map((state) => run(state, false)),
);
console.log(`process peak ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
