import * as z from 'zod/mini';

/** A board as people write it: text, or a list of its rows. */
export type BoardText = string | readonly string[];

export const boardTextSchema: z.ZodMiniType<BoardText> = z.union(
  [z.string(), z.array(z.string())],
  'must be text or a list of rows',
);

export const joinRows = (board: BoardText): string => (typeof board === 'string' ? board : board.join('\n'));

/** The cells of a row. Only commas and tabs can mark a blank one, and only where no cells are apart by spaces alone. */
function splitRow(row: string): string[] {
  const fields = row.split(row.includes(',') ? ',' : '\t').map((field) => field.trim().replace(/^"(.*)"$/, '$1'));
  const isDelimited = fields.length > 1 && !fields.some((field) => /\s/.test(field));
  return isDelimited ? fields : row.split(/[\s,]+/).filter(Boolean);
}

/** Without the blank rows and columns at its edges, and the blanks that end a row after a last separator. */
function trimMargins(rows: readonly string[][]): string[][] {
  const filled = rows.map((row) => row.some(Boolean));
  const inner = rows.slice(filled.indexOf(true), filled.lastIndexOf(true) + 1);
  const indent = Math.min(...inner.map((row) => Math.max(0, row.findIndex(Boolean))));
  return inner.map((row) => row.slice(indent, row.findLastIndex(Boolean) + 1));
}

/**
 * The cells of a board's text. Rows are apart by line breaks or `/`, and cells by spaces, tabs or commas.
 * A blank cell, as a spreadsheet leaves, becomes `.`. If blanks are only a margin round a full board, they are no cells.
 */
export function splitBoard(text: string): string[][] {
  const rows = text
    .split(/[\r\n/]/)
    .map(splitRow)
    .filter((row) => row.length);
  const trimmed = trimMargins(rows);
  const isFull = trimmed.length > 0 && trimmed.every((row) => row.length === trimmed[0].length && row.every(Boolean));
  return isFull ? trimmed : rows.map((row) => row.map((cell) => cell || '.'));
}
