import { WALL } from '../lot';
import { hasHeroInUsualRow } from './choose-hero';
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

/** A wall and its place, as in `#,2,1`. */
export const isWallLine = (text: string): boolean => /^#[,; \t]+\d\d?[,; \t]+\d\d?[,;\s]*$/.test(text);

/** Whether a line has the shape of the vehicle beside it, but for a sign or a field. It must not pass for a title. */
export function isDamagedVehicle(text: string, neighbours: readonly string[]): boolean {
  const fields = fieldsOf(text);
  if (!/\d/.test(text) || !/^[A-Za-z]/.test(fields[0] ?? '')) return false;
  return neighbours.filter(isVehicleLine).some((other) => {
    if (isCompact(other)) return /^[A-Z]{1,2}(\d\w?[HV]|\w\d[HV]|\d{2,3}[A-Z]?)\d?$/i.test(fields[0]);
    return fields.length > 2 && fields[0].length <= 2 && Math.abs(fields.length - fieldsOf(other).length) <= 1;
  });
}

function vehiclesOn({ number: line, text }: TextLine): Listed[] {
  const fields = fieldsOf(text);
  if (isCompact(text)) {
    return fields.map((field) => {
      const [, name, col, row, axis, length] = COMPACT.exec(field) as RegExpExecArray;
      return { line, name, col, row, axis, length: length || undefined };
    });
  }
  if (isWallLine(text)) return [{ line, name: WALL, col: fields[1], row: fields[2], axis: 'H', length: '1' }];
  const [name, ...rest] = fields;
  const [col, row, length] = rest.filter(isNumber);
  return [{ line, name, col, row, length, axis: rest.find((field) => AXIS.test(field)) ?? '' }];
}

const swap = (listed: readonly Listed[]): Listed[] => listed.map((each) => ({ ...each, col: each.row, row: each.col }));

/** `X12H` is column and row from 0, unless only another way to count puts the hero in the usual row of the usual board. */
function placeCompact(listed: readonly Listed[], placing: Placing, hero?: string): Drafted {
  const hasZero = listed.some(({ col, row }) => col === '0' || row === '0');
  const readings = (hasZero ? ([0] as const) : ([0, 1] as const)).flatMap((first) => [
    withNote(placeVehicles(listed, { ...placing, first }), 'the column comes before the row'),
    withNote(placeVehicles(swap(listed), { ...placing, first }), 'the row comes before the column'),
  ]);
  const isUsual = (draft: Drafted): boolean =>
    draft.ok && hasHeroInUsualRow(draft, hero) && draft.value.grid.rows === (placing.size?.rows ?? USUAL_SIDE);
  return readings.find(isUsual) ?? readings[0];
}

/** Lists with separators have no one order, so the board must show which number is the column. */
function placeEitherWay(listed: readonly Listed[], placing: Placing, hero?: string): Drafted {
  const readings = [
    withNote(placeVehicles(listed, placing), 'the column comes before the row'),
    withNote(placeVehicles(swap(listed), placing), 'the row comes before the column'),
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
  isWallLine(text) ||
  /^[A-Za-z]\w{0,2} ([HV]\w* \d+ \d+( \d+)?|\d+ \d+ ([HV]\w*( \d+)?|\d+ [HV]\w*))$/i.test(fieldsOf(text).join(' '));

/** Reads lists of one vehicle a line. Several may follow each other, apart by empty lines. */
export function readVehicleLists(runs: readonly (readonly TextLine[])[], heading: Heading, wishes: Wishes): Found[] {
  const lines = runs.flat();
  const notation = 'vehicle-list';
  const odd = lines.find(({ text }) => !hasKnownOrder(text));
  if (odd) {
    const cause = isVehicleLine(odd.text)
      ? `the fields of ${quoted(odd.text)} have no known order: ${ASK_FOR_HEADER}`
      : `${quoted(odd.text)} is no vehicle: each needs a name, a column, a row, and H or V`;
    const draft = badLine(odd.number, cause);
    return [{ line: lines[0].number, notation, draft }];
  }
  const placing = { size: sizeWished(wishes) ?? heading.size, leastSide: USUAL_SIDE };
  const areCompact = lines.every(({ text }) => isCompact(text) || isWallLine(text));
  const groups = runs.flatMap((run) => {
    const byLine = run.map(vehiclesOn);
    return byLine.every(({ length }) => length > 1) ? byLine : [byLine.flat()];
  });
  return joinUntilRepeat(groups).map((listed) => ({
    line: listed[0].line,
    notation,
    draft: areCompact ? placeCompact(listed, placing, wishes.hero) : placeEitherWay(listed, placing, wishes.hero),
  }));
}
