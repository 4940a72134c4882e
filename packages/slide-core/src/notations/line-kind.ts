import { readLine } from '../line';
import { MAX_SIDE, MIN_SIDE } from '../lot';
import { MAX_CHARACTERS } from '../parse-lot';
import { isComment } from './comment';
import { isSound } from './draft';
import { isEdge } from './frame';
import { cellCount, hasWord, isBoardWord, looksLikeBoard, signsIn, wordsIn } from './looks';
import { readSigns } from './signs';
import { readHeading } from './size-line';
import { isDamagedVehicle, isVehicleLine, isWallLine } from './vehicle-list';

export type LineKind = 'comment' | 'title' | 'heading' | 'vehicle' | 'board' | 'row';

/** The widest board, inside a frame. */
const LONGEST_ROW = MAX_SIDE + 2;
/** Three or four short rows apart by spaces, which have no more cells than one long row. */
const SMALL_BOARD = /^((\S{3} ){2,3}\S{3}|(\S{4} ){2}\S{4})$/;
/** A title such as `A07`. */
const LEVEL_CODE = /^[A-Z]-?\d+$/i;
const ENDS_AT_EXIT = /(exit\W*|>\s*)$/i;

/** In a row, nearly every letter is part of a vehicle, so it comes again beside, above or below itself. */
function hasStrayLetters(signs: string, around: readonly string[]): boolean {
  const places = [...signs.matchAll(/(?![xo0])[\p{L}\d]/gu)].map(({ index }) => index);
  const comesAgain = (at: number): boolean =>
    [signs[at - 1], signs[at + 1]].includes(signs[at]) ||
    around.some((row) => row.slice(Math.max(0, at - 1), at + 2).includes(signs[at]));
  return places.filter(comesAgain).length * 2 < places.length;
}

/** A row with a remark after it must give an error, and not vanish as a title. */
function startsAsRow(text: string, neighbours: readonly string[]): boolean {
  const [first = ''] = wordsIn(text);
  if (/^[,;\t]*([\w.][,;\t ]+){3}|^[,;\t]{2,}\w[,;\t]/.test(text)) return true;
  const isAsWide = neighbours.some((other) => wordsIn(other)[0]?.length === first.length);
  return (
    isAsWide && first.length >= MIN_SIDE && /^[\w.]+$/.test(first) && (/^\.+$/.test(first) || looksLikeBoard(first))
  );
}

function isTitle(text: string, neighbours: readonly string[]): boolean {
  const signs = signsIn(text);
  const around = neighbours.map(signsIn);
  const isAsWide = around.some(({ length }) => length === signs.length);
  if (!isAsWide && LEVEL_CODE.test(signs) && !/\d/.test(around.join(''))) return true;
  if (isAsWide && /\..*\.|^\.|^[^a-z]+\.[^a-z]*$/.test(signs)) return false;
  if (/^\s*\|/.test(text) && neighbours.some((other) => /^\s*[|+]/.test(other))) return false;
  if (startsAsRow(text, neighbours) || (isAsWide && !/\d/.test(text) && !hasStrayLetters(signs, around))) return false;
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
    moves !== undefined &&
    words[0].length < 9 &&
    (cells.length > MAX_SIDE || cells.length === 9 || cells.includes('/'));
  if (isEntry && (looksLikeBoard(cells) || isSound(readSigns(cells)))) return true;
  if (words.some((word) => signsIn(word).length > LONGEST_ROW && isBoardWord(word))) return true;
  if (/^\s*[|+]/.test(text)) return false;

  const isLong = cellCount(text) > LONGEST_ROW;
  const hasRows = /\/.*\//.test(text) || SMALL_BOARD.test(text.trim());
  const hasBlankCells = words.every(({ length }) => length === 1) && text.split(/[,;\t]/).length >= 16;
  if (!isLong && !hasRows && !hasBlankCells) return false;
  if (isSound(readSigns(text))) return true;
  const isDamaged = isLong || /\/.*\//.test(text);
  return isDamaged && !hasWord(text) && looksLikeBoard(signsIn(text)) && !ENDS_AT_EXIT.test(text);
}

/** What a line of a file is. `neighbours` are the nearest lines above and below it that are not empty. */
export function kindOf(text: string, neighbours: readonly string[]): LineKind {
  if (text.length > MAX_CHARACTERS) return 'board';
  if (isWallLine(text) && neighbours.some((other) => isVehicleLine(other) || isWallLine(other))) return 'vehicle';
  if (isComment(text, neighbours)) return 'comment';
  if (readHeading(text)) return 'heading';
  if (isVehicleLine(text) || isDamagedVehicle(text, neighbours)) return 'vehicle';
  if (isWholeBoard(text)) return 'board';
  return isTitle(text, neighbours) ? 'title' : 'row';
}
