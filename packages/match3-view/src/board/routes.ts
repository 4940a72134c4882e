import type { Move, Place } from '../rules-types';

/** Where a piece is when it has gone a share of its way, how large, and how far toward the viewer. */
export type Route = (share: number) => Place & { readonly size?: number; readonly lift?: number };

export const between = (from: Place, to: Place, share: number): Place => ({
  row: from.row + (to.row - from.row) * share,
  col: from.col + (to.col - from.col) * share,
});

/** Halfway along, it is `rise` toward the viewer, and `bend` of its length to its own left. */
export const arc =
  ({ from, to }: Move, rise = 0, bend = 0): Route =>
  (share) => {
    const { row, col } = between(from, to, share);
    const hump = 4 * share * (1 - share);
    return {
      row: row - (to.col - from.col) * bend * hump,
      col: col + (to.row - from.row) * bend * hump,
      lift: rise * hump,
    };
  };
