import { ok } from '@puzzle/engine';
import type { ExitMark } from '../exit-mark';
import { MAX_SIDE, MIN_SIDE } from '../lot';
import { badBoard } from '../notation';
import type { Drafted } from './draft';
import { hasWord } from './looks';
import { readCells, readSigns } from './signs';

/** No frame is wider, even with four characters a cell and an indent. */
const MAX_WIDTH = 100;
const WRITES_EMPTY = /[._0-]|o.*o.*o.*o/s;
const POINTS_OUT = /[<>]|exit/i;
const OPENING = /^([\s.<>=K@_-]|exit)*$/i;

const isHashEdge = (text: string): boolean =>
  /^(#+[ ^vK.]?#{2,}|#{2,}[ ^vK.]#|(# )+([ ^vK.] )?(# )+#)$/.test(text.trim());

/** The top or bottom of a frame, perhaps with an opening, or a rule between two rows. */
export const isEdge = (text: string): boolean =>
  text.length <= MAX_WIDTH &&
  (isHashEdge(text) ||
    (/^(\+[-=+ ^vK.]*\+|[-=_][-=_ ^v]+[-=_])$/.test(text.trim()) && (text.match(/[-=_+]/g) ?? []).length >= 3));

/** Whether the lines between two edges are a grid, and not a boxed comment. */
function areFramed(edge: string, rows: readonly string[]): boolean {
  const side = edge.includes('#') ? '#' : '|';
  const isAsWide = (row: string): boolean => row.trim().length === edge.trim().length;
  const isWorded = (row: string): boolean => /\s\p{L}\p{Ll}{2,}\s/u.test(row) && hasWord(row);
  return (
    rows.length >= MIN_SIDE &&
    rows.every((row) => row.includes(side)) &&
    rows.filter((row) => isAsWide(row) && !isWorded(row)).length * 2 > rows.length
  );
}

/** Which lines are part of a frame. One by one, its rows may look like comments or titles. */
export function framedLines(lines: readonly string[]): Set<number> {
  const edges = [...lines.keys()].filter((at) => isEdge(lines[at]));
  const framed = new Set<number>();
  for (const [index, top] of edges.entries()) {
    const bottom = edges[index + 1];
    if (framed.has(top) || !(bottom - top <= MAX_SIDE + 1)) continue;
    if (areFramed(lines[top], lines.slice(top + 1, bottom))) for (let at = top; at <= bottom; at++) framed.add(at);
  }
  return framed;
}

const isRule = (text: string): boolean =>
  (text.includes('+') && /^[-=+|\s]+$/.test(text)) || /^\s*\|( ?:?--+:? ?\|){2,}\s*$/.test(text);

function commonest(values: readonly number[]): number {
  const countOf = (value: number): number => values.filter((each) => each === value).length;
  return values.reduce((best, value) => (countOf(value) > countOf(best) ? value : best));
}

/** The sign at the sides of a frame, if these lines have one. */
export function frameSide(lines: readonly string[]): '|' | '#' | undefined {
  const most = (pattern: RegExp): boolean => lines.filter((line) => pattern.test(line)).length * 2 >= lines.length - 1;
  if (lines.length < 3) return undefined;
  if (most(/^\s*\|/)) return '|';
  return isHashEdge(lines[0]) && isHashEdge(lines[lines.length - 1]) && most(/^\s*#/) ? '#' : undefined;
}

/** The cells of rows in which a space is an empty cell. */
function cellsByPlace(rows: readonly string[], side: string): string[][] {
  const columns = [...rows[0]].map((_, col) => col);
  const isBlank = (col: number): boolean => rows.every((row) => row[col] === ' ');
  const gaps = [1, 0].find((parity) => columns.every((col) => col % 2 !== parity || isBlank(col)));
  const isPadded = side === '|' && columns.length === rows.length + 2 && isBlank(0) && isBlank(columns.length - 1);
  const isSpaced = gaps !== undefined && columns.length > rows.length;
  const kept = isSpaced ? columns.filter((col) => col % 2 !== gaps) : isPadded ? columns.slice(1, -1) : columns;
  return rows.map((row) => kept.map((col) => row[col]));
}

function readInside(rows: readonly string[], side: string, hero?: string): Drafted {
  if (rows.every((row) => row.includes('|')))
    return readCells(
      rows.map((row) => row.split('|')),
      hero,
    );
  const hasSpaces = rows.some((row) => /\s/.test(row));
  return WRITES_EMPTY.test(rows.join('')) || !hasSpaces
    ? readSigns(rows.join('\n'), hero)
    : readCells(cellsByPlace(rows, side), hero);
}

/** Where a top or bottom edge is open, as a share of the way along it. */
function openingIn(edge: string | undefined): number | undefined {
  const signs = edge?.trim() ?? '';
  const isSpaced = /^(\S )+\S$/.test(signs);
  const gaps = [...signs.matchAll(isSpaced ? /[\^vK.]/g : /[\^vK.]| {3,}|(?<![# ]) +| (?=##)|(?<=##) /g)];
  if (gaps.length !== 1) return undefined;
  return (gaps[0].index - 1 + gaps[0][0].length / 2) / (signs.length - 2);
}

/** Reads a grid inside `#` or `+-|`. An opening or an arrow in the frame is the exit. */
export function readFrame(lines: readonly string[], side: '|' | '#', hero?: string): Drafted {
  const [top, bottom] = [lines[0], lines[lines.length - 1]].map((line) => (isEdge(line) ? line : undefined));
  const rows = lines.slice(top ? 1 : 0, bottom ? -1 : undefined).filter((line) => !isRule(line));
  if (!rows.length) return badBoard('the frame is empty');
  const left = commonest(rows.map((row) => row.indexOf(side)));
  const right = commonest(rows.map((row) => row.lastIndexOf(side)));
  if (left < 0 || right <= left) return badBoard('the frame lacks its left or right side');

  const marks: ExitMark[] = [];
  const inside: string[] = [];
  for (const [lane, row] of rows.entries()) {
    // A row may be indented differently, or have slipped by a space.
    const isClosed = new RegExp(`^\\s*[${side}].*[${side}]\\s*$`).test(row) && WRITES_EMPTY.test(row);
    const [from, to] =
      isClosed && row.trim().length > right - left ? [row.indexOf(side), row.lastIndexOf(side)] : [left, right];
    const sides = { left: row.slice(0, from + 1), right: row.slice(to) };
    for (const exit of ['left', 'right'] as const) {
      const beside = sides[exit].replace(side, '');
      if (!OPENING.test(beside)) return badBoard(`row ${lane} does not line up with the frame`);
      if (beside === sides[exit] || POINTS_OUT.test(beside) || beside.includes('K')) marks.push({ exit, lane });
    }
    inside.push(row.slice(from + 1, to).padEnd(to - from - 1));
  }
  const draft = readInside(inside, side, hero);
  if (!draft.ok) return draft;
  for (const [exit, edge] of [
    ['top', top],
    ['bottom', bottom],
  ] as const) {
    const share = openingIn(edge);
    if (share !== undefined) marks.push({ exit, lane: Math.floor(share * draft.value.grid.cols) });
  }
  if (marks.length > 1) return badBoard('the frame has more than one opening');
  return ok({ ...draft.value, mark: marks[0] ?? draft.value.mark });
}
