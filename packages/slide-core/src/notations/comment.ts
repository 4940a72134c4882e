import { isSound } from './draft';
import { isEdge } from './frame';
import { hasWord, signsIn, wordsIn } from './looks';
import { readSigns } from './signs';

const OTHER_COMMENT = /^(\/\/|%|```|sep=.[,;\s]*$)/;
const SHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])/;

const isWorded = (line: string): boolean => /\s/.test(line) && hasWord(line);

/** A board on one line whose first cell is a wall. One that was commented out has a cell too many. */
const isBoard = (word: string): boolean => /([A-Za-z1-9])\1/.test(word) && isSound(readSigns(word));

/** Whether two lines are as wide as rows of one grid, in which a frame's opening or an exit's mark may add a cell. */
function areAlike(line: string, other: string): boolean {
  const slack = isEdge(line) || isEdge(other) || /#.*#|[<>K]/.test(line + other) ? 2 : 0;
  const areNear = (a: string, b: string): boolean => Math.abs(a.length - b.length) <= slack;
  return areNear(signsIn(line), signsIn(other)) || (/^\s*#/.test(other) && areNear(line, other.trim()));
}

/**
 * Whether a line is a comment. One that starts with `#` may instead be a row with a wall or a frame,
 * if it is like one of the lines beside it.
 */
export function isComment(text: string, neighbours: readonly string[] = []): boolean {
  const line = text.trim().replace(/^"/, '');
  if (OTHER_COMMENT.test(line)) return true;
  if (!line.startsWith('#') || SHEET_ERROR.test(line)) return false;
  const [first] = wordsIn(line);
  if (first.length >= 16) return !isBoard(first);
  if (isWorded(line) || (/^#+\d+$/.test(line) && !/\d.*\d/.test(neighbours.join('')))) return true;
  const rows = neighbours.filter((other) => !isWorded(other.trim()));
  if (isEdge(line)) return !rows.some((other) => !isEdge(other) && (areAlike(line, other) || /^\s*#.*#/.test(other)));
  const isInFrame = /^#.*[#>]$/.test(line) || rows.some((other) => /^\s*#.*#\s*$/.test(other));
  if (isInFrame) return !rows.some((other) => areAlike(line, other) || /^\s*#.*#/.test(other));
  // A space after the sign marks a row that was commented out, unless all of its cells are spaced.
  return /^#+ +\S{2}/.test(line) || !rows.some((other) => areAlike(line, other));
}
