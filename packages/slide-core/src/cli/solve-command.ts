import { parseArgs } from 'node:util';
import { fail, ok, type Result } from '@puzzle/engine';
import type { Move } from '../move';
import { countPositions } from '../solver/count-positions';
import { solve } from '../solver/solve';
import { count } from '../wording';
import { boardsFrom, escapeBoards, SEARCH_FLAGS, searchOptions } from './board-input';
import { runBatch } from './run-batch';

interface Solved {
  readonly moves: number;
  readonly solution: readonly Move[];
  readonly positions?: number;
  /** Only with `--any`. */
  readonly optimal?: false;
}

function describe({ moves, solution, positions, optimal }: Solved): string {
  const reach = positions === undefined ? '' : `, ${count(positions, 'position')}`;
  const slides = solution.map(({ piece, by }) => `${piece}${by > 0 ? '+' : ''}${by}`).join(' ');
  return `${count(moves, 'move')}${optimal === false ? ' (may not be the shortest)' : ''}${reach}: ${slides || 'the hero is at the exit'}`;
}

export async function solveCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: escapeBoards(args),
    options: { ...SEARCH_FLAGS, positions: { type: 'boolean' }, any: { type: 'boolean' } },
    allowPositionals: true,
  });
  const options = searchOptions(values['max-states']);
  await runBatch(await boardsFrom(positionals, values), {
    json: values.json,
    describe,
    examine(state): Result<Solved> {
      const solution = solve(state, { ...options, optimal: !values.any });
      if (!solution.ok) {
        const { code, message } = solution.error;
        return code === 'state-limit' && !values.any
          ? fail('state-limit', `${message}; --any may find a longer solution`)
          : solution;
      }
      const positions = values.positions ? countPositions(state, options) : ok(undefined);
      if (!positions.ok) return positions;
      return ok({
        moves: solution.value.length,
        solution: solution.value,
        positions: positions.value,
        optimal: values.any ? false : undefined,
      });
    },
  });
}
