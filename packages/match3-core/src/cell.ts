import type { MechanicStates, OpenPiece, Piece, Place } from './piece';

/** A position of the board. At most one of `hole`, `piece`, `block` and `growth` is set. */
export interface Cell {
  readonly hole: boolean;
  readonly piece: Piece | null;
  readonly chained: boolean;
  /** Layers, from 0 to 3. */
  readonly block: number;
  readonly growth: boolean;
  /** Layers under the cell, from 0 to 3. */
  readonly tiles: number;
  /** The number of the treasure that is still buried here. */
  readonly treasure: number | null;
  /** Under the present gravity, whether pieces come in here, and whether items leave. */
  readonly spawn: boolean;
  readonly exit: boolean;
  /** The outlet, where this is a teleporter's entrance. */
  readonly teleportTo: Place | null;
}

export interface OpenCell<States = MechanicStates> extends Omit<Cell, 'piece'> {
  readonly piece: OpenPiece<States> | null;
  /** The plug-ins that stay on this cell. It is absent if there are none. */
  readonly mechanics?: Partial<States>;
}
