import { cells } from '@puzzle/match3-core';
import type { Cell, Direction, Piece, Place, State } from '../rules-types';

/** A piece as it is drawn. Its row and column are fractions while it moves. */
export interface DrawnPiece {
  piece: Piece;
  row: number;
  col: number;
  size: number;
  /** Toward the viewer, in cells. */
  lift: number;
  /** From -1 to 1: flattened along gravity, or stretched. */
  squash: number;
  /** From 0 to 1: how white-hot it is. */
  heat: number;
}

export type LiveCell = { -readonly [Field in keyof Cell]: Cell[Field] };

export const STEPS: Readonly<Record<Direction, Place>> = {
  down: { row: 1, col: 0 },
  up: { row: -1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

/** The board as far as its events have been played. It knows nothing of drawing. */
export class BoardState {
  cells: LiveCell[][] = [];
  gravity: Direction = 'down';
  /** By piece id. One that has left its cell stays until it has faded. */
  readonly drawnPieces = new Map<number, DrawnPiece>();

  reset(state: State): void {
    this.cells = cells(state).map((row) => row.map((cell) => ({ ...cell })));
    this.gravity = state.gravity;
    this.drawnPieces.clear();
    this.visit(({ piece }, place) => piece && this.enter(piece, place));
  }

  at({ row, col }: Place): LiveCell {
    return this.cells[row][col];
  }

  drawnAt(place: Place): DrawnPiece | undefined {
    const piece = this.cells[place.row]?.[place.col]?.piece;
    return piece ? this.drawnPieces.get(piece.id) : undefined;
  }

  enter(piece: Piece, { row, col }: Place, size = 1): DrawnPiece {
    const drawn = { piece, row, col, size, lift: 0, squash: 0, heat: 0 };
    this.drawnPieces.set(piece.id, drawn);
    return drawn;
  }

  /** Takes a piece off its cell. */
  lift(place: Place): DrawnPiece | undefined {
    const drawn = this.drawnAt(place);
    this.at(place).piece = null;
    return drawn;
  }

  visit(see: (cell: LiveCell, place: Place) => void): void {
    const { cells } = this;
    for (let row = 0; row < cells.length; row++)
      for (let col = 0; col < cells[row].length; col++) see(cells[row][col], { row, col });
  }
}
