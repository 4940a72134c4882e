import { ok, type Result } from '@puzzle/engine';
import type { Place } from './cell';
import type { OpenEvent, OpenSite, Site } from './event';
import { apply, type OpenMove } from './move';
import { chainOf, EMPTY, type Kind, kindOf, RUBBLE, tierOf } from './piece';
import { kindsOf, type OpenState } from './state';

/** What a move would do. It tells nothing of the next deal. */
export interface Preview {
  /** For each link of the chain, the buildings now on the board that would merge. */
  readonly merges: readonly (readonly Site[])[];
  /** The tier that would stand on the cell at the end, or that a joker would buy. */
  readonly tier: number;
  /** The rise in population. */
  readonly gain: number;
  /** The change in jokers. */
  readonly jokers: number;
  readonly ends: boolean;
}

/** It tells nothing of where wanderers will step. `tier` is 0 for no building, and a field that would be empty is left out. */
export interface OpenPreview extends Preview {
  readonly merges: readonly (readonly OpenSite[])[];
  /** The chain that `tier` is of. */
  readonly chain?: string;
  /** The wildcard would turn to rubble. */
  readonly crumbles?: true;
  /** The cells that a remover or a merge would clear. */
  readonly removed?: readonly Place[];
  /** The cells of the wanderers that would be trapped. */
  readonly trapped?: readonly Place[];
  readonly wins?: true;
}

const placesOf = (events: readonly OpenEvent[], type: 'removed' | 'trapped'): Place[] =>
  events.flatMap((event) => (event.type === type ? { row: event.row, col: event.col } : []));

/** What the move leaves on its cell, or puts in the hand. */
function resultOf(state: OpenState, move: OpenMove, next: OpenState): Kind {
  if (move.type === 'place') return kindsOf(next)[move.row * state.cols + move.col];
  const isSeen = move.type !== 'store' || state.stored[move.slot ?? 0] || state.queue.length > 1;
  return isSeen ? kindOf(next.queue[0]) : EMPTY;
}

export function preview(state: OpenState, move: OpenMove): Result<OpenPreview> {
  const step = apply(state, move);
  if (!step.ok) return step;
  const { state: next, events } = step.value;
  const kind = resultOf(state, move, next);
  const [chain, removed, trapped] = [chainOf(kind), placesOf(events, 'removed'), placesOf(events, 'trapped')];
  const isStanding = ({ id }: OpenSite): boolean => id < state.nextId;
  return ok({
    merges: events.flatMap((event) => (event.type === 'merged' ? [event.from.filter(isStanding)] : [])),
    tier: kind > 0 ? tierOf(kind) : 0,
    gain: next.score - state.score,
    jokers: next.jokers - state.jokers,
    ends: next.status !== 'playing',
    ...(chain && { chain }),
    ...(kind === RUBBLE && { crumbles: true }),
    ...(removed.length > 0 && { removed }),
    ...(trapped.length > 0 && { trapped }),
    ...(next.status === 'won' && { wins: true }),
  });
}
