import { parseArgs } from 'node:util';
import { ok, type Result } from '@puzzle/engine';
import type { Move } from '../move';
import { countPositions } from '../solver/count-positions';
import { solve } from '../solver/solve';
import { count } from '../wording';
import { escapeBoards, readBoards, SEARCH_FLAGS, searchOptions } from './read-boards';
import { runBatch } from './run-batch';

interface Solved {
  readonly moves: number;
  readonly solution: readonly Move[];
  readonly positions?: number;
}

function describe({ moves, solution, positions }: Solved): string {
  const reach = positions === undefined ? '' : `, ${count(positions, 'position')}`;
  const slides = solution.map(({ piece, by }) => `${piece}${by > 0 ? '+' : ''}${by}`).join(' ');
  return `${count(moves, 'move')}${reach}: ${slides || 'the hero is at the exit'}`;
}

export async function solveCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: escapeBoards(args),
    options: { ...SEARCH_FLAGS, positions: { type: 'boolean' } },
    allowPositionals: true,
  });
  const options = searchOptions(values['max-states']);
  await runBatch(await readBoards(positionals), {
    json: values.json,
    describe,
    examine(state): Result<Solved> {
      const solution = solve(state, options);
      if (!solution.ok) return solution;
      const positions = values.positions ? countPositions(state, options) : ok(undefined);
      if (!positions.ok) return positions;
      return ok({ moves: solution.value.length, solution: solution.value, positions: positions.value });
    },
  });
}
