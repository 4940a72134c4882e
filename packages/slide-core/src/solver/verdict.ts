import type { Move } from '../move';

/** Why a search has no solution to give. */
export type NoSolution = 'unsolvable' | 'over-limit';

export type Verdict = Move[] | NoSolution;

/** The slides that clear the hero's way, from the starting position with the index `start`. */
export interface Route {
  readonly start: number;
  readonly moves: readonly Move[];
}
