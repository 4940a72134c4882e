import * as z from 'zod/mini';

/** A board as people write it: text, or a list of its rows. */
export type BoardText = string | readonly string[];

export const boardTextSchema: z.ZodMiniType<BoardText> = z.union(
  [z.string(), z.array(z.string())],
  'must be text or a list of rows',
);

export const joinRows = (board: BoardText): string => (typeof board === 'string' ? board : board.join('\n'));

/** The cells of a row, with `''` for a blank one. Where cells are apart by spaces, tabs are only more space. */
function splitRow(row: string): string[] {
  const fields = row.split(row.includes(',') ? ',' : '\t').map((field) => field.trim());
  if (fields.length > 1 && !fields.some((field) => /\s/.test(field))) return fields;
  const cells = row.split(',').flatMap((field) => field.trim().split(/\s+/));
  return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
}

/** Rows of cells as they are written, with `''` for a blank one. */
export function splitCells(text: string): string[][] {
  const lines = text.replaceAll('"', '').split(/[\r\n/]/);
  const width = splitRow(lines.find((line) => line.trim()) ?? lines[0]).length;
  // A line of nothing but tabs is indentation, unless it is as wide as the board.
  return lines
    .filter((line) => line.trim() || line.split('\t').length === width)
    .map(splitRow)
    .filter((row) => row.length);
}

/** The board inside a margin of blanks, if it has no blank of its own. */
export function insideMargin(rows: readonly string[][]): string[][] | undefined {
  const filled = rows.map((row) => row.some(Boolean));
  const inner = rows.slice(filled.indexOf(true), filled.lastIndexOf(true) + 1);
  const indent = inner[0]?.findIndex(Boolean);
  const board = inner.map((row) => row.filter(Boolean));
  const isFull = inner.every(
    (row, at) =>
      board[at].length === board[0].length &&
      row.findIndex(Boolean) === indent &&
      row.findLastIndex(Boolean) === indent + board[0].length - 1,
  );
  return isFull && board.length ? board : undefined;
}

/**
 * The cells of a board's text. Rows are apart by line breaks or `/`, and cells by spaces, tabs or commas.
 * A blank cell, as a spreadsheet leaves, becomes `.`. If blanks are only a margin round a full board, they are no cells.
 */
export function splitBoard(text: string): string[][] {
  const rows = splitCells(text);
  return insideMargin(rows) ?? rows.map((row) => row.map((cell) => cell || '.'));
}
