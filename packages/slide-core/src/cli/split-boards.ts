import { LINE_END, type Line, readLine } from '../line';
import { MIN_SIZE } from '../lot';

/** One board of a file, not yet checked, with any numbers stated beside it. */
export interface Entry extends Omit<Line, 'cells'> {
  /** Where it starts, from 1. */
  readonly line: number;
  readonly text: string;
}

interface FileLine extends Line, Entry {}

const MAX_LINES = 200_000;
const HEADER = /^\W*(moves\W+board(\W+(size|positions))?|board)\W*$/i;

/** A whole board on one line has more cells than any row. */
const isRow = ({ cells, moves }: Line): boolean => moves === undefined && cells.length < MIN_SIZE ** 2;

/** Runs of rows with nothing between them. A one-line board is a run of its own. */
function runsOf(text: string): FileLine[][] {
  const runs: FileLine[][] = [];
  let rows: FileLine[] | undefined;
  const lines = text.split(LINE_END, MAX_LINES + 2);
  if (lines.at(-1) === '') lines.pop();
  if (lines.length > MAX_LINES)
    throw new Error(`the input is over the limit of ${MAX_LINES.toLocaleString('en')} lines`);
  for (const [index, lineText] of lines.entries()) {
    const line = { ...readLine(lineText), line: index + 1, text: lineText };
    if (!line.cells || HEADER.test(lineText)) rows = undefined;
    else if (rows && isRow(line)) rows.push(line);
    else {
      runs.push([line]);
      rows = isRow(line) ? runs.at(-1) : undefined;
    }
  }
  return runs;
}

/** How many runs from `first` on make exactly one square, as the rows of a double-spaced board do. Else 1. */
function runsInSquare(runs: readonly FileLine[][], first: number): number {
  const width = runs[first][0].cells.length;
  let height = 0;
  let next = first;
  while (height < width && next < runs.length && isRow(runs[next][0])) height += runs[next++].length;
  return height === width ? next - first : 1;
}

/** Cuts squares that follow each other with no blank line. Anything else stays whole, for its error to describe. */
function squaresIn(rows: FileLine[]): FileLine[][] {
  const width = rows[0].cells.length;
  if (width < MIN_SIZE || rows.length % width || rows.some(({ cells }) => cells.length !== width)) return [rows];
  return Array.from({ length: rows.length / width }, (_, square) => rows.slice(square * width, (square + 1) * width));
}

/** The boards in a file, in any mix of notations. A bad board never takes rows from its neighbour. */
export function splitBoards(text: string): Entry[] {
  const runs = runsOf(text);
  const entries: Entry[] = [];
  for (let first = 0; first < runs.length; ) {
    const end = first + runsInSquare(runs, first);
    for (const lines of squaresIn(runs.slice(first, end).flat())) {
      const [{ line, moves, positions }] = lines;
      entries.push({ line, moves, positions, text: lines.map((each) => each.text).join('\n') });
    }
    first = end;
  }
  return entries;
}
