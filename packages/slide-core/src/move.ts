import { fail, notAState, ok, type Result, type Step, validate, withoutState } from '@puzzle/engine';
import * as z from 'zod/mini';
import { gridOf } from './lot';
import { findVehicle, rangeIn } from './slide-range';
import { isState, type State, stateOf } from './state';
import { type Place, shifted } from './vehicle';

export interface Move {
  /** A vehicle's name. */
  readonly piece: string;
  /** How many cells. Plus is right or down. */
  readonly by: number;
}

/** `from` and `to` are the vehicle's top or left cell. `won` follows the slide that wins, with the final count. */
export type Event =
  | { readonly type: 'slid'; readonly piece: string; readonly by: number; readonly from: Place; readonly to: Place }
  | { readonly type: 'won'; readonly piece: string; readonly moves: number };

const moveSchema = z.strictObject({ piece: z.string(), by: z.int() });

const placeOf = ({ row, col }: Place): Place => ({ row, col });

/** Every slide of every length. Empty once the game is won. */
export function legalMoves(state: State): readonly Move[] {
  if (!isState(state)) return withoutState(state, []);
  if (state.status !== 'playing') return [];
  const grid = gridOf(state);
  const moves: Move[] = [];
  for (const vehicle of state.vehicles) {
    const { min, max } = rangeIn(grid, state, vehicle);
    for (let by = min; by <= max; by++) if (by !== 0) moves.push({ piece: vehicle.id, by });
  }
  return moves;
}

export function apply(state: State, move: Move): Result<Step<State, Event>> {
  if (!isState(state)) return notAState(state);
  const checked = validate(moveSchema, move, 'move', 'invalid-move');
  if (!checked.ok) return checked;
  if (state.status !== 'playing') return fail('game-over', 'the game is already won');
  const { piece, by } = checked.value;
  const found = findVehicle(state, piece);
  if (!found.ok) return found;
  if (by === 0) return fail('illegal-move', 'move.by must not be 0');
  const { min, max } = rangeIn(gridOf(state), state, found.value);
  if (by < min || by > max) {
    return fail('illegal-move', `move.by is ${by}, but vehicle ${piece} can slide only from ${min} to ${max}`);
  }

  const moved = shifted(found.value, by);
  const vehicles = state.vehicles.map((vehicle) => (vehicle.id === piece ? moved : vehicle));
  const next = stateOf({ ...state, vehicles }, state.version, state.moves + (piece === state.lastPiece ? 0 : 1), piece);
  const events: Event[] = [{ type: 'slid', piece, by, from: placeOf(found.value), to: placeOf(moved) }];
  if (next.status === 'won') events.push({ type: 'won', piece, moves: next.moves });
  return ok({ state: next, events });
}
