import { fail, isSquare, ok, type Result, splitBoard, splitSquare } from '@puzzle/engine';
import { LINE_END, readLine } from './line';
import { EMPTY, MAX_SIDE, MIN_SIDE, WALL } from './lot';
import { count } from './wording';

/** A vehicle's name. In board text, any but a single capital is written in brackets. */
export const NAME = '[A-Za-z\\d]{1,3}';
const BRACKETED = new RegExp(`\\[(${NAME})\\]`, 'g');
/** While a board is read, each name in brackets stands as one private-use character, from this one on. */
const FIRST_STAND_IN = 0xe000;
const STAND_IN = /[\ue000-\uf8ff]/;
// Signs come first: an unknown separator is why the numbers of `3;BOARD;14` are read as cells.
const UNKNOWN_CHARACTERS = [/[^A-Za-z\d._\ue000-\uf8ff-]/u, /[^A-Zxo._\ue000-\uf8ff-]/u];
// Dropping such a cell would shift every cell after it.
const BLANK_CELL = /[^\s,/] *, *,[, ]*[^\s,/]/;

/** The name of the vehicle on each cell, or `EMPTY` or `WALL`, counted row by row. */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  readonly cells: readonly string[];
}

export const cellsWith = ({ cells }: Grid, occupant: string): number[] =>
  [...cells.keys()].filter((cell) => cells[cell] === occupant);

export const badBoard = (message: string): Result<never> => fail('invalid-board', message);

export const nameCell = (cell: number, cols: number): string => `row ${Math.floor(cell / cols)}, column ${cell % cols}`;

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
  const fits = (size: number): boolean => Number.isInteger(size) && size >= MIN_SIDE && size <= MAX_SIDE;
  const width = rows[0].length;
  if (rows.length === 1) {
    return fits(Math.sqrt(width))
      ? undefined
      : `the board has ${count(width, 'cell')}, which make no square from 3×3 to 12×12: put / between its rows`;
  }
  if (rows.every((cells) => cells.length === width)) {
    if (fits(rows.length) && fits(width)) return undefined;
    return `the board has ${rows.length} rows of ${count(width, 'cell')}: each side must be from ${MIN_SIDE} to ${MAX_SIDE}`;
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
  if (isSquare(rows)) return rows;
  if (BLANK_CELL.test(text)) return rectangleIn(lines, rows);
  // Separators that make no square as cells may only lay the board out.
  const unspaced = lines.map((line) => readLine(line).cells).filter(Boolean);
  const isSquareUnspaced =
    unspaced.length > 0 && !findMiscount(unspaced) && (unspaced.length === 1 || isSquare(unspaced));
  return isSquareUnspaced ? unspaced : rectangleIn(lines, rows);
}

/** A rectangle that writes every empty cell has no blank ones, so any blanks round it are a margin. */
function rectangleIn(lines: readonly string[], rows: string[]): string[] {
  const cells = splitBoard(lines.join('\n'));
  return cells.length > 1 && cells.flat().every((cell) => cell.length === 1) ? cells.map((row) => row.join('')) : rows;
}

function gridIn(rows: readonly string[], names: readonly string[]): Result<Grid> {
  if (!rows.length) return badBoard('the board is empty');
  const error =
    UNKNOWN_CHARACTERS.map((pattern) => findUnknownCharacter(rows, pattern)).find(Boolean) ?? findMiscount(rows);
  if (error) return badBoard(error);
  const cells = rows
    .join('')
    .split('')
    .map((sign) => {
      if (sign === 'x') return WALL;
      return sign >= 'A' && sign <= 'Z' ? sign : (names[sign.charCodeAt(0) - FIRST_STAND_IN] ?? EMPTY);
    });
  const cols = rows.length > 1 ? rows[0].length : Math.sqrt(cells.length);
  return ok({ rows: cells.length / cols, cols, cells });
}

/**
 * The ways to read a board's text, best first. There are two for a line of equal words, such as four of nine cells:
 * as a square with spaces in it, and as a row a word.
 */
export function readGrids(text: string): Result<Grid>[] {
  const stray = STAND_IN.exec(text);
  if (stray) return [badBoard(describeCharacter(stray[0], `character ${stray.index}`))];
  const names: string[] = [];
  const plain = text.replace(BRACKETED, (_all, name: string) => {
    if (!names.includes(name)) names.push(name);
    return String.fromCharCode(FIRST_STAND_IN + names.indexOf(name));
  });
  const rows = rowsIn(plain);
  const words =
    rows.length === 1
      ? plain
          .trim()
          .split(/[\s,"']+/)
          .filter(Boolean)
      : [];
  const areRows =
    words.length >= MIN_SIDE &&
    words[0].length >= MIN_SIDE &&
    !isSquare(words) &&
    words.every(({ length }) => length === words[0].length);
  return (areRows ? [rows, words] : [rows]).map((each) => gridIn(each, names));
}
