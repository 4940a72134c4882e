// Reading and writing a board. A shared link needs this before it is playable, and none of the editing in `board.ts`.

/** One cell of board text, in parts: `a-&==` has the base `a` and the marks `-`, `&` and `==`. */
export interface Token {
  readonly base: string;
  readonly marks: readonly string[];
}

export type Board = readonly (readonly Token[])[];

/** The smallest board that the rules allow, and the largest that a phone can show. */
export const SIZES = { rows: [4, 9], cols: [4, 8] } as const;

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
