import { parseArgs } from 'node:util';
import { fail, ok, type Result } from '@puzzle/engine';
import { clearProgress } from '@puzzle/engine/cli';
import { countPositions } from '../solver/count-positions';
import type { SearchOptions } from '../solver/limit';
import { solve } from '../solver/solve';
import type { State } from '../state';
import { count } from '../wording';
import { escapeBoards, readBoards, SEARCH_FLAGS, searchOptions } from './read-boards';
import { runBatch } from './run-batch';
import type { Entry } from './split-boards';

interface Checked {
  readonly moves: number;
  readonly positions?: number;
}

function check(state: State, stated: Entry, options: SearchOptions): Result<Checked> {
  const solution = solve(state, options);
  if (!solution.ok) return solution;
  const moves = solution.value.length;
  if (stated.moves !== undefined && stated.moves !== moves) {
    return fail('wrong-moves', `the board takes ${count(moves, 'move')}, not the ${stated.moves} stated`);
  }
  if (stated.positions === undefined) return ok({ moves });
  const counted = countPositions(state, options);
  if (!counted.ok) return counted;
  const positions = counted.value;
  if (positions === stated.positions) return ok({ moves, positions });
  return fail(
    'wrong-positions',
    `the board reaches ${count(positions, 'position')}, not the ${stated.positions} stated`,
  );
}

export async function checkCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: escapeBoards(args),
    options: SEARCH_FLAGS,
    allowPositionals: true,
  });
  const options = searchOptions(values['max-states']);
  const entries = await readBoards(positionals);
  await runBatch(entries, { json: values.json, examine: (state, entry) => check(state, entry, options) });
  clearProgress();
  if (!values.json) console.log(`${count(entries.length, 'board')} checked, no faults`);
}
