import { ok, type Result } from '@puzzle/engine';
import type { Site } from './event';
import { apply, type Move } from './move';
import type { State } from './state';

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

/** Fails as `apply` would. */
export function preview(state: State, move: Move): Result<Preview> {
  const step = apply(state, move);
  if (!step.ok) return step;
  const { state: next, events } = step.value;
  const merges = events.flatMap((event) => (event.type === 'merged' ? [event.from.slice(1)] : []));
  return ok({
    merges,
    tier: move.type === 'joker' ? move.tier : state.queue[0] + merges.length,
    gain: next.score - state.score,
    jokers: next.jokers - state.jokers,
    ends: next.status !== 'playing',
  });
}
