import { parseArgs } from 'node:util';
import { fail, ok, type Result } from '@puzzle/engine';
import { clearProgress } from '@puzzle/engine/cli';
import type { BoardReading } from '../notations/parse-boards';
import { countPositions } from '../solver/count-positions';
import type { SearchOptions } from '../solver/limit';
import { solve } from '../solver/solve';
import type { State } from '../state';
import { count } from '../wording';
import { boardsFrom, escapeBoards, SEARCH_FLAGS, searchOptions } from './board-input';
import { runBatch } from './run-batch';

interface Checked {
  readonly moves: number;
  readonly positions?: number;
}

function check(state: State, stated: BoardReading, options: SearchOptions): Result<Checked> {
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
  const readings = await boardsFrom(positionals, values);
  await runBatch(readings, { json: values.json, examine: (state, reading) => check(state, reading, options) });
  clearProgress();
  if (!values.json) console.log(`${count(readings.length, 'board')} checked, no faults`);
}
