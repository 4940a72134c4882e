import { BLOCK, CHAINED, GROWTH, HOLE, isPiece, KIND, layersOf, pieceOf } from './board/code';
import { buriedAt, byRow } from './board/layout';
import { writeBoard } from './board/write-board';
import type { Piece, Place } from './piece';
import { isState, type State } from './state';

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

/** The board, indexed by row and then column. */
export function cells(state: State): readonly (readonly Cell[])[] {
  if (!isState(state)) return [];
  const { level, codes, ids, tiles, flow } = state.inner;
  const { layout } = level;
  const { spawns, exits } = level.flows[flow];
  return byRow(layout, (cell) => {
    const code = codes[cell];
    const treasure = buriedAt(layout, tiles, cell);
    const teleporter = layout.teleporters.find(([entrance]) => entrance === cell);
    return {
      hole: code === HOLE,
      piece: isPiece(code) ? pieceOf(code, ids[cell]) : null,
      chained: (code & CHAINED) !== 0,
      block: (code & KIND) === BLOCK ? layersOf(code) : 0,
      growth: code === GROWTH,
      tiles: tiles[cell],
      treasure: treasure < 0 ? null : treasure,
      spawn: spawns.includes(cell),
      exit: exits.includes(cell),
      teleportTo: teleporter ? layout.places[teleporter[1]] : null,
    };
  });
}

/** A line a row, which `config.board` accepts. */
export const formatBoard = (state: State): string =>
  isState(state) ? writeBoard(state.inner.level.layout, state.inner) : '';
