import type { Place } from '../../rules-types';
import type { Board, Token } from './board-text';

export const SPECIAL_SIGNS = { row: '-', column: '|', cross: '+', bomb: '@', propeller: '%' } as const;

export const isGem = ({ base }: Token): boolean => /^[a-h.]$/.test(base);

export const isPiece = (token: Token): boolean => isGem(token) || /^[*IK]$/.test(token.base);

export const markOf = ({ marks }: Token, sign: string): string | undefined => marks.find((mark) => mark[0] === sign);

export const withoutMarks = (token: Token, signs: string): Token => ({
  ...token,
  marks: token.marks.filter((mark) => !signs.includes(mark[0])),
});

export const withMark = (token: Token, mark: string): Token => ({
  ...token,
  marks: [...withoutMarks(token, mark[0]).marks, mark],
});

export const tokenAt = (board: Board, { row, col }: Place): Token | undefined => board[row]?.[col];

export const mapBoard = (board: Board, change: (token: Token, at: Place) => Token): Board =>
  board.map((tokens, row) => tokens.map((token, col) => change(token, { row, col })));

/** The other cells keep their objects, which is how a repair tells what a brush has touched. */
export const changeCells = (board: Board, places: readonly Place[], change: (token: Token) => Token): Board =>
  mapBoard(board, (token, at) =>
    places.some(({ row, col }) => row === at.row && col === at.col) ? change(token) : token,
  );

export const placesWhere = (board: Board, test: (token: Token, at: Place) => unknown): Place[] =>
  board.flatMap((tokens, row) => tokens.flatMap((token, col) => (test(token, { row, col }) ? [{ row, col }] : [])));

/** A rectangle of cells from `at`, moved up or left as far as it takes to stay on the board. */
export function areaAt(board: Board, at: Place, rows: number, cols: number): Place[] {
  const [top, left] = [Math.min(at.row, board.length - rows), Math.min(at.col, board[0].length - cols)];
  return placesWhere(board, (_, { row, col }) => row >= top && row < top + rows && col >= left && col < left + cols);
}

/** The lowest number that follows none of these signs on the board. */
export function freeLabel(board: Board, signs: string): number {
  const used = new Set(
    board
      .flat()
      .flatMap(({ marks }) => marks.flatMap((mark) => (signs.includes(mark[0]) ? Number(mark.slice(1)) : []))),
  );
  let label = 1;
  while (used.has(label)) label++;
  return label;
}
