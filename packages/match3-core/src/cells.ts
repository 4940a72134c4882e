import { withoutState } from '@puzzle/engine';
import { describeCell } from './board/describe-cell';
import { byRow } from './board/layout';
import { writeBoard } from './board/write-board';
import type { OpenCell } from './cell';
import { rosterOf } from './config/level';
import { isState, type OpenState } from './state';

/** The board, indexed by row and then column. */
export function cells(state: OpenState): readonly (readonly OpenCell[])[] {
  if (!isState(state)) return withoutState(state, []);
  const { inner } = state;
  const { level, ids, flow } = inner;
  return byRow(level.layout, (cell) => describeCell(level, inner, level.flows[flow], cell, ids[cell]));
}

/** A line a row, which `config.board` accepts. */
export function formatBoard(state: OpenState): string {
  if (!isState(state)) return withoutState(state, '');
  const { level } = state.inner;
  return writeBoard(level.layout, state.inner, rosterOf(level));
}
