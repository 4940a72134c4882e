import { withoutState } from '@puzzle/engine';
import { EMPTY, rowsOf, WALL } from './lot';
import { isState, type State } from './state';
import type { Vehicle } from './vehicle';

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
  isState(state)
    ? rowsOf(state).map((row) => [...row].map((sign) => cellOf(sign, state.hero)))
    : withoutState(state, []);

/** Every vehicle, in the order of their letters. */
export const vehicles = (state: State): readonly Vehicle[] =>
  isState(state) ? state.vehicles : withoutState(state, []);

/** A line a row, which `config.board` accepts. */
export const formatBoard = (state: State): string =>
  isState(state) ? rowsOf(state).join('\n') : withoutState(state, '');
