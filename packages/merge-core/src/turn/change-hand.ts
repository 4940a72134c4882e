import { fail, ok, type Result, type Step } from '@puzzle/engine';
import { tablesOf } from '../config/tables';
import type { OpenEvent } from '../event';
import type { Piece } from '../piece';
import type { OpenState } from '../state';
import { advanceQueue } from './deal';
import { endTurn } from './end-turn';

/** Replaces the piece in hand with one that jokers pay for. */
export function buy(state: OpenState, piece: Piece): Result<Step<OpenState, OpenEvent>> {
  const price = tablesOf(state.settings).prices.get(piece);
  const field = typeof piece === 'number' ? 'move.tier' : 'move.piece';
  if (price === undefined) return fail('illegal-move', `${field} is ${piece}, which is not for sale`);
  const jokers = state.jokers - price;
  if (jokers < 0)
    return fail('too-few-jokers', `${field} ${piece} costs ${price} in jokers, and there are ${state.jokers}`);
  const bought = { type: 'bought', tier: piece, replaced: state.queue[0], price, jokers } as const;
  return ok(endTurn(state, { ...state, jokers, queue: state.queue.with(0, piece) }, [bought]));
}

/** Swaps the piece in hand with the stored one. An empty slot takes the piece, and the queue moves up. */
export function store(state: OpenState, slot: number): Result<Step<OpenState, OpenEvent>> {
  const [piece, taken] = [state.queue[0], state.stored[slot]];
  if (!state.stored.length) return fail('illegal-move', 'this game has no storage: config.storage gives it some');
  if (taken === undefined) return fail('illegal-move', `move.slot must be from 0 to ${state.stored.length - 1}`);
  const { queue, random } = taken ? { queue: state.queue.with(0, taken), random: state.random } : advanceQueue(state);
  const events: OpenEvent[] = [{ type: 'stored', slot, piece, taken }];
  if (!taken) events.push({ type: 'dealt', tier: queue[queue.length - 1], queue });
  return ok(endTurn(state, { ...state, queue, random, stored: state.stored.with(slot, piece) }, events));
}
