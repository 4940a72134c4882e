import { readLine } from '../line';
import { MAX_SIDE } from '../lot';
import { MAX_CHARACTERS } from '../parse-lot';
import { isComment } from './comment';
import { isSound } from './draft';
import { isEdge } from './frame';
import { hasWord, isBoardWord, looksLikeBoard, signsIn, wordsIn } from './looks';
import { readSigns } from './signs';
import { readHeading } from './size-line';
import { isVehicleLine } from './vehicle-list';

export type LineKind = 'comment' | 'title' | 'heading' | 'vehicle' | 'board' | 'row';

/** The widest board, inside a frame. */
const LONGEST_ROW = MAX_SIDE + 2;
/** Three or four short rows apart by spaces, which have no more cells than one long row. */
const SMALL_BOARD = /^((\S{3} ){2,3}\S{3}|(\S{4} ){2}\S{4})$/;
const ENDS_AT_EXIT = /(exit\W*|>\s*)$/i;

/** In a row, nearly every letter is part of a vehicle, so it comes again beside, above or below itself. */
function hasStrayLetters(signs: string, around: readonly string[]): boolean {
  const places = [...signs.matchAll(/(?![xo0])[\p{L}\d]/gu)].map(({ index }) => index);
  const comesAgain = (at: number): boolean =>
    [signs[at - 1], signs[at + 1]].includes(signs[at]) ||
    around.some((row) => row.slice(Math.max(0, at - 1), at + 2).includes(signs[at]));
  return places.filter(comesAgain).length * 2 < places.length;
}

function isTitle(text: string, neighbours: readonly string[]): boolean {
  const signs = signsIn(text);
  const around = neighbours.map(signsIn);
  const isAsWide = around.some(({ length }) => length === signs.length);
  if (isAsWide && /\..*\.|^\.|^[^a-z]+\.[^a-z]*$/.test(signs)) return false;
  if (hasWord(text) && /[\p{L}\d](:|[\s,;]+[\p{L}\d(]|\s+[-–—]+\s)/u.test(text)) return true;
  const areCells = text.trim().split(/ +|[,;\t]/).length > 2 && wordsIn(text).every(({ length }) => length <= 2);
  if (areCells || /^\s*\||\.\./.test(text)) return false;
  return /\p{L}{2}/u.test(text.replace(ENDS_AT_EXIT, '')) && hasStrayLetters(signs, around);
}

function isWholeBoard(text: string): boolean {
  const words = wordsIn(text);
  if (!words.length || isEdge(text)) return false;
  const { moves, cells } = readLine(text);
  const isEntry =
    moves !== undefined && words[0].length < 9 && (cells.length >= 16 || Number.isInteger(Math.sqrt(cells.length)));
  if (isEntry && looksLikeBoard(cells)) return true;
  if (words.some((word) => signsIn(word).length > LONGEST_ROW && isBoardWord(word))) return true;
  if (/^\s*[|+]/.test(text)) return false;

  const areNames = words.every(({ length }) => length <= 3) && words.some(({ length }) => length < 3);
  const isLong = (areNames ? words.length : signsIn(text).length) > LONGEST_ROW;
  const hasRows = /\/.*\//.test(text) || SMALL_BOARD.test(text.trim());
  const hasBlankCells = areNames && text.split(/[,;\t]/).length >= 16;
  if (!isLong && !hasRows && !hasBlankCells) return false;
  if (isSound(readSigns(text))) return true;
  const isDamaged = isLong || /\/.*\//.test(text);
  return isDamaged && !hasWord(text) && looksLikeBoard(signsIn(text)) && !ENDS_AT_EXIT.test(text);
}

/** What a line of a file is. `neighbours` are the nearest lines above and below it that are not empty. */
export function kindOf(text: string, neighbours: readonly string[]): LineKind {
  if (text.length > MAX_CHARACTERS) return 'board';
  if (isComment(text, neighbours)) return 'comment';
  if (readHeading(text)) return 'heading';
  if (isVehicleLine(text)) return 'vehicle';
  if (isWholeBoard(text)) return 'board';
  return isTitle(text, neighbours) ? 'title' : 'row';
}
