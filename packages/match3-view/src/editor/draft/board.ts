import type { Place } from '../../rules-types';

/** One cell of board text, in parts: `a-&==` has the base `a` and the marks `-`, `&` and `==`. */
export interface Token {
  readonly base: string;
  readonly marks: readonly string[];
}

export type Board = readonly (readonly Token[])[];

/** The smallest board that the rules allow, and the largest that a phone can show. */
export const SIZES = { rows: [4, 9], cols: [4, 8] } as const;

export const SPECIAL_SIGNS = { row: '-', column: '|', cross: '+', bomb: '@', propeller: '%' } as const;

/** Layers of tile, a sign with its label or a mechanic's text, or any other character. */
const PARTS = /=+|[$<>]\d*|[^a-z\d.*_|+@%SE-][a-z\d]*|./gsu;

export function readToken(text: string): Token {
  const [base = '.', ...parts] = text.match(PARTS) ?? [];
  const tiles = parts.filter((part) => part[0] === '=').join('');
  const marks = parts.filter((part) => part[0] !== '=');
  return { base, marks: tiles ? [...marks, tiles] : marks };
}

/** Marks are written in one order, so that painting a cell again changes nothing. */
const ORDER = '-|+@%!&~=$SE><';

const writeToken = ({ base, marks }: Token): string =>
  base + marks.toSorted((a, b) => ORDER.indexOf(a[0]) - ORDER.indexOf(b[0])).join('');

export const readBoard = (rows: readonly string[]): Board => rows.map((row) => row.trim().split(/\s+/).map(readToken));

/** In columns, so that an exported pack is easy to read. */
export function writeBoard(board: Board): string[] {
  const texts = board.map((row) => row.map(writeToken));
  const widths = texts[0].map((_, col) => Math.max(...texts.map((row) => row[col].length)));
  return texts.map((row) =>
    row
      .map((text, col) => text.padEnd(widths[col]))
      .join(' ')
      .trimEnd(),
  );
}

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
