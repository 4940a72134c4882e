import { withoutState } from '@puzzle/engine';
import { EMPTY, rowsOf, WALL } from './lot';
import { isState, type State } from './state';
import type { Place, Vehicle } from './vehicle';
import { linesOf } from './write-board';

export type Cell =
  | { readonly type: 'empty' }
  | { readonly type: 'wall' }
  | { readonly type: 'vehicle'; readonly id: string; readonly hero: boolean };

function cellOf(sign: string, hero: string): Cell {
  if (sign === EMPTY) return { type: 'empty' };
  return sign === WALL ? { type: 'wall' } : { type: 'vehicle', id: sign, hero: sign === hero };
}

/** The board, indexed by row and then column. */
export const cells = (state: State): readonly (readonly Cell[])[] =>
  isState(state) ? rowsOf(state).map((row) => row.map((sign) => cellOf(sign, state.hero))) : withoutState(state, []);

/** Every vehicle, in the order of their names. */
export const vehicles = (state: State): readonly Vehicle[] =>
  isState(state) ? state.vehicles : withoutState(state, []);

/** Every wall, in reading order. */
export const walls = (state: State): readonly Place[] =>
  isState(state)
    ? state.walls.map((cell) => ({ row: Math.floor(cell / state.cols), col: cell % state.cols }))
    : withoutState(state, []);

/** A line a row, which `config.board` accepts. */
export const formatBoard = (state: State): string =>
  isState(state) ? linesOf(state).join('\n') : withoutState(state, '');
