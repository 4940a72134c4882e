import { fail, notAState, ok, type Result, type Step, validate, withoutState } from '@puzzle/engine';
import * as z from 'zod/mini';
import { kindOn, type Place, placeOf } from './cell';
import { tablesOf } from './config/tables';
import type { OpenEvent } from './event';
import { kindOf, type Piece } from './piece';
import { type Ending, isState, type OpenState } from './state';
import { buy, store } from './turn/change-hand';
import { place } from './turn/place';
import { canTake } from './turn/resolve';

/** `place` builds the head of the queue. `joker` buys a building, which replaces the head of the queue. */
export type Move =
  | { readonly type: 'place'; readonly row: number; readonly col: number }
  | { readonly type: 'joker'; readonly tier: number };

/** `store` swaps the piece in hand with that of a slot, the first by default. `buy` is `joker` for other pieces. */
export type OpenMove =
  | Move
  | { readonly type: 'store'; readonly slot?: number }
  | { readonly type: 'buy'; readonly piece: Exclude<Piece, number> };

const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), row: z.int(), col: z.int() }),
  z.strictObject({ type: z.literal('joker'), tier: z.int() }),
  z.strictObject({ type: z.literal('store'), slot: z.optional(z.int()) }),
  z.strictObject({ type: z.literal('buy'), piece: z.string().check(z.maxLength(20)) }),
]) as z.ZodMiniType<OpenMove>;

const ENDINGS: Record<Ending, string> = {
  'board-full': 'the board is full',
  'goals-met': 'the game is won',
  'out-of-moves': 'no moves are left',
};

const IN_THE_WAY = { blocked: 'is blocked', rubble: 'has rubble', wanderer: 'has a wanderer' };

export const purchaseOf = (piece: Piece): OpenMove =>
  typeof piece === 'number' ? { type: 'joker', tier: piece } : { type: 'buy', piece };

export const storeIn = (slot: number): OpenMove => (slot ? { type: 'store', slot } : { type: 'store' });

export function legalMoves(state: OpenState): readonly OpenMove[] {
  if (!isState(state)) return withoutState(state, []);
  if (state.status !== 'playing') return [];
  const held = kindOf(state.queue[0]);
  const moves: OpenMove[] = [];
  for (const [cell, lot] of state.lots.entries())
    if (canTake(kindOn(lot), held)) moves.push({ type: 'place', ...placeOf(cell, state.cols) });
  for (const [piece, price] of tablesOf(state.settings).prices)
    if (price <= state.jokers) moves.push(purchaseOf(piece));
  for (const slot of state.stored.keys()) moves.push(storeIn(slot));
  return moves;
}

function placeAt(state: OpenState, { row, col }: Place): Result<Step<OpenState, OpenEvent>> {
  const { rows, cols } = state;
  if (row < 0 || col < 0 || row >= rows || col >= cols)
    return fail('illegal-move', `row ${row}, column ${col} is off the ${rows}×${cols} board`);
  const lot = state.lots[row * cols + col];
  if (lot && !canTake(kindOn(lot), kindOf(state.queue[0])))
    return fail(
      'illegal-move',
      `row ${row}, column ${col} ${lot.type ? IN_THE_WAY[lot.type] : 'already has a building'}`,
    );
  return ok(place(state, row * cols + col));
}

/** Nearly every move is one of these, and the schema would cost more than playing it. */
const isPlacement = (move: OpenMove): boolean =>
  move?.type === 'place' &&
  Number.isSafeInteger(move.row) &&
  Number.isSafeInteger(move.col) &&
  Object.keys(move).length === 3;

export function apply(state: OpenState, move: OpenMove): Result<Step<OpenState, OpenEvent>> {
  if (!isState(state)) return notAState(state);
  if (!isPlacement(move)) {
    const checked = validate(moveSchema, move, 'move', 'invalid-move');
    if (!checked.ok) return checked;
  }
  if (state.ending) return fail('game-over', ENDINGS[state.ending]);
  if (move.type === 'place') return placeAt(state, move);
  if (move.type === 'store') return store(state, move.slot ?? 0);
  return buy(state, move.type === 'joker' ? move.tier : move.piece);
}
