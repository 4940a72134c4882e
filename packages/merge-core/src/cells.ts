import { withoutState } from '@puzzle/engine';
import { cellOf, type OpenCell } from './cell';
import { tokenOf } from './config/parse-board';
import { isState, kindsOf, type OpenState } from './state';

const inRows = <T>(all: readonly T[], { rows, cols }: OpenState): T[][] =>
  Array.from({ length: rows }, (_, row) => all.slice(row * cols, (row + 1) * cols));

export const cells = (state: OpenState): readonly (readonly OpenCell[])[] =>
  isState(state) ? inRows(state.lots.map(cellOf), state) : withoutState(state, []);

/** A line a row, which `config.board` accepts. It has tiers alone, without the people that merges added. */
export function formatBoard(state: OpenState): string {
  if (!isState(state)) return withoutState(state, '');
  return inRows(kindsOf(state).map(tokenOf), state)
    .map((row) => row.join(' '))
    .join('\n');
}
