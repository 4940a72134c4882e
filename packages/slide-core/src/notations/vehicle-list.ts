import { cellsWith } from '../notation';
import { usualRow } from './choose-hero';
import { badLine, type Drafted, type Found, quoted, type TextLine, withNote } from './draft';
import { joinUntilRepeat, type Listed, type Placing, placeVehicles, sizeWished, type Wishes } from './place-vehicles';
import type { Heading } from './size-line';

/** Name, column, row, orientation and perhaps length, as in `X12H`. */
const COMPACT = /^([A-Z]{1,2})(\d)(\d)([HV])(\d?)$/i;
const AXIS = /^(h|v|horizontal|vertical)$/i;
/** The plastic game's side, which these lists take for granted. */
const USUAL_SIDE = 6;
const ASK_FOR_HEADER = 'put a header such as car,orientation,col,row,length above it';

const fieldsOf = (text: string): string[] => text.split(/[\s,;"'()]+/).filter(Boolean);
const isNumber = (field: string): boolean => /^\d+$/.test(field);
const isCompact = (text: string): boolean => fieldsOf(text).every((field) => COMPACT.test(field));

export function isVehicleLine(text: string): boolean {
  const fields = fieldsOf(text);
  if (fields.length && isCompact(text)) return true;
  const words = fields.filter((field) => !isNumber(field));
  const numbers = fields.length - words.length;
  const isRow = words.some((word) => !/^\p{L}+$/u.test(word));
  return !isRow && words.length <= 3 && numbers >= 2 && numbers <= 4 && words.some((word) => AXIS.test(word));
}

function vehiclesOn({ number: line, text }: TextLine): Listed[] {
  const fields = fieldsOf(text);
  if (isCompact(text)) {
    return fields.map((field) => {
      const [, name, col, row, axis, length] = COMPACT.exec(field) as RegExpExecArray;
      return { line, name, col, row, axis, length: length || undefined };
    });
  }
  const [name, ...rest] = fields;
  const [col, row, length] = rest.filter(isNumber);
  return [{ line, name, col, row, length, axis: rest.find((field) => AXIS.test(field)) ?? '' }];
}

function hasHeroInUsualRow(draft: Drafted, hero = 'X'): boolean {
  if (!draft.ok) return false;
  const { grid } = draft.value;
  const cells = cellsWith(grid, hero);
  return cells.length > 0 && cells.every((cell) => Math.floor(cell / grid.cols) === usualRow(grid.rows));
}

/** Lists with separators have no one order, so the board must show which number is the column. */
function placeEitherWay(listed: readonly Listed[], placing: Placing, hero?: string): Drafted {
  const swapped = listed.map((each) => ({ ...each, col: each.row, row: each.col }));
  const readings = [
    withNote(placeVehicles(listed, placing), 'the column comes before the row'),
    withNote(placeVehicles(swapped, placing), 'the row comes before the column'),
  ];
  const valid = readings.filter(({ ok }) => ok);
  const likely = valid.filter((draft) => hasHeroInUsualRow(draft, hero));
  if (likely.length === 1) return likely[0];
  return valid.length
    ? badLine(listed[0].line, `it does not show which number is the column: ${ASK_FOR_HEADER}`)
    : readings[0];
}

/** A name, then two or three numbers, with the orientation anywhere after the name. */
const hasKnownOrder = (text: string): boolean =>
  isCompact(text) ||
  /^[A-Za-z]\w{0,2} ([HV]\w* \d+ \d+( \d+)?|\d+ \d+ ([HV]\w*( \d+)?|\d+ [HV]\w*))$/i.test(fieldsOf(text).join(' '));

/** Reads lists of one vehicle a line. Several may follow each other, apart by empty lines. */
export function readVehicleLists(runs: readonly (readonly TextLine[])[], heading: Heading, wishes: Wishes): Found[] {
  const lines = runs.flat();
  const notation = 'vehicle-list';
  const odd = lines.find(({ text }) => !hasKnownOrder(text));
  if (odd) {
    const draft = badLine(odd.number, `the fields of ${quoted(odd.text)} have no known order: ${ASK_FOR_HEADER}`);
    return [{ line: lines[0].number, notation, draft }];
  }
  const placing = { size: sizeWished(wishes) ?? heading.size, leastSide: USUAL_SIDE };
  const areCompact = lines.every(({ text }) => isCompact(text));
  const groups = runs.flatMap((run) => {
    const byLine = run.map(vehiclesOn);
    return byLine.every(({ length }) => length > 1) ? byLine : [byLine.flat()];
  });
  return joinUntilRepeat(groups).map((listed) => ({
    line: listed[0].line,
    notation,
    draft: areCompact
      ? withNote(placeVehicles(listed, { ...placing, first: 0 }), 'the column comes before the row')
      : placeEitherWay(listed, placing, wishes.hero),
  }));
}
