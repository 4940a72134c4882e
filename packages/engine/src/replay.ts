import * as z from 'zod/mini';
import { fail, ok, type Result } from './result';
import type { GameRecord, GameState, Rules } from './rules';
import { checkStamp } from './save';
import { validate } from './validate';

const recordSchema = z.object({ config: z.unknown(), seed: z.number(), moves: z.array(z.unknown()) });

/**
 * Plays a record from its start, by the version of the rules that it names.
 * An illegal move keeps its error code, and the message says which move it was.
 */
export function replayWith<Config, State extends GameState, Move, Event>(
  rules: Pick<Rules<Config, State, Move, Event>, 'RULES' | 'VERSION' | 'create' | 'apply'>,
  record: GameRecord<Config, Move>,
): Result<State> {
  const version = checkStamp(rules, record, 'record', 'invalid-record');
  if (!version.ok) return version;
  const shape = validate(recordSchema, record, 'record', 'invalid-record');
  if (!shape.ok) return shape;
  const start = rules.create(record.config, record.seed, version.value);
  if (!start.ok) return start;
  let state = start.value;
  for (const [index, move] of record.moves.entries()) {
    const step = rules.apply(state, move);
    if (!step.ok) return fail(step.error.code, `record.moves[${index}]: ${step.error.message}`);
    state = step.value.state;
  }
  return ok(state);
}
