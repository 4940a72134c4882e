import { cells, legalMoves, type OpenState, type Place, preview, unwrap } from '@puzzle/merge-core';
import { pieceOf } from '../theme';

/** Where to point a newcomer: a cell that merges, else one beside a building like the next, else the middle. */
export function easyCell(state: OpenState): Place | undefined {
  const board = cells(state);
  const middle = { row: (state.rows - 1) / 2, col: (state.cols - 1) / 2 };
  const isLikeNext = (row: number, col: number): boolean => {
    const cell = board[row]?.[col];
    return cell?.type === 'building' && pieceOf(cell) === state.queue[0];
  };
  const rated = legalMoves(state).flatMap((move) => {
    if (move.type !== 'place') return [];
    const { row, col } = move;
    const beside = [-1, 1].some((step) => isLikeNext(row + step, col) || isLikeNext(row, col + step));
    const merges = unwrap(preview(state, move)).merges.length;
    return [{ row, col, worth: 100 * merges + 10 * Number(beside) - Math.hypot(row - middle.row, col - middle.col) }];
  });
  return rated.sort((a, b) => b.worth - a.worth)[0];
}
