import { t } from '@lingui/core/macro';
import { create } from '@puzzle/slide-core';
import { shortName } from '@puzzle/three-kit/editor';
import { fail, ok, type Result } from '@puzzle/three-kit/rules';
import { fitBoard } from './fit-board';
import { type Level, levelOf } from './levels';
import { solveInWorker } from './solve-in-worker';

/** The level that a link's board and name stand for. `levels` are the campaign's. */
export async function readBoardLink(
  board: string,
  name: string,
  levels: readonly Level[],
  solve = solveInWorker,
): Promise<Result<Level>> {
  const given = create({ board });
  if (!given.ok) return fail('invalid-link', t`That link’s board is damaged or cut short.`);
  if (given.value.status === 'won') return fail('invalid-link', t`That link’s board is already solved.`);
  const state = fitBoard(given.value);
  const level = { ...levelOf(state), name: shortName(name) || undefined };
  const known = levels.find(({ id }) => id === level.id);
  if (known) return ok(known);
  const found = await solve(state, true);
  if (found.ok) return ok({ ...level, optimum: found.value.length });
  return found.error.code === 'unsolvable' ? fail('invalid-link', t`That link’s board has no solution.`) : ok(level);
}
