import { ok } from '@puzzle/engine';
import type { ExitMark } from '../exit-mark';
import { badBoard, cellsWith } from '../notation';
import type { Drafted } from './draft';
import { readSigns } from './signs';
import type { Size } from './size-line';

const signsOf = (row: string): string => row.replace(/[\s,;]/g, '');
const indentOf = (row: string): number => row.search(/\S/);

/** Whether rows have a hero `P` and a lone `K`, which can be no vehicle. */
export function isPkGrid(rows: readonly string[]): boolean {
  const text = rows.join('');
  return /P.*P/i.test(text) && text.match(/K/gi)?.length === 1 && !/\[/.test(text);
}

/** The column that a `K` above or below the grid stands in, or none if it is at the margin and says nothing. */
function columnOf(kRow: string, rows: readonly string[]): number | undefined {
  if (signsOf(kRow).length > 1) return signsOf(kRow).search(/K/i);
  const place = kRow.search(/K/i);
  if (place === 0) return undefined;
  if (/[,;\t]/.test(kRow)) return kRow.slice(0, place).replace(/ /g, '').length;
  const row = rows.reduce((a, b) => (indentOf(b) < indentOf(a) ? b : a));
  return signsOf(row.slice(0, place)).length;
}

/** Reads a grid whose exit is a `K` outside any of its edges. Other rows need not be indented to make room for it. */
export function readPkGrid(lines: readonly string[], size: Size | undefined, hero?: string): Drafted {
  const at = lines.findIndex((line) => /K/i.test(line));
  const kSigns = signsOf(lines[at]);
  const others = lines.filter((_, index) => index !== at);
  const width = size?.cols ?? signsOf(others[0]).length;
  const isOwnLine = /^\.*K\.*$/i.test(kSigns) && (kSigns.length === 1 || others.length === size?.rows);

  let rows: string[];
  let exit: ExitMark['exit'];
  if (isOwnLine && (at === 0 || at === others.length)) {
    exit = at === 0 ? 'top' : 'bottom';
    rows = others.map(signsOf);
  } else if (/^K|K$/i.test(kSigns) && (kSigns.length > width || kSigns.length > signsOf(others[0]).length)) {
    exit = /^K/i.test(kSigns) ? 'left' : 'right';
    // The column that holds the K may be filled up with dots.
    const filler = exit === 'left' ? /^\./ : /\.$/;
    rows = lines.map(signsOf).map((row, index) => {
      if (index === at) return row.replace(/K/i, '');
      return row.length === kSigns.length ? row.replace(filler, '') : row;
    });
  } else return badBoard('the exit K is inside the grid: put it just outside an edge, in line with P');

  const draft = readSigns(rows.join('\n'), hero);
  if (!draft.ok) return draft;
  const { grid, notes } = draft.value;
  const name = hero ?? (grid.cells.includes('P') ? 'P' : 'p');
  const [heroCell = 0] = cellsWith(grid, name);
  const lane = exit === 'left' || exit === 'right' ? at : columnOf(lines[at], others);
  const heroColumn = heroCell % grid.cols;
  const guess =
    lane === undefined && heroColumn ? [`K is not indented, so it is taken to be in line with ${name}`] : [];
  return ok({ ...draft.value, hero: name, mark: { exit, lane: lane ?? heroColumn }, notes: [...notes, ...guess] });
}
