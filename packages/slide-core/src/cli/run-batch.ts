import { setImmediate } from 'node:timers/promises';
import type { Result } from '@puzzle/engine';
import { clearProgress, showProgress } from '@puzzle/engine/cli';
import { type BoardReading, placeOf } from '../notations/parse-boards';
import { create, type State } from '../state';
import { oneLineOf } from '../write-board';
import { withFlags } from './board-input';
import { notesOf, tellReadings } from './tell-readings';

export interface Batch<Finding> {
  readonly json: boolean;
  examine(state: State, reading: BoardReading): Result<Finding>;
  /** The line to print for a sound board. Without it, only errors are printed. */
  describe?(finding: Finding): string;
}

function print(line: string): void {
  clearProgress();
  console.log(line);
}

function itemOf(reading: BoardReading, state: Result<State>, found: Result<unknown>): object {
  const notes = notesOf(reading);
  return {
    line: reading.line,
    board: state.ok ? oneLineOf(state.value) : undefined,
    ok: found.ok,
    ...(found.ok ? (found.value as object) : { error: { ...found.error, message: withFlags(found.error.message) } }),
    notation: reading.notation,
    hero: state.ok ? state.value.hero : undefined,
    notes: notes.length ? notes : undefined,
  };
}

/** Examines every board, going on past bad ones, and then throws if there were any. */
export async function runBatch<Finding>(readings: readonly BoardReading[], batch: Batch<Finding>): Promise<void> {
  const items: object[] = [];
  const errors: string[] = [];
  const isSingle = readings.length === 1;
  if (!batch.json) tellReadings(readings);
  for (const [index, reading] of readings.entries()) {
    showProgress(`board ${index + 1} of ${readings.length}`);
    const { config } = reading;
    const state = config.ok ? create(config.value) : config;
    const found = state.ok ? batch.examine(state.value, reading) : state;
    // An error in reading names its own line.
    if (!found.ok)
      errors.push(`${isSingle || !config.ok ? '' : `${placeOf(readings, index)}: `}${withFlags(found.error.message)}`);
    if (batch.json) items.push(itemOf(reading, state, found));
    else if (found.ok && batch.describe) print(batch.describe(found.value));
    else if (!found.ok && !isSingle) print(errors[errors.length - 1]);
    // Lets a closed pipe, as after `head`, end the run.
    await setImmediate();
  }
  if (batch.json) print(JSON.stringify(items));
  if (!errors.length) return;
  throw new Error(isSingle ? errors[0] : `${errors.length} of ${readings.length} boards failed, first at ${errors[0]}`);
}
