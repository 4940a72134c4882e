import { setImmediate } from 'node:timers/promises';
import type { Result } from '@puzzle/engine';
import { clearProgress, showProgress } from '@puzzle/engine/cli';
import { create, type State } from '../state';
import { oneLineOf } from '../write-board';
import type { Entry } from './split-boards';

export interface Batch<Finding> {
  readonly json: boolean;
  examine(state: State, entry: Entry): Result<Finding>;
  /** The line to print for a sound board. Without it, only errors are printed. */
  describe?(finding: Finding): string;
}

function print(line: string): void {
  clearProgress();
  console.log(line);
}

/** Examines every board, going on past bad ones, and then throws if there were any. */
export async function runBatch<Finding>(entries: readonly Entry[], batch: Batch<Finding>): Promise<void> {
  const items: object[] = [];
  const errors: string[] = [];
  const isSingle = entries.length === 1;
  for (const [index, entry] of entries.entries()) {
    showProgress(`board ${index + 1} of ${entries.length}`);
    const { line } = entry;
    const state = create({ board: entry.text });
    const found = state.ok ? batch.examine(state.value, entry) : state;
    if (!found.ok) errors.push(`${isSingle ? '' : `line ${line}: `}${found.error.message}`);
    if (batch.json) {
      const board = state.ok ? oneLineOf(state.value) : undefined;
      items.push({ line, board, ok: found.ok, ...(found.ok ? found.value : { error: found.error }) });
    } else if (found.ok && batch.describe) print(batch.describe(found.value));
    else if (!found.ok && !isSingle) print(errors[errors.length - 1]);
    // Lets a closed pipe, as after `head`, end the run.
    await setImmediate();
  }
  if (batch.json) print(JSON.stringify(items));
  if (!errors.length) return;
  throw new Error(isSingle ? errors[0] : `${errors.length} of ${entries.length} boards failed, first at ${errors[0]}`);
}
