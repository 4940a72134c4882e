import type { Place } from '../../rules-types';
import { areaAt, changeCells, freeLabel, markOf, placesWhere, tokenAt, withMark, withoutMarks } from './board';
import { type Board, readToken, type Token } from './board-text';
import { type Brush, filled } from './brush';

const withoutTreasure = (token: Token): Token => withoutMarks(token, '$');

/** The cells of each treasure. One with no label has a single cell. */
export function treasuresOf(board: Board): Place[][] {
  const groups = new Map<string, Place[]>();
  for (const at of placesWhere(board, (token) => markOf(token, '$'))) {
    const mark = markOf(board[at.row][at.col], '$');
    const key = mark === '$' ? `${at.row} ${at.col}` : String(mark);
    groups.set(key, [...(groups.get(key) ?? []), at]);
  }
  return [...groups.values()];
}

/** Buries a treasure of that size, under a tile wherever there is none yet. */
export const treasureBrush = (rows: number, cols: number): Brush => ({
  sample: readToken('_$'),
  stamp: [rows, cols],
  isOn: (token) => markOf(token, '$') !== undefined,
  paint(board, at): Board {
    const mark = `$${freeLabel(board, '$')}`;
    return changeCells(board, areaAt(board, at, rows, cols), (token) =>
      withMark(withMark(filled(token), markOf(token, '=') ?? '='), mark),
    );
  },
  remove: (board, at) => changeCells(board, [at], withoutTreasure),
});

/** Takes off the rest of any treasure that an edit has cut into or uncovered. */
export function repairTreasures(before: Board, after: Board): Board {
  const leftovers = treasuresOf(before).flatMap((cells) => {
    const mark = markOf(tokenAt(before, cells[0]) as Token, '$') as string;
    const left = cells.filter((at) => tokenAt(after, at)?.marks.includes(mark));
    const isBuried = left.some(({ row, col }) => markOf(after[row][col], '='));
    return left.length === cells.length && isBuried ? [] : left;
  });
  return changeCells(after, leftovers, withoutTreasure);
}
