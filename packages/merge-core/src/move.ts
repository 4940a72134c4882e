import { fail, notAState, ok, type Result, type Step, validate, withoutState } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { Event } from './event';
import { place } from './place';
import { isState, placeOf, type State } from './state';

/** `place` builds the head of the queue. `joker` buys a building, which replaces the head of the queue. */
export type Move =
  | { readonly type: 'place'; readonly row: number; readonly col: number }
  | { readonly type: 'joker'; readonly tier: number };

const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), row: z.int(), col: z.int() }),
  z.strictObject({ type: z.literal('joker'), tier: z.int() }),
]);

/** Each empty cell, then each tier that the jokers can pay for. Empty once the game is over. */
export function legalMoves(state: State): readonly Move[] {
  if (!isState(state)) return withoutState(state, []);
  if (state.status !== 'playing') return [];
  const { size, jokerPrices } = state.settings;
  const moves: Move[] = [];
  for (const [cell, building] of state.lots.entries())
    if (!building) moves.push({ type: 'place', ...placeOf(cell, size) });
  for (const [index, price] of jokerPrices.entries())
    if (price <= state.jokers) moves.push({ type: 'joker', tier: index + 1 });
  return moves;
}

function buy(state: State, tier: number): Result<Step<State, Event>> {
  const price = state.settings.jokerPrices[tier - 1];
  if (price === undefined) return fail('illegal-move', `move.tier is ${tier}, which is not for sale`);
  const jokers = state.jokers - price;
  if (jokers < 0)
    return fail('too-few-jokers', `move.tier ${tier} costs ${price} in jokers, and there are ${state.jokers}`);
  const [replaced, ...rest] = state.queue;
  return ok({
    state: { ...state, jokers, queue: [tier, ...rest] },
    events: [{ type: 'bought', tier, replaced, price, jokers }],
  });
}

export function apply(state: State, move: Move): Result<Step<State, Event>> {
  if (!isState(state)) return notAState(state);
  const checked = validate(moveSchema, move, 'move', 'invalid-move');
  if (!checked.ok) return checked;
  if (state.status !== 'playing') return fail('game-over', 'the board is full');
  if (checked.value.type === 'joker') return buy(state, checked.value.tier);
  const { row, col } = checked.value;
  const { size } = state.settings;
  if (Math.min(row, col) < 0 || Math.max(row, col) >= size) {
    return fail('illegal-move', `row ${row}, column ${col} is off the ${size}×${size} board`);
  }
  if (state.lots[row * size + col]) return fail('illegal-move', `row ${row}, column ${col} already has a building`);
  return ok(place(state, row * size + col));
}
