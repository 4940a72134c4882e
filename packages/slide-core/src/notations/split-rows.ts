import { MIN_SIDE } from '../lot';
import { hasHeroInUsualRow } from './choose-hero';
import { type Found, isSound, type TextLine } from './draft';
import { frameSide, isEdge } from './frame';
import { MAX_GRID_LINES, readGridBlock } from './grid-block';
import { cellCount, signsIn } from './looks';
import { readOneLine } from './one-line';
import type { Heading } from './size-line';

type Rows = readonly TextLine[];

const WRITES_EMPTY = /[._0o-]/;

const widthOf = ({ text }: TextLine): number => cellCount(text);
const isWhole = ({ draft }: Found): boolean => isSound(draft);
const isSquare = ({ draft }: Found): boolean => draft.ok && draft.value.grid.rows === draft.value.grid.cols;
const hasHero = ({ draft }: Found): boolean => draft.ok && draft.value.grid.cells.some((cell) => /^[AX]$/.test(cell));

/** Cuts rows wherever `isCut` holds, and drops those lines. */
function cutAt(rows: Rows, isCut: (line: TextLine) => boolean): Rows[] {
  const parts: TextLine[][] = [[]];
  for (const row of rows) {
    if (isCut(row)) parts.push([]);
    else parts[parts.length - 1].push(row);
  }
  return parts.filter(({ length }) => length);
}

const inParts = (rows: Rows, height: number): Rows[] =>
  Array.from({ length: rows.length / height }, (_, part) => rows.slice(part * height, (part + 1) * height));

/** Frames with nothing between them meet at two edges. */
function cutFrames(rows: Rows): Rows[] {
  const parts: TextLine[][] = [[]];
  for (const [at, row] of rows.entries()) {
    const last = parts[parts.length - 1];
    if (last.length > MIN_SIDE && isEdge(row.text) && isEdge(rows[at - 1].text)) parts.push([row]);
    else last.push(row);
  }
  return parts;
}

/** The boards in rows that no empty line parts: one, or several that are stacked or ruled off. */
function boardsInRun(rows: Rows, heading: Heading, hero?: string): Found[] {
  const each = (parts: readonly Rows[]): Found[] =>
    parts.flatMap((part, index) => boardsInRun(part, index ? {} : heading, hero));
  const filled = rows.filter(widthOf);
  if (!filled.length) return [];
  const whole = readGridBlock(rows, heading, hero);
  if (isWhole(whole) && isSquare(whole)) {
    const hasMargin = whole.draft.ok && whole.draft.value.grid.rows === filled.length;
    return [hasMargin ? { ...whole, line: filled[0].number } : whole];
  }
  if (frameSide(rows.slice(0, MAX_GRID_LINES).map(({ text }) => text))) {
    const frames = cutFrames(rows);
    return frames.length > 1 ? each(frames) : [whole];
  }

  // A line of dashes or blank cells is a row only where the other rows write their empty cells that way.
  const lettered = rows.filter(({ text }) => /[A-Za-z\d]/.test(text));
  const uses = (sign: RegExp): boolean => lettered.some(({ text }) => sign.test(text));
  const [usesDashes, usesBlanks] = [uses(/[-_]/), !uses(WRITES_EMPTY)];
  const isRule = (row: TextLine): boolean =>
    widthOf(row)
      ? /^[=*~+]+$/.test(signsIn(row.text)) || (/^[-_]+$/.test(signsIn(row.text)) && !usesDashes)
      : !usesBlanks;
  if (rows.some(isRule)) return each(cutAt(rows, isRule));

  const width = widthOf(rows[0]);
  if (!rows.every((row) => widthOf(row) === width)) return [whole];
  if (width === MIN_SIDE ** 2 && !isWhole(whole)) {
    const small = rows.map((row) => readOneLine(row, hero));
    if (small.every((found) => isWhole(found) && hasHero(found))) return small;
  }
  const height = heading.size?.rows ?? width;
  if (height < MIN_SIDE || rows.length === height || rows.length % height) return [whole];
  const stacked = inParts(rows, height).map((part) => readGridBlock(part, heading, hero));
  const areBoards = stacked.every((found) => isWhole(found) && hasHero(found));
  return isWhole(whole) && (!areBoards || hasHeroInUsualRow(whole.draft)) ? [whole] : stacked;
}

/** Joins the rows of a double-spaced board, each of which is a run of its own. */
function joinDoubleSpaced(runs: readonly Rows[]): Rows[] {
  const joined: TextLine[][] = [];
  for (const [at, run] of runs.entries()) {
    const before = runs[at - 1];
    const follows = run.length === 1 && before?.length === 1 && run[0].number - before[0].number <= 2;
    if (follows) joined[joined.length - 1].push(run[0]);
    else joined.push([...run]);
  }
  return joined;
}

/** How many runs from `first` on make exactly one square. Else 1. */
function runsInSquare(runs: readonly Rows[], first: number): number {
  const [top] = runs[first];
  const fields = top.text.split(/[,;\t]/).length;
  const hasBlankCells = fields >= MIN_SIDE && !runs[first].some(({ text }) => WRITES_EMPTY.test(text));
  const width = hasBlankCells ? fields : widthOf(top);
  let height = 0;
  let next = first;
  while (height < width && next < runs.length) height += runs[next++].length;
  return height === width && width ? next - first : 1;
}

/** The boards in runs of rows that empty lines or comments part. A bad board never takes rows from its neighbour. */
export function boardsInRows(spaced: readonly Rows[], heading: Heading, hero?: string): Found[] {
  const runs = joinDoubleSpaced(spaced);
  const found: Found[][] = [];
  for (let first = 0; first < runs.length; ) {
    const parts = runs.slice(first, first + runsInSquare(runs, first));
    const above = first ? {} : heading;
    const joined = boardsInRun(parts.flat(), above, hero);
    const apart =
      parts.length > 1 && !joined.every(isWhole) ? parts.flatMap((part) => boardsInRun(part, {}, hero)) : [];
    const isApart = apart.length > 0 && (apart.every(isWhole) || apart.some((each) => isWhole(each) && hasHero(each)));
    found.push(isApart ? boardsInRun(parts[0], above, hero) : joined);
    first += isApart ? 1 : parts.length;
  }
  return found.flat();
}
