import { type Cell, cells, type Direction, type Piece, type Place, type State } from '@puzzle/match3-core';

/** A piece as it is drawn. Its row and column are fractions while it moves. */
export interface Actor {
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
export class Tableau {
  cells: LiveCell[][] = [];
  gravity: Direction = 'down';
  /** By piece id. One that has left its cell stays until it has faded. */
  readonly actors = new Map<number, Actor>();

  reset(state: State): void {
    this.cells = cells(state).map((row) => row.map((cell) => ({ ...cell })));
    this.gravity = state.gravity;
    this.actors.clear();
    this.visit(({ piece }, place) => piece && this.enter(piece, place));
  }

  at({ row, col }: Place): LiveCell {
    return this.cells[row][col];
  }

  actorAt(place: Place): Actor | undefined {
    const piece = this.cells[place.row]?.[place.col]?.piece;
    return piece ? this.actors.get(piece.id) : undefined;
  }

  enter(piece: Piece, { row, col }: Place, size = 1): Actor {
    const actor = { piece, row, col, size, lift: 0, squash: 0, heat: 0 };
    this.actors.set(piece.id, actor);
    return actor;
  }

  /** Takes a piece off its cell. */
  lift(place: Place): Actor | undefined {
    const actor = this.actorAt(place);
    this.at(place).piece = null;
    return actor;
  }

  visit(see: (cell: LiveCell, place: Place) => void): void {
    for (const [row, line] of this.cells.entries()) for (const [col, cell] of line.entries()) see(cell, { row, col });
  }
}
