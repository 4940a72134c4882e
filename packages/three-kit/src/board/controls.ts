import type { CellGrid, Place } from './cell-grid';
import type { PointerHandlers } from './track-pointer';

/** How a game turns fingers and keys into moves. */
export interface Controls extends Partial<PointerHandlers> {
  /** The board's cells. It is read afresh each time, so a getter can follow a board that changes its shape. */
  readonly grid: CellGrid;
  /** Enter or Space on a cell. A tap comes here too, unless there is a `press`. */
  tap(cell: Place): void;
  /** Shift with an arrow. Returns whether the piece went that way, so that the focus follows it. */
  push?(cell: Place, step: Place): boolean;
  /** The keyboard's focus has come to a cell, or has left the board. */
  focus?(cell: Place | undefined): void;
  /** Escape on the board. Takes back a first press that waits for a second, such as a selection. */
  dropChoice?(): void;
}
