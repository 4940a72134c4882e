/** One line of board text, without its separators. */
export interface Line {
  readonly cells: string;
  /** The numbers around the board in `moves board size`. */
  readonly moves?: number;
  readonly positions?: number;
}

export const LINE_END = /\r\n?|\n/;

// `\s` takes in the byte-order mark. Quotes come with text from code, shells and spreadsheets.
const SEPARATORS = /[\s,"']+/;

/** A shorter word after a number is a row of a grid, and not a whole board. */
const SHORTEST_BOARD = 9;

const isNumber = (word: string): boolean => /^\d+$/.test(word);

export function readLine(text: string): Line {
  const words = text.split(SEPARATORS).filter(Boolean);
  const [moves, board = '', positions, ...more] = words;
  const isEntry =
    board.length >= SHORTEST_BOARD && isNumber(moves) && !more.length && (!positions || isNumber(positions));
  if (!isEntry) return { cells: words.join('') };
  return { cells: board, moves: Number(moves), positions: positions ? Number(positions) : undefined };
}
