import { t } from '@lingui/core/macro';
import { create } from '@puzzle/slide-core';
import type { DealLink } from '@puzzle/three-kit';
import { fail, ok, type Result } from '@puzzle/three-kit/rules';
import { type Level, levelOf } from './levels';
import { solveInWorker } from './solve-in-worker';

/** `?board=`, which carries any board on one line. */
export const boardLink = (levels: readonly Level[]): DealLink<Level> => ({
  parameter: 'board',
  write: ({ config }) => (config as Level['config']).board,
  async read(board): Promise<Result<Level>> {
    const state = create({ board });
    if (!state.ok) return fail('invalid-link', t`That link’s board is damaged or cut short.`);
    const { rows, cols, exit } = state.value;
    if (rows !== cols || rows < 4 || rows > 8 || exit !== 'right')
      return fail('invalid-link', t`That link’s board does not fit this car park.`);
    if (state.value.status === 'won') return fail('invalid-link', t`That link’s board is already solved.`);
    const level = levelOf(state.value);
    const known = levels.find(({ id }) => id === level.id);
    if (known) return ok(known);
    const solution = await solveInWorker(state.value);
    if (solution.ok) return ok({ ...level, optimum: solution.value.length });
    return solution.error.code === 'unsolvable'
      ? fail('invalid-link', t`That link’s board has no solution.`)
      : ok(level);
  },
});
