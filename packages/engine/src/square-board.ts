import { insideMargin, splitCells } from './board-text';

export const isSquare = (rows: readonly ArrayLike<string>[]): boolean =>
  rows.every((row) => row.length === rows.length);

const joinCells = (row: readonly string[]): string => row.map((cell) => cell || '.').join('');

/** Where `size` lines start that take in every filled line, or -1 unless there is just one such place. */
function onlyStart(filled: readonly boolean[], size: number): number {
  const start = Math.max(0, filled.lastIndexOf(true) + 1 - size);
  return start === Math.min(Math.max(0, filled.indexOf(true)), filled.length - size) ? start : -1;
}

/** The largest square in rows of one length, if dropping blank edges can give only one. */
function cropToSquare(rows: readonly string[][]): string[][] | undefined {
  const width = rows[0]?.length ?? 0;
  const size = Math.min(width, rows.length);
  const top = onlyStart(
    rows.map((row) => row.some(Boolean)),
    size,
  );
  const left = onlyStart(
    Array.from({ length: width }, (_, col) => rows.some((row) => row[col])),
    size,
  );
  if (top < 0 || left < 0 || rows.some((row) => row.length !== width)) return undefined;
  return rows.slice(top, top + size).map((row) => row.slice(left, left + size));
}

/**
 * The rows of a square board that has a character for each cell, spelt as for `splitBoard`. Blank edges are cells as
 * far as the square needs them, but a board that writes every `empty` cell has only a margin. The caller must check
 * the shape, since rows that make no square come back as they are.
 */
export function splitSquare(text: string, empty: RegExp): string[] {
  const rows = splitCells(text);
  // A spreadsheet has one character in each cell, so the blanks round longer runs are only layout.
  if (rows.some((row) => row.some((cell) => cell.length > 1))) {
    return rows
      .map((row) => joinCells(row.slice(row.findIndex(Boolean), row.findLastIndex(Boolean) + 1)))
      .filter(Boolean);
  }
  const inner = insideMargin(rows);
  const square = inner && isSquare(inner) && empty.test(text) ? inner : cropToSquare(rows);
  return (square ?? rows).map(joinCells);
}
