import { dsvFormat } from 'd3-dsv';
import { type Column, type Columns, columnsIn, isColumnName, listsVehicles } from './columns';
import { isComment } from './comment';
import type { TextLine } from './draft';
import { isBoardWord } from './looks';

export interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly width: number;
  readonly columns: Columns;
}

export interface TableRow {
  readonly line: number;
  readonly fields: readonly string[];
}

const DELIMITERS = [',', ';', '\t', '|', ' '];
const MAX_HEADER_LENGTH = 2000;

const tidy = (field: string): string =>
  field
    .replace(/^[\s"'“”„‘’]+/, '')
    .trimEnd()
    .replace(/["'“”‘’]$/, '');

const isMarkdownRule = (text: string): boolean => text.includes('|') && text.includes('---') && !/[^|:\s-]/.test(text);

function parseRows(text: string, delimiter: string): string[][] {
  const spaced = delimiter === ' ' ? text.replace(/[^\S\n]+/g, ' ').replace(/^ | $/gm, '') : text;
  return dsvFormat(delimiter).parseRows(spaced);
}

/** The header that a line is, if it names the columns of vehicles or a column of boards. */
export function readHeader({ number, text }: TextLine): Header | undefined {
  if (text.length > MAX_HEADER_LENGTH || !/board|grid|layout|desc|puzzle|col|row|orient|axis|dir/i.test(text))
    return undefined;
  for (const delimiter of DELIMITERS) {
    const [titles = []] = parseRows(text.replace(/^\s*# +/, ''), delimiter);
    // Any sentence has words apart by spaces.
    if (titles.length < 2 || (delimiter === ' ' && !titles.every(isColumnName))) continue;
    const columns = columnsIn(titles);
    const hasBoards =
      'board' in columns &&
      !/^\s*#[^,;\t]/.test(text) &&
      !titles.some((title) => !/\s/.test(title) && isBoardWord(title) && !/[a-z]{4}/.test(title));
    if (listsVehicles(columns) || hasBoards) return { line: number, delimiter, width: titles.length, columns };
  }
  return undefined;
}

/** The rows under a header. A comment or a Markdown rule is an empty row. */
export function readRows({ delimiter, columns }: Header, lines: readonly TextLine[]): TableRow[] {
  // In a first column of labels, `#1` is a label.
  const hasLabels = ![columns.board, columns.moves, columns.axis, columns.name].includes(0);
  let isQuoted = false;
  const kept = lines.map(({ text }) => {
    const isRow = isQuoted || (hasLabels && /^#\w/.test(text) && text.includes(delimiter));
    if (!isRow && (isComment(text) || isMarkdownRule(text))) return '';
    if (text.split('"').length % 2 === 0) isQuoted = !isQuoted;
    return text;
  });
  let line = lines[0]?.number;
  return parseRows(kept.join('\n'), delimiter).map((fields) => {
    const row = { line, fields: fields.map((field) => (field.includes('\n') ? field : tidy(field))) };
    line += fields.join('').split('\n').length;
    return row;
  });
}

export const fieldOf = ({ fields }: TableRow, columns: Columns, column: Column): string =>
  fields[columns[column] ?? -1] ?? '';
