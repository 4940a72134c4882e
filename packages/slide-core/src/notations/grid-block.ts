import { EMPTY, MAX_SIDE, WALL } from '../lot';
import { badBoard } from '../notation';
import { count } from '../wording';
import { type Drafted, type Found, type Notation, type TextLine, withNote } from './draft';
import { frameSide, readFrame } from './frame';
import { isPkGrid, readPkGrid } from './pk-grid';
import { hasOnlyOwnSigns, readSigns } from './signs';
import type { Heading } from './size-line';

/** A frame with a rule between its rows has the most lines, and a sheet may have a margin. */
export const MAX_GRID_LINES = 4 * MAX_SIDE;

const EXIT_ARROW = /\s+(?:(?:<?[-=]*>?\s*)\(?exit\)?|[-=]+>)\s*$/i;
const LABEL = /^\s*(\d+)[\s,;:]+/;

/** Drops the numbers before the rows, and the line that names the columns, if the rows are numbered. */
function withoutLabels(lines: readonly string[]): readonly string[] {
  for (const rows of [lines, lines.slice(1)]) {
    const labels = rows.map((row) => Number(LABEL.exec(row)?.[1]));
    const isNumbered = labels.length > 2 && labels[0] <= 1 && labels.every((label, row) => label === labels[0] + row);
    const columns = lines[0].replace(/[\s,;]/g, '').toUpperCase();
    if (!isNumbered || (rows !== lines && !/^(0?123|ABC)/.test(columns))) continue;
    const bare = rows.map((row) => row.replace(/^\s*\d+:?( +|[\t,;])/, ''));
    // In a grid of numbers, the first column may count up by chance. Then a vehicle goes on in the second.
    if (rows !== lines || !bare.some((row) => /\d/.test(row))) return bare;
  }
  return lines;
}

function readRows(lines: readonly string[], heading: Heading, hero?: string): [Notation, Drafted] {
  if (lines.length > MAX_GRID_LINES)
    return ['grid', badBoard(`the board has ${lines.length} rows: each side must be from 3 to ${MAX_SIDE}`)];
  const side = frameSide(lines);
  if (side) return ['framed-grid', readFrame(lines, side, hero)];
  if (lines.length > 1 && isPkGrid(lines)) return ['pk-grid', readPkGrid(lines, heading.size, hero)];
  const text = withoutLabels(lines)
    .map((line) => line.replace(EXIT_ARROW, '>').replaceAll('|', ','))
    .join('\n');
  return [hasOnlyOwnSigns(lines.join('\n')) && !heading.size ? 'board-text' : 'grid', readSigns(text, hero)];
}

function checkHeading(notation: Notation, draft: Drafted, { size, number }: Heading): Drafted {
  if (!draft.ok || !size) return draft;
  const { rows, cols, cells } = draft.value.grid;
  const matches = (frame: number): boolean =>
    [`${rows + frame} ${cols + frame}`, `${cols + frame} ${rows + frame}`].includes(`${size.rows} ${size.cols}`);
  if (!matches(0) && !(notation === 'framed-grid' && matches(2)))
    return badBoard(`its size line says ${size.rows} by ${size.cols}, but it has ${rows} rows of ${cols} cells`);
  const others = new Set(cells.filter((cell) => cell !== EMPTY && cell !== WALL)).size - 1;
  if (notation !== 'pk-grid' || number === undefined || number === others) return draft;
  return withNote(draft, `it has ${count(others, 'vehicle')} beside the hero, though its count says ${number}`);
}

/** Reads lines that are one grid, in whichever notation they have. */
export function readGridBlock(lines: readonly TextLine[], heading: Heading, hero?: string): Found {
  const [notation, draft] = readRows(
    lines.map(({ text }) => text),
    heading,
    hero,
  );
  return { line: lines[0].number, notation, draft: checkHeading(notation, draft, heading) };
}
