import { apply, formatBoard, type Move, type Result, type State, solve, unwrap } from '@puzzle/slide-core';

/** Enough for any 6×6 board, in memory that a phone can spare. */
const MAX_STATES = 2_000_000;

export const shortestRoute = (state: State, maxStates = MAX_STATES): Result<readonly Move[]> =>
  solve(state, { maxStates });

export const anyRoute = (state: State): Result<readonly Move[]> =>
  solve(state, { maxStates: MAX_STATES, optimal: false });

/** Finds the shortest way to win, or else some way. */
export class Routes {
  /** What is left of the last unproved route, from each position on it. Hints from fresh searches could go in circles. */
  private readonly rest = new Map<string, readonly Move[]>();

  constructor(private readonly maxStates = MAX_STATES) {}

  from(state: State): Result<readonly Move[]> {
    const known = this.rest.get(formatBoard(state));
    if (known) return { ok: true, value: known };
    const shortest = shortestRoute(state, this.maxStates);
    if (shortest.ok || shortest.error.code !== 'state-limit') return shortest;
    const route = anyRoute(state);
    if (route.ok) this.remember(state, route.value);
    return route;
  }

  private remember(start: State, moves: readonly Move[]): void {
    this.rest.clear();
    let state = start;
    for (const [index, move] of moves.entries()) {
      this.rest.set(formatBoard(state), moves.slice(index));
      state = unwrap(apply(state, move)).state;
    }
  }
}
