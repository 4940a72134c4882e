import { readLine } from '../line';
import { type Found, isSound, type TextLine, withNote } from './draft';
import { hasOnlyOwnSigns, readSigns } from './signs';

const SEPARATORS = /[\s,;|"']+/;

/** A count as a spreadsheet may write it, such as `14`, `14.0` or `2,332`. */
export function readCount(text: string): number | undefined {
  const digits = text.trim().replace(/[.,]00?$/, '');
  return /^(\d+|\d{1,3}([,. ']\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, '')) : undefined;
}

/** Whether text has the empty cells and doubled letters of a board, which words and numbers lack. */
export function looksLikeBoard(text: string): boolean {
  const telling = text.match(/(\w)\1+|[.o_-]/g)?.join('').length ?? 0;
  return telling >= 0.45 * text.length && /[A-Za-z1-9]/.test(text);
}

/** Whether a word is a whole board, sound or damaged. */
export const isBoardWord = (word: string): boolean =>
  word.length >= 16 && (looksLikeBoard(word) || isSound(readSigns(word)));

/** Reads a line that holds a whole board, perhaps between numbers or other fields. */
export function readOneLine({ number: line, text }: TextLine, hero?: string): Found {
  const found = (board: string, more: Partial<Found> = {}): Found => ({
    line,
    notation: hasOnlyOwnSigns(board) ? 'board-text' : 'grid',
    draft: readSigns(board, hero),
    ...more,
  });
  const { cells, moves, positions } = readLine(text);
  if (moves !== undefined && text.trim().search(SEPARATORS) < 9) return found(cells, { moves, positions });
  const whole = found(text);
  const fields = text.split(SEPARATORS).filter(Boolean);
  if (fields.length === 1 || isSound(whole.draft)) return whole;
  const boards = fields.filter(isBoardWord);
  if (boards.length !== 1) return whole;

  const row = found(boards[0], { notation: 'board-table' });
  const [stated, , reached] = fields.map(readCount);
  if (fields[1] === boards[0] && stated !== undefined && fields.length === (reached === undefined ? 2 : 3))
    return { ...row, moves: stated, positions: reached };
  return { ...row, draft: withNote(row.draft, 'the fields beside the board are ignored, since no header names them') };
}
