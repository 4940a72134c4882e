import { isSound } from './draft';
import { readSigns } from './signs';

/** The parts of a line that are apart by any separator or quote. */
export const wordsIn = (text: string): string[] => text.split(/[\s,;|"']+/).filter(Boolean);

/** A line's cells, with one character for a name in brackets. */
export const signsIn = (text: string): string => wordsIn(text.replace(/\[\w{1,3}\]/g, 'N')).join('');

/** Whether each word of a line is one cell, as in `0 12 12 0`. */
const areNames = (words: readonly string[]): boolean =>
  words.length > 2 && words.every(({ length }) => length <= 3) && words.some(({ length }) => length < 3);

/** How many cells a line writes. */
export const cellCount = (text: string): number => (areNames(wordsIn(text)) ? wordsIn(text) : signsIn(text)).length;

/** Whether text has the empty cells and doubled letters of a board, which words lack. */
export function looksLikeBoard(text: string): boolean {
  const telling = text.match(/(\w)\1+|[.o_-]/g)?.join('').length ?? 0;
  return telling >= 0.45 * text.length && /[A-Za-z1-9]/.test(text);
}

/** Whether a word is a whole board, sound or damaged. */
export const isBoardWord = (word: string): boolean =>
  word.length >= 16 && (looksLikeBoard(word) || isSound(readSigns(word)));

const isLanguage = (word: string): boolean =>
  /^\p{L}{3,}\d*\.?$/u.test(word) && !/^exit$/i.test(word) && !looksLikeBoard(word);

/** Whether text has a word of a language, or else a row of nothing but different letters. */
export const hasWord = (text: string): boolean => text.split(/[^\p{L}\d._]+/u).some(isLanguage);
