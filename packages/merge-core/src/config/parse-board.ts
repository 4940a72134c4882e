import { type Failure, fail, isSquare, ok, type Result, splitBoard, splitCells, splitSquare } from '@puzzle/engine';
import { BLOCKED, EMPTY, type Kind, kindOf, type Piece, pieceOf, RUBBLE, WANDERER } from '../piece';
import type { OpenSettings } from './config';
import { whyUnknown } from './conflicts';

export const MIN_SIZE = 2;
export const MAX_SIZE = 16;

const SIGNS = new Map([
  ['.', EMPTY],
  ['#', BLOCKED],
  ['R', RUBBLE],
  ['W', WANDERER],
]);

export const tokenOf = (kind: Kind): string =>
  kind > 0 ? String(pieceOf(kind)) : [...SIGNS].filter(([, each]) => each === kind)[0][0];

const invalid = (message: string): Failure => fail('invalid-board', `config.board ${message}`);

/** A board of tiers alone is read as a square if it can be, with blank edges as far as the square needs them. */
function asSquare(text: string): string[] | undefined {
  if (/[#A-Za-z]/.test(text)) return undefined;
  const rows = splitSquare(text, /\./);
  if (isSquare(rows)) return rows;
  // Tabs that make no square as cells may only line the cells up.
  const unspaced = text.includes(',') ? [] : splitSquare(text.replaceAll('\t', ''), /\./);
  return unspaced.length >= MIN_SIZE && isSquare(unspaced) ? unspaced : undefined;
}

/** Blanks round a board are a margin only if it writes its empty cells. */
const asWritten = (text: string): string[] =>
  (text.includes('.') ? splitBoard(text) : splitCells(text)).map((row) => row.map((cell) => cell || '.').join(' '));

function kindIn(token: string, known: Pick<OpenSettings, 'tiers' | 'chains'>): Kind | undefined {
  if (!/^[a-z]?[1-9]$/.test(token)) return SIGNS.get(token);
  const piece = (Number(token) || token) as Piece;
  return whyUnknown(piece, known) ? undefined : kindOf(piece);
}

/** Rows of kinds. Spacing does not matter, since a cell is one character, or a chain's letter and a digit. */
export function parseBoard(
  written: string,
  known: Pick<OpenSettings, 'tiers' | 'chains'>,
  mayBeSquare: boolean,
): Result<Kind[][]> {
  const text = written.replaceAll('…', '...');
  const lines = ((mayBeSquare && asSquare(text)) || asWritten(text)).map((row) => row.match(/[a-z]\d|\S/gu) ?? []);
  const sides = `${MIN_SIZE} to ${MAX_SIZE}`;
  if (lines.length < MIN_SIZE || lines.length > MAX_SIZE)
    return invalid(`must have ${sides} rows, not ${lines.length}`);
  const rows = lines.map((tokens) => tokens.map((token) => kindIn(token, known)));
  const width = rows[0].length;
  for (const [row, kinds] of rows.entries()) {
    const col = kinds.indexOf(undefined);
    if (col >= 0) {
      const allowed = `".", "#", "R", "W", a tier from 1 to ${known.tiers}, or a letter of config.chains and a tier`;
      return invalid(`has ${JSON.stringify(lines[row][col])} at row ${row}, column ${col}: a cell is ${allowed}`);
    }
    if (kinds.length !== width)
      return invalid(`must be a rectangle: row 0 has ${width} cells, and row ${row} has ${kinds.length}`);
  }
  if (width < MIN_SIZE || width > MAX_SIZE) return invalid(`must have ${sides} columns, not ${width}`);
  return ok(rows as Kind[][]);
}
