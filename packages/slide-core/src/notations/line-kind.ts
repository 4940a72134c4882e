import { readLine } from '../line';
import { MAX_SIDE } from '../lot';
import { MAX_CHARACTERS } from '../parse-lot';
import { isSound } from './draft';
import { isEdge } from './frame';
import { isBoardWord, looksLikeBoard } from './one-line';
import { readSigns } from './signs';
import { readHeading } from './size-line';
import { isVehicleLine } from './vehicle-list';

export type LineKind = 'gap' | 'comment' | 'title' | 'heading' | 'vehicle' | 'board' | 'row';

/** A line's cells, with one character for a name in brackets. */
export const signsIn = (text: string): string => text.replace(/\[\w{1,3}\]/g, 'N').replace(/[\s,;"'|]/g, '');

/** Whether text has a word of a language. A row with three different letters and no space is not told from one. */
export const hasWord = (text: string): boolean =>
  text
    .split(/[^\p{L}\d._]+/u)
    .some((word) => /^\p{L}{3,}\d*\.?$/u.test(word) && !/^exit$/i.test(word) && !looksLikeBoard(word));

/** Whether a line is a comment, and not a row that starts with a wall or a frame, nor a spreadsheet's error. */
export function isComment(text: string, neighbours: readonly string[] = []): boolean {
  const line = text.trim().replace(/^"/, '');
  if (/^(\/\/|%|```|sep=.$)/.test(line)) return true;
  if (!line.startsWith('#') || /^#(N\/A|[A-Z/0]+[!?])/.test(line)) return false;
  if (/^#+ +[^\s#]{2}/.test(line) && !/^#.*[#>]$/.test(line) && !neighbours.some(isEdge)) return true;
  if (/[ \t]/.test(line) && hasWord(line)) return true;
  if (isEdge(line))
    return !neighbours.some(
      (each) => (/^\s*[#.<K ].*[^\s#]/.test(each) && !isComment(each, [line])) || fitsBeside(line, each),
    );
  return (
    !neighbours.some((each) => fitsBeside(line, each) || (isEdge(each) && line.length >= each.trim().length - 2)) ||
    (/^#\p{L}+\d*$/u.test(line) && isTitle(line, neighbours))
  );
}

const fitsBeside = (line: string, other: string): boolean =>
  Math.abs(signsIn(line).length - signsIn(other).length) <= (/#.*#|[<>K]/.test(line + other) ? 1 : 0) ||
  (other.trim().startsWith('#') && Math.abs(line.length - other.trim().length) <= 1);

/** In a row, nearly every letter is part of a vehicle, so it comes again beside, above or below itself. */
function isTitle(text: string, neighbours: readonly string[]): boolean {
  const signs = [...signsIn(text)];
  const around = neighbours.map(signsIn);
  if (/\.\.|\.\w.*\./.test(signs.join('')) && around.some(({ length }) => length === signs.length)) return false;
  if (hasWord(text) && /[\p{L}\d]:|[\p{L}\d][\s,;-]+[\p{L}\d(]/u.test(text)) return true;
  const names = [...signs.keys()].filter((at) => /[\p{L}\d]/u.test(signs[at]) && !/[xo0]/.test(signs[at]));
  const comesAgain = (at: number): boolean =>
    [signs[at - 1], signs[at + 1]].includes(signs[at]) ||
    around.some((row) => row.slice(Math.max(0, at - 1), at + 2).includes(signs[at]));
  const isCells = /^\W*\w{1,2}(\W+\w{1,2})+\W*$/.test(text);
  return (
    !isCells &&
    /\p{L}{2}/u.test(text.replace(/exit\W*$/i, '')) &&
    !text.includes('..') &&
    names.filter(comesAgain).length * 2 < names.length &&
    !/^\s*\|/.test(text)
  );
}

function isWholeBoard(text: string): boolean {
  const words = text.split(/[\s,;|"']+/).filter(Boolean);
  if (readLine(text).moves !== undefined && words[0].length < 9 && looksLikeBoard(words[1])) return true;
  if (/^\s*[|+]/.test(text) || isEdge(text)) return words.some(isBoardWord) && !isEdge(text);
  if (words.some((word) => signsIn(word).length > MAX_SIDE + 2 && isBoardWord(word))) return true;
  const cells =
    words.every(({ length }) => length <= 3) && new Set(words.map(({ length }) => length)).size > 1
      ? words.length
      : signsIn(text).length;
  const hasManyFields = text.split(/[,;\t]/).length >= 16 && words.every(({ length }) => length === 1);
  const hasRows =
    /\/.*\//.test(text) || /^(\S{3} ){2,3}\S{3}$/.test(text.trim()) || /^(\S{4} ){2}\S{4}$/.test(text.trim());
  if (cells <= MAX_SIDE + 2 && !hasRows && !hasManyFields) return false;
  if (isSound(readSigns(text))) return words.length > 0;
  return (
    !hasManyFields &&
    !hasWord(text) &&
    looksLikeBoard(signsIn(text)) &&
    !words.every(({ length }) => length === 2) &&
    !/exit|>$/i.test(text)
  );
}

/** What a line of a file is. `neighbours` are the nearest lines above and below it that are not empty. */
export function kindOf(text: string, neighbours: readonly string[]): LineKind {
  if (!/[\S\t]/.test(text)) return 'gap';
  if (text.length > MAX_CHARACTERS) return 'board';
  if (isComment(text, neighbours)) return 'comment';
  if (readHeading(text)) return 'heading';
  if (isVehicleLine(text)) return 'vehicle';
  if (isWholeBoard(text)) return 'board';
  return isTitle(text, neighbours) ? 'title' : 'row';
}
