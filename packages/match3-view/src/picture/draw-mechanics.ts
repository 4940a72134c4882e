import type { BoardState } from '../board/board-state';
import type { MechanicView, Shown } from '../mechanics/mechanic-view';
import type { Pen } from './pen';

/** A fixture on a tile is this much smaller, so that every tile that a goal counts is in view. */
const ON_TILE = 0.8;

/** Has each plug-in draw itself, on the cells and the pieces where it is. */
export function drawMechanics(pen: Pen, boardState: BoardState, mechanics: readonly MechanicView[]): void {
  if (!boardState.config.mechanics?.length) return;
  for (const view of mechanics) {
    const { name, layer } = view.rules;
    const all: Shown<unknown>[] = [];
    boardState.visit(({ mechanics, tiles }, place) => {
      const state = mechanics?.[name];
      if (state) all.push({ ...place, state, size: tiles && layer === 'fixture' ? ON_TILE : 1, lift: 0 });
    });
    for (const { piece, row, col, size, lift } of boardState.drawnPieces.values()) {
      const state = piece.mechanics?.[name];
      if (state && size > 0) all.push({ row, col, state, size, lift });
    }
    view.draw(pen, all);
  }
}
