import { readLine } from '../line';
import { type Found, isSound, type TextLine, withNote } from './draft';
import { isBoardWord, wordsIn } from './looks';
import { hasOnlyOwnSigns, readSigns } from './signs';

/** A count as a spreadsheet may write it, such as `14`, `14.0`, `1.4E+01` or `2,332`. */
export function readCount(text: string): number | undefined {
  const scientific = /^\d([.,]\d+)?e\+?\d\d?$/i.test(text) && Number(text.replace(',', '.'));
  if (Number.isInteger(scientific)) return Number(scientific);
  const digits = text.trim().replace(/[.,]00?$/, '');
  return /^(\d+|\d{1,3}([,. ']\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, '')) : undefined;
}

/** Reads a line that holds a whole board, perhaps between numbers or other fields. */
export function readOneLine({ number: line, text }: TextLine, hero?: string): Found {
  const found = (board: string, more: Partial<Found> = {}): Found => ({
    line,
    notation: hasOnlyOwnSigns(board) ? 'board-text' : 'grid',
    draft: readSigns(board, hero),
    ...more,
  });
  const fields = wordsIn(text);
  const { cells, moves, positions } = readLine(text);
  if (moves !== undefined && fields[0].length < 9) return found(cells, { moves, positions });
  const whole = found(text);
  if (fields.length === 1 || isSound(whole.draft)) return whole;
  const boards = fields.filter(isBoardWord);
  if (boards.length !== 1) return whole;

  const row = found(boards[0], { notation: 'board-table' });
  const [stated, , reached] = fields.map(readCount);
  if (fields[1] === boards[0] && stated !== undefined && fields.length === (reached === undefined ? 2 : 3))
    return { ...row, moves: stated, positions: reached };
  return { ...row, draft: withNote(row.draft, 'the fields beside the board are ignored, since no header names them') };
}
