import { fail, type GameRecord, type GameState, ok, type Result, type Rules, validate } from '@puzzle/engine';
import * as z from 'zod/mini';
import { recordSchema } from '../saves/record-schema';

/** A game as far as it has been played. */
export interface Played<Config, State, Move> {
  readonly record: GameRecord<Config, Move>;
  readonly state: State;
  /** The help that the player has had, such as `hint` or `undo`. */
  readonly aids: readonly string[];
  /** Set where undo goes back only one turn, and has just done so. */
  readonly undone?: boolean;
  /** Set on a daily that was begun after its day, and so adds to no streak. */
  readonly late?: boolean;
}

export const isUntouched = ({ record, aids }: Played<unknown, unknown, unknown>): boolean =>
  !record.moves.length && !aids.length;

const schema = z.object({
  record: recordSchema,
  snapshot: z.string(),
  aids: z.array(z.string()),
  undone: z.optional(z.boolean()),
  late: z.optional(z.boolean()),
});

export const packGame = <Config, State extends GameState, Move>(
  rules: Rules<Config, State, Move, unknown>,
  { record, state, aids, undone, late }: Played<Config, State, Move>,
): object => ({ record, snapshot: rules.serialize(state), aids, undone, late });

/** The record and the snapshot vouch for each other: damage to either shows as a difference. */
export function unpackGame<Config, State extends GameState, Move>(
  rules: Rules<Config, State, Move, unknown>,
  data: unknown,
): Result<Played<Config, State, Move>> {
  const saved = validate(schema, data, 'game', 'invalid-save');
  if (!saved.ok) return saved;
  const record = saved.value.record as GameRecord<Config, Move>;
  const replayed = rules.replay(record);
  if (!replayed.ok) return replayed;
  const snapshot = rules.deserialize(saved.value.snapshot);
  if (!snapshot.ok) return snapshot;
  const { aids, undone, late } = saved.value;
  return rules.serialize(replayed.value) === rules.serialize(snapshot.value)
    ? ok({ record, state: snapshot.value, aids, undone, late })
    : fail('invalid-save', 'game.record does not lead to game.snapshot');
}
