import { type Columns, missingForVehicles } from './columns';
import { badLine, type Found } from './draft';
import { hasWord } from './looks';
import { joinUntilRepeat, type Listed, placeVehicles } from './place-vehicles';
import type { Size } from './size-line';
import { fieldOf, type TableRow } from './table';

export function listedIn(row: TableRow, columns: Columns): Listed {
  const [name, axis, col, top, length] = (['name', 'axis', 'col', 'row', 'length'] as const).map((column) =>
    fieldOf(row, columns, column),
  );
  return { line: row.line, name, axis, col, row: top, length };
}

/** An empty row, or words such as a title or a total. A damaged vehicle is neither. */
function isBreak(row: TableRow, columns: Columns): boolean {
  const text = row.fields.join(' ').trim();
  const hasAxis = /(^|[\s,;])(h|v|horizontal|vertical)([\s,;]|$)/i.test(text);
  const hasPlace = fieldOf(row, columns, 'col') && fieldOf(row, columns, 'row') && fieldOf(row, columns, 'axis');
  return !text || (hasWord(text) && !hasAxis && !hasPlace);
}

/** Reads a table of one vehicle a row. A column of levels, or an empty row, parts several boards. */
export function readVehicleTable(line: number, columns: Columns, rows: readonly TableRow[], size?: Size): Found[] {
  const notation = 'vehicle-table';
  const missing = missingForVehicles(columns);
  if (missing.length)
    return [{ line, notation, draft: badLine(line, `its header has no column ${missing.join(' or ')}`) }];

  const levels = new Map<string, Listed[][]>();
  let groups: Listed[][] | undefined;
  for (const row of rows) {
    if (isBreak(row, columns)) {
      groups?.push([]);
      continue;
    }
    // A sheet often names a level only in its first row.
    const level = fieldOf(row, columns, 'level');
    if (level || !groups) groups = levels.get(level) ?? [[]];
    if (level || !levels.size) levels.set(level, groups);
    groups[groups.length - 1].push(listedIn(row, columns));
  }
  const boards = [...levels.values()].flatMap(joinUntilRepeat);
  if (!boards.length) return [{ line, notation, draft: badLine(line, 'it has no vehicle under its header') }];
  // One file counts in one way, though only some of its boards may show it.
  const first = boards.flat().some(({ col, row }) => [col, row].some((text) => /^0+([.,]0+)?$/.test(text))) ? 0 : 1;
  return boards.map((listed, index) => ({
    line: index ? listed[0].line : line,
    notation,
    draft: placeVehicles(listed, { first, size }),
  }));
}
