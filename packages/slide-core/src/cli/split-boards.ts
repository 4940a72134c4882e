import { MIN_SIZE } from '../generator/options';
import { LINE_END, type Line, readLine } from '../line';
import { readGrids } from '../notation';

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
const isRow = ({ cells, moves }: Line): boolean =>
  moves === undefined && cells.length < MIN_SIZE ** 2 && !cells.includes('/');

/** The lines of a file, in groups that an empty line or a header ends. A spreadsheet's blank row is not empty. */
function paragraphsOf(text: string): FileLine[][] {
  const lines = text.split(LINE_END, MAX_LINES + 2);
  if (lines.at(-1) === '') lines.pop();
  if (lines.length > MAX_LINES)
    throw new Error(`the input is over the limit of ${MAX_LINES.toLocaleString('en')} lines`);
  const paragraphs: FileLine[][] = [[]];
  for (const [index, lineText] of lines.entries()) {
    if (!/[\S\t]/.test(lineText) || HEADER.test(lineText)) paragraphs.push([]);
    else paragraphs[paragraphs.length - 1].push({ ...readLine(lineText), line: index + 1, text: lineText });
  }
  return paragraphs;
}

/** A paragraph that is one board only with its blank cells, joined as if it were a one-line board. */
function joinSheet(lines: FileLine[]): FileLine[] {
  const rows = lines.filter(({ cells }) => cells);
  if (!rows.length || !rows.every(isRow)) return lines;
  const width = rows[0].cells.length;
  const isWhole = width >= MIN_SIZE && rows.length % width === 0 && rows.every(({ cells }) => cells.length === width);
  if (isWhole && rows.length > width) return lines;
  const text = lines.map((each) => each.text).join('\n');
  const [grid] = readGrids(text);
  if (!grid.ok || grid.value.rows !== grid.value.cols || lines.length === 1) return lines;
  // A board inside a margin starts at its first filled row.
  return [{ cells: grid.value.cells.join(''), line: (isWhole ? rows : lines)[0].line, text }];
}

/** Runs of rows with nothing between them. A one-line board is a run of its own. */
function runsOf(lines: readonly FileLine[]): FileLine[][] {
  const runs: FileLine[][] = [];
  let rows: FileLine[] | undefined;
  for (const line of lines) {
    if (!line.cells) rows = undefined;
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
  const runs = paragraphsOf(text).map(joinSheet).flatMap(runsOf);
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
