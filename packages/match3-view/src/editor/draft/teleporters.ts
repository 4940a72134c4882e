import type { Place } from '../../rules-types';
import { changeCells, freeLabel, markOf, placesWhere, withMark, withoutMarks } from './board';
import { type Board, readToken } from './board-text';
import { type Brush, filled } from './brush';

const isEnd = (mark: string): boolean => mark[0] === '>' || mark[0] === '<';

const twinOf = (mark: string): string => (mark[0] === '>' ? '<' : '>') + mark.slice(1);

/** The marks of the ends that a teleporter still lacks. */
function missingEnds(board: Board): string[] {
  const ends = board.flat().flatMap(({ marks }) => marks.filter(isEnd));
  return ends.map(twinOf).filter((twin) => !ends.includes(twin));
}

export const teleporterEnds = (board: Board): Place[] => placesWhere(board, ({ marks }) => marks.some(isEnd));

export function unpairedEnds(board: Board): Place[] {
  const missing = missingEnds(board);
  return placesWhere(board, ({ marks }) => marks.some((mark) => isEnd(mark) && missing.includes(twinOf(mark))));
}

/** One tap places an entrance, and the next its outlet. */
export const teleporterBrush: Brush = {
  sample: readToken('_>'),
  stamp: [1, 1],
  isOn: ({ marks }) => marks.some(isEnd),
  paint(board, at): Board {
    const [mark = `>${freeLabel(board, '<>')}`] = missingEnds(board);
    // The rules let no outlet be a place where new pieces come in.
    return changeCells(board, [at], (token) => withMark(withoutMarks(filled(token), mark[0] === '<' ? 'S' : ''), mark));
  },
  remove(board, { row, col }): Board {
    const pair = [markOf(board[row][col], '>'), markOf(board[row][col], '<')].flatMap((mark) =>
      mark ? [mark, twinOf(mark)] : [],
    );
    const ends = placesWhere(board, ({ marks }) => marks.some((mark) => pair.includes(mark)));
    return changeCells(board, ends, ({ base, marks }) => ({
      base,
      marks: marks.filter((each) => !pair.includes(each)),
    }));
  },
};
