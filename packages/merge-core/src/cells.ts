import { withoutState } from '@puzzle/engine';
import { type Building, isState, type State } from './state';

export type Cell = { readonly type: 'empty' } | ({ readonly type: 'building' } & Building);

/** The board, indexed by row and then column. */
export function cells(state: State): readonly (readonly Cell[])[] {
  if (!isState(state)) return withoutState(state, []);
  const { size } = state.settings;
  const all = state.lots.map((building): Cell => (building ? { type: 'building', ...building } : { type: 'empty' }));
  return Array.from({ length: size }, (_, row) => all.slice(row * size, (row + 1) * size));
}

/** A line a row, which `config.board` accepts. It has tiers alone, without the people that merges added. */
export const formatBoard = (state: State): string =>
  cells(state)
    .map((row) => row.map((cell) => (cell.type === 'empty' ? '.' : cell.tier)).join(' '))
    .join('\n');
