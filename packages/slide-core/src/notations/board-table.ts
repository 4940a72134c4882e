import { ok } from '@puzzle/engine';
import { EXITS } from '../lot';
import type { Columns } from './columns';
import { badLine, type Drafted, type Found, quoted, type TextLine, withNote } from './draft';
import { readGridBlock } from './grid-block';
import { isBoardWord, wordsIn } from './looks';
import { readLooseLines } from './loose-lines';
import { readCount, readOneLine } from './one-line';
import type { Wishes } from './place-vehicles';
import { fieldOf, type Header, readRows, type TableRow } from './table';

/** What stands in a cell that has no value. */
const NO_VALUE = /^(|-+|\?|n\/?a|nan|null|none)$/i;

const hasBoardWord = (text: string): boolean => wordsIn(text).some(isBoardWord);

/** Reads the text of one board, such as a cell of a table holds. */
export function readBoardField(line: number, text: string, hero?: string): Found {
  const rows = text.split(/\r?\n/).filter((row) => /[\S\t]/.test(row));
  if (rows.length < 2) return readOneLine({ number: line, text }, hero);
  return readGridBlock(
    rows.map((row) => ({ number: line, text: row })),
    {},
    hero,
  );
}

/** A board with what the fields beside it state. */
export function withStated(found: Found, row: TableRow, columns: Columns): Found {
  if (!found.draft.ok) return found;
  const [moves, positions, hero, exit] = (['moves', 'positions', 'hero', 'exit'] as const).map((column) => {
    const text = fieldOf(row, columns, column);
    return NO_VALUE.test(text) ? undefined : text;
  });
  const refuse = (message: string): Found => ({ ...found, draft: badLine(row.line, message) });
  const { rows, cols, cells } = found.draft.value.grid;
  // A column named `size` may hold the board's side.
  const isSide = positions === String(rows) || positions?.replace(/ ?[x×] ?/, ' ') === `${rows} ${cols}`;
  const counts = { moves, positions: isSide ? undefined : positions };
  for (const [name, text] of Object.entries(counts)) {
    if (text && readCount(text) === undefined) return refuse(`its ${name} must be a whole number, not ${quoted(text)}`);
  }
  const side = EXITS.find((each) => each === exit?.toLowerCase());
  if (exit && !side) return refuse(`its exit must be one of ${EXITS.join(', ')}, not ${quoted(exit)}`);
  const target = fieldOf(row, columns, 'target');
  const targeted = /^[A-Za-z]/.test(target) && cells.includes(target) ? target : undefined;
  const draft: Drafted = ok({ ...found.draft.value, hero: hero ?? targeted ?? found.draft.value.hero, exit: side });
  return {
    ...found,
    draft,
    moves: readCount(counts.moves ?? '') ?? found.moves,
    positions: readCount(counts.positions ?? '') ?? found.positions,
  };
}

function readRow(row: TableRow, { columns }: Header, hero?: string): Found | undefined {
  const { line, fields } = row;
  const notation = 'board-table';
  const others = fields.filter((_, at) => at !== columns.board);
  if (others.some((field) => field.includes('\n') && hasBoardWord(field)))
    return { line, notation, draft: badLine(line, 'a quote opens here and takes in the rows below: close it') };
  const board = fieldOf(row, columns, 'board');
  if (board) {
    const found = readBoardField(line, board, hero ?? (fieldOf(row, columns, 'hero') || undefined));
    return withStated({ ...found, notation }, row, columns);
  }
  return others.some(isBoardWord)
    ? { line, notation, draft: badLine(line, 'its board is in the wrong column') }
    : undefined;
}

/** Reads the rows under a header that has a column of boards. Lines that are no such rows are read as without it. */
export function readBoardTable(header: Header, lines: readonly TextLine[], wishes: Wishes): Found[] {
  const found: Found[] = [];
  const loose: TextLine[] = [];
  let hasSkipped = false;
  for (const row of readRows(header, lines)) {
    const filled = row.fields.filter(Boolean);
    const isGridRow = filled.length > 0 && row.fields.length > 2 && filled.every(({ length }) => length === 1);
    if (row.fields.length < 2 || isGridRow) {
      loose.push({ number: row.line, text: row.fields.join(header.delimiter) });
      continue;
    }
    const board = readRow(row, header, wishes.hero);
    if (board) found.push(board);
    else hasSkipped ||= filled.length > 0;
  }
  if (hasSkipped && found.length)
    found[0] = { ...found[0], draft: withNote(found[0].draft, 'rows of its table that have no board are skipped') };
  return [...found, ...readLooseLines(loose, wishes)].sort((a, b) => a.line - b.line);
}
