import { fail, ok, type Result } from '@puzzle/engine';
import { LINE_END, readLine } from './line';
import { EMPTY, MAX_SIZE, MIN_SIZE } from './lot';
import { count } from './wording';

const MAX_CHARACTERS = 4096;
const STRANGER = /[^A-Zxo._-]/u;
// A spreadsheet's unfilled cell. Dropping it would shift every cell after it.
const BLANK_CELL = /[^\s,] *, *,[, ]*[^\s,]/;

export const badBoard = (message: string): Result<never> => fail('invalid-board', message);

export const nameCell = (cell: number, size: number): string => `row ${Math.floor(cell / size)}, column ${cell % size}`;

function describeStranger(character: string, where: string): string {
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  const name = /[!-~]/.test(character) ? `"${character}"` : `the character U+${code}`;
  if (character === '\0' || character === '\ufffd') return `the board has ${name} at ${where}: save it as UTF-8 text`;
  const kind = /[a-z]/.test(character) ? 'the lower-case letter ' : /\d/.test(character) ? 'the digit ' : '';
  return `the board has ${kind}${name} at ${where}: use capitals for vehicles, x for a wall and . o - or _ for empty`;
}

function findStranger(rows: readonly string[]): string | undefined {
  for (const [row, cells] of rows.entries()) {
    const found = STRANGER.exec(cells);
    if (!found) continue;
    if (rows.length > 1) return describeStranger(found[0], `row ${row}, column ${found.index}`);
    const size = Math.sqrt(cells.length);
    return describeStranger(found[0], Number.isInteger(size) ? nameCell(found.index, size) : `cell ${found.index}`);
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
  const odd = rows.findIndex((cells) => cells.length !== rows.length);
  return `the board has ${rows.length} rows, but row ${odd} has ${count(rows[odd].length, 'cell')}: it must be a square`;
}

/** Any accepted spelling of a board, as one line of capitals, `x` and `.` whose length is a square. */
export function readGrid(text: string): Result<string> {
  if (text.length > MAX_CHARACTERS) return badBoard(`the board is over the limit of ${MAX_CHARACTERS} characters`);
  const rows = text
    .split(LINE_END)
    .map((line) => readLine(line).cells)
    .filter(Boolean);
  if (!rows.length) return badBoard('the board is empty');
  if (BLANK_CELL.test(text)) return badBoard('the board has a blank cell between commas: write . for an empty cell');
  const fault = findStranger(rows) ?? findMiscount(rows);
  return fault ? badBoard(fault) : ok(rows.join('').replace(/[o_-]/g, EMPTY));
}
