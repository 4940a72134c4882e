import { fail, ok, type Result, readSave, withoutState } from '@puzzle/engine';
import * as z from 'zod/mini';
import { parseLot } from './parse-lot';
import { RULES, VERSION } from './stamp';
import { isState, type State, stateOf } from './state';
import { configOf } from './write-board';

const saveSchema = z.object({
  board: z.string(),
  hero: z.optional(z.string()),
  moves: z.int().check(z.minimum(0)),
  lastPiece: z.nullable(z.string()),
});

/** Versioned JSON, which `deserialize` reads. */
export function serialize(state: State): string {
  if (!isState(state)) return withoutState(state, '');
  const { rules, version, moves, lastPiece } = state;
  return JSON.stringify({ rules, version, ...configOf(state), moves, lastPiece });
}

export function deserialize(text: string): Result<State> {
  const save = readSave({ RULES, VERSION }, saveSchema, text);
  if (!save.ok) return save;
  const { version, board, hero, moves, lastPiece } = save.value;
  const lot = parseLot(board, { hero });
  if (!lot.ok) return fail('invalid-save', `save.board: ${lot.error.message}`);
  const agrees = moves === 0 ? lastPiece === null : lot.value.vehicles.some(({ id }) => id === lastPiece);
  if (agrees) return ok(stateOf(lot.value, version, moves, lastPiece));
  return fail('invalid-save', 'save.lastPiece must be a vehicle on the board, or null before the first move');
}
