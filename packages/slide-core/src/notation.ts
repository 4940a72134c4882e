import { fail, isSquare, ok, type Result, splitSquare } from '@puzzle/engine';
import { LINE_END, readLine } from './line';
import { EMPTY, MAX_SIZE, MIN_SIZE } from './lot';
import { count } from './wording';

const MAX_CHARACTERS = 4096;
// Signs come first: an unknown separator is why the numbers of `3;BOARD;14` are read as cells.
const UNKNOWN_CHARACTERS = [/[^A-Za-z\d._-]/u, /[^A-Zxo._-]/u];
// Dropping such a cell would shift every cell after it.
const BLANK_CELL = /[^\s,/] *, *,[, ]*[^\s,/]/;

export const badBoard = (message: string): Result<never> => fail('invalid-board', message);

export const nameCell = (cell: number, size: number): string => `row ${Math.floor(cell / size)}, column ${cell % size}`;

function describeCharacter(character: string, where: string): string {
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  const name = /[!-~]/.test(character) ? `"${character}"` : `the character U+${code}`;
  if (character === '\0' || character === '\ufffd') return `the board has ${name} at ${where}: save it as UTF-8 text`;
  if (/[;|]/.test(character)) return `the board has ${name} at ${where}: separate with spaces, tabs or commas`;
  if (/\d/.test(character)) {
    return `the board has the digit ${name} at ${where}: cells are letters, and whole numbers go only in "moves board size"`;
  }
  const kind = /[a-z]/.test(character) ? 'the lower-case letter ' : '';
  return `the board has ${kind}${name} at ${where}: use capitals for vehicles, x for a wall and . o - or _ for empty`;
}

function findUnknownCharacter(rows: readonly string[], pattern: RegExp): string | undefined {
  for (const [row, cells] of rows.entries()) {
    const found = pattern.exec(cells);
    if (!found) continue;
    if (rows.length > 1) return describeCharacter(found[0], `row ${row}, column ${found.index}`);
    const size = Math.sqrt(cells.length);
    return describeCharacter(found[0], Number.isInteger(size) ? nameCell(found.index, size) : `cell ${found.index}`);
  }
  return undefined;
}

function findMiscount(rows: readonly string[]): string | undefined {
  const fits = (size: number): boolean => Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE;
  const width = rows[0].length;
  if (rows.length === 1) {
    return fits(Math.sqrt(width)) ? undefined : `the board has ${count(width, 'cell')}, not 16, 25, 36, 49 or 64`;
  }
  if (rows.every((cells) => cells.length === width)) {
    if (width === rows.length && fits(width)) return undefined;
    return `the board has ${rows.length} rows of ${count(width, 'cell')}: it must be a square from 4×4 to 8×8`;
  }
  const widths = rows.map((cells) => cells.length);
  const usual = widths.toSorted((a, b) => a - b)[rows.length >> 1];
  const odd = widths.findIndex((each) => each !== usual);
  return `the board's rows differ: row ${odd} has ${count(widths[odd], 'cell')}, but row ${widths.indexOf(usual)} has ${usual}`;
}

function rowsIn(text: string): string[] {
  const lines = text.split(LINE_END).flatMap((line) => {
    const { cells, moves } = readLine(line);
    return (moves === undefined ? line : cells).split('/');
  });
  const rows = splitSquare(lines.join('\n').replaceAll("'", ''), /[.o_-]/);
  if (isSquare(rows) || BLANK_CELL.test(text)) return rows;
  // Separators that make no square as cells may only lay the board out.
  const unspaced = lines.map((line) => readLine(line).cells).filter(Boolean);
  return unspaced.length && findMiscount(unspaced) ? rows : unspaced;
}

/** Any accepted spelling of a board, as one line of capitals, `x` and `.` whose length is a square. */
export function readGrid(text: string): Result<string> {
  if (text.length > MAX_CHARACTERS) return badBoard(`the board is over the limit of ${MAX_CHARACTERS} characters`);
  const rows = rowsIn(text);
  if (!rows.length) return badBoard('the board is empty');
  const error =
    UNKNOWN_CHARACTERS.map((pattern) => findUnknownCharacter(rows, pattern)).find(Boolean) ?? findMiscount(rows);
  return error ? badBoard(error) : ok(rows.join('').replace(/[o_-]/g, EMPTY));
}
