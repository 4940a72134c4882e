import type { Place } from '../../rules-types';
import { changeCells, markOf, placesWhere, tokenAt, withMark } from '../draft/board';
import type { Board } from '../draft/board-text';
import { type Brush, filled, markBrush } from '../draft/brush';
import type { Painter } from './painter';

const STEPS: Record<string, Place> = {
  '~l': { row: 0, col: -1 },
  '~u': { row: -1, col: 0 },
  '~d': { row: 1, col: 0 },
  '~r': { row: 0, col: 1 },
};

const markBetween = (from: Place, to: Place): string | undefined =>
  Object.keys(STEPS).find((mark) => from.row + STEPS[mark].row === to.row && from.col + STEPS[mark].col === to.col);

/** A tap lays a belt that runs the brush's way, and a drag one that follows the finger. */
const brush = (tapped: string): Brush => ({
  ...markBrush(tapped, filled, '_'),
  followsDrag: true,
  paint(board, at, from): Board {
    const dragged = from && markBetween(from, at);
    // A drag that runs into a belt joins it, which is how a loop is closed.
    const places = dragged ? [from, ...(markOf(board[at.row][at.col], '~') ? [] : [at])] : [at];
    return changeCells(board, places, (token) => withMark(filled(token), dragged ?? tapped));
  },
});

const feedersOf = (board: Board, { row, col }: Place): number =>
  Object.entries(STEPS).filter(([mark, step]) =>
    tokenAt(board, { row: row - step.row, col: col - step.col })?.marks.includes(mark),
  ).length;

export const conveyor: Painter = {
  name: 'conveyor',
  sign: '~',
  isGoal: false,
  brushes: () => ['~r', '~d', '~l', '~u'].map(brush),
  clashes: (board) => placesWhere(board, (token, at) => markOf(token, '~') && feedersOf(board, at) > 1),
};
