import type { Place } from '../../rules-types';
import { changeCells, isGem, isPiece, SPECIAL_SIGNS, tokenAt, withMark, withoutMarks } from './board';
import { type Board, readToken, type Token } from './board-text';

/** One thing to paint with. */
export interface Brush {
  /** A cell that it has painted, for its picture and its name. */
  readonly sample: Token;
  /** The rows and columns that it covers. Such a brush paints once in a stroke, where the stroke starts. */
  readonly stamp?: readonly [rows: number, cols: number];
  /** Whether it paints a cell again when a drag comes back to it. */
  readonly followsDrag?: boolean;
  /** A stroke that starts on a cell where this is true takes the thing off. */
  isOn(token: Token): boolean;
  /** `from` is the cell before, in a drag. */
  paint(board: Board, at: Place, from?: Place): Board;
  remove(board: Board, at: Place): Board;
}

/** The brushes for one kind of thing, such as blocks of one, two and three layers. */
export interface Tool {
  /** The theme's subject or the plug-in's name, where there is one. */
  readonly id: string;
  readonly brushes: readonly Brush[];
}

export const SPECIAL_MARKS = Object.values(SPECIAL_SIGNS).join('');
/** With the countdown's. */
const GEM_MARKS = `${SPECIAL_MARKS}!`;

/** Changes what stands on a cell, and drops the marks that it cannot take. */
export function withBase(token: Token, base: string): Token {
  const changed = { ...token, base };
  if (base === 'x') return { base, marks: [] };
  if (isGem(changed)) return changed;
  return withoutMarks(changed, isPiece(changed) ? GEM_MARKS : `${GEM_MARKS}&`);
}

/** Painting in a hole fills it. */
export const filled = (token: Token): Token => (token.base === 'x' ? withBase(token, '.') : token);

export const asGem = (token: Token): Token => (isGem(token) ? token : withBase(token, '.'));

/** A brush that changes only the cell under it. */
export function cellBrush(
  sample: string,
  isOn: (token: Token) => boolean,
  paint: (token: Token) => Token,
  remove: (token: Token) => Token,
): Brush {
  return {
    sample: readToken(sample),
    isOn,
    paint: (board, at) => changeCells(board, [at], paint),
    remove: (board, at) => (isOn(tokenAt(board, at) as Token) ? changeCells(board, [at], remove) : board),
  };
}

export const baseBrush = (base: string): Brush =>
  cellBrush(
    base,
    (token) => token.base === base,
    (token) => withBase(token, base),
    (token) => withBase(token, '.'),
  );

/** `prepare` makes a cell fit to take the mark. */
export const markBrush = (mark: string, prepare: (token: Token) => Token = filled, sampleBase = '.'): Brush =>
  cellBrush(
    sampleBase + mark,
    ({ marks }) => marks.includes(mark),
    (token) => withMark(prepare(token), mark),
    (token) => withoutMarks(token, mark[0]),
  );
