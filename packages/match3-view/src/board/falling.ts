import { keyOf } from '../picture/pen';
import type { Fall, Place, Waypoint } from '../rules-types';

/** One step of a fall. Time is measured in the cells that a free fall would have covered. */
export interface Leg {
  readonly from: Place;
  readonly to: Waypoint;
  readonly start: number;
  readonly end: number;
  /** A new piece coming onto the board. */
  readonly entering: boolean;
}

/** In cells and milliseconds. */
const ACCELERATION = 75e-6;
const TOP_SPEED = 0.019;
const RUN_UP_MS = TOP_SPEED / ACCELERATION;
const RUN_UP_CELLS = (TOP_SPEED * RUN_UP_MS) / 2;

export const cellsFallenIn = (ms: number): number =>
  ms < RUN_UP_MS ? (ACCELERATION * ms * ms) / 2 : RUN_UP_CELLS + (ms - RUN_UP_MS) * TOP_SPEED;

export const msToFall = (cells: number): number =>
  cells < RUN_UP_CELLS ? Math.sqrt((2 * cells) / ACCELERATION) : RUN_UP_MS + (cells - RUN_UP_CELLS) / TOP_SPEED;

/** Times every step of every fall so that a piece waits for the one ahead of it. `down` is gravity's step. */
export function scheduleFalls(falls: readonly Fall[], down: Place): Leg[][] {
  const freeFrom = new Map<string, number>();
  return falls.map(({ path, spawned }) => {
    const stops = spawned ? [{ row: path[0].row - down.row, col: path[0].col - down.col }, ...path] : path;
    let end = 0;
    return stops.slice(1).map((to: Waypoint, index) => {
      const from = stops[index];
      const entering = !!spawned && index === 0;
      const length =
        to.teleported && !entering ? 1 : Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
      end = Math.max(end + length, freeFrom.get(keyOf(to)) ?? 0);
      if (!entering) freeFrom.set(keyOf(from), end - length + 1);
      return { from, to, start: end - length, end, entering };
    });
  });
}

/** Where a falling piece is at a time, and how much of it shows. */
export function alongFall(legs: readonly Leg[], time: number, down: Place): Place & { size: number } {
  const { from, to, start, end, entering } = legs.find((leg) => time < leg.end) ?? legs[legs.length - 1];
  const share = Math.min(1, Math.max(0, (time - start) / (end - start)));
  if (to.teleported && !entering) {
    const [base, past] = share < 0.5 ? [from, share] : [to, share - 1];
    return { row: base.row + down.row * past, col: base.col + down.col * past, size: Math.abs(2 * share - 1) };
  }
  const size = entering ? Math.max(0, 1.6 * share - 0.6) : 1;
  return {
    row: to.row + (from.row - to.row) * (1 - share),
    col: to.col + (from.col - to.col) * (1 - share),
    size: share === 1 ? 1 : size,
  };
}
