import { jsonError, ok, parseJson, type Result } from '@puzzle/engine';
import { MAX_SIDE, WALL } from '../lot';
import { badBoard } from '../notation';
import { readBoardField, withStated } from './board-table';
import { columnsIn, listsVehicles, missingForVehicles } from './columns';
import { badLine, type Drafted, type Found, isSound, quoted, type TextLine, withNote } from './draft';
import { signsIn } from './looks';
import { placeVehicles, sizeWished, type Wishes } from './place-vehicles';
import { readCells } from './signs';
import type { TableRow } from './table';
import { listedIn } from './vehicle-table';

type Fields = Readonly<Record<string, unknown>>;

const MAX_DEPTH = 6;
const NAMES_EXIT = /^(exit|goal|target)/i;
const SHAPES = 'a board is text, a list of rows, or an object with "board" or "vehicles"';

/** What stands before a list that was copied from a program, as in `board = [`. */
const ASSIGNMENT = /^\s*((const|let|var) )?\w+ ?= ?(?=[[{])/;

/** Whether a line opens JSON, and not a name in brackets or a title. */
export const opensJson = (text: string): boolean =>
  /^\s*(\{|\[\s*(["'“‘[{\d-]|null|None|$))/.test(text.replace(ASSIGNMENT, '')) && !/^\s*\[\w{1,3}\]/.test(text);

const isFields = (value: unknown): value is Fields => typeof value === 'object' && !!value && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string';
const isCell = (value: unknown): boolean =>
  value === null || typeof value === 'number' || (isText(value) && value.length <= 3);
const isVehicle = (value: unknown): value is Fields => isFields(value) && listsVehicles(columnsIn(Object.keys(value)));
const isListOf = <T>(value: unknown, test: (item: unknown) => item is T): value is T[] =>
  Array.isArray(value) && value.length > 0 && value.every(test);
const isRowOfCells = (value: unknown): value is unknown[] => Array.isArray(value) && value.every(isCell);

/** Whether a field gives the exit by numbers, which have no one order or origin. */
const isPlace = (key: string, value: unknown): boolean =>
  (typeof value === 'object' && !!value) || (typeof value === 'number' && /^exit./i.test(key));

const rowOf = (line: number, fields: Fields): TableRow => ({
  line,
  fields: Object.values(fields).map((value) => (typeof value === 'object' ? '' : String(value))),
});

/** `owner` is the object that holds the list. One with `rows` and `cols` is what `boardFrom` takes, and counts from 0. */
function readVehicles(line: number, vehicles: readonly Fields[], owner: Fields, wishes: Wishes): Drafted {
  const [missing] = vehicles.flatMap((each) => missingForVehicles(columnsIn(Object.keys(each))));
  if (missing) return badBoard(`a vehicle has no field "${missing}"`);
  const { size, height = size, width = size, rows = height, cols = width, walls = [] } = owner;
  const stated =
    Number.isInteger(rows) && Number.isInteger(cols) ? { rows: Number(rows), cols: Number(cols) } : undefined;
  const listed = vehicles.map((each) => listedIn(rowOf(line, each), columnsIn(Object.keys(each))));
  const first = 'axis' in vehicles[0] ? 0 : undefined;
  const draft = placeVehicles(listed, { first, size: sizeWished(wishes) ?? stated });
  if (!draft.ok) return draft;
  const { grid } = draft.value;
  const cells = [...grid.cells];
  for (const wall of Array.isArray(walls) ? walls : [walls]) {
    const cell = first === 0 && wall?.col >= 0 && wall.col < grid.cols ? wall.row * grid.cols + wall.col : -1;
    if (cells[cell] !== '.')
      return badBoard('each wall must be the { row, col } of an empty cell, as boardFrom takes it');
    cells[cell] = WALL;
  }
  return ok({ ...draft.value, grid: { ...grid, cells } });
}

function boardsIn(value: unknown, line: number, wishes: Wishes, depth = 0): Found[] {
  const one = (draft: Drafted): Found[] => [{ line, notation: 'json', draft }];
  const within = (inner: unknown): Found[] => boardsIn(inner, line, wishes, depth + 1);
  const textOf = (cell: unknown): string => String(cell ?? '');
  if (isText(value)) return [{ ...readBoardField(line, value, wishes.hero), notation: 'json' }];
  if (depth > MAX_DEPTH || typeof value !== 'object' || !value) return one(badBoard(SHAPES));
  if (isListOf(value, isVehicle)) return one(readVehicles(line, value, {}, wishes));
  if (isListOf(value, isRowOfCells)) {
    const draft = readCells(
      value.map((row) => row.map(textOf)),
      wishes.hero,
    );
    const hasRowsOfThree = !isSound(draft) && value.flat().every((cell) => isText(cell) && cell.length === 3);
    if (!hasRowsOfThree) return one(draft);
  }
  if (isRowOfCells(value) && value.length > MAX_SIDE) return one(readCells([value.map(textOf)], wishes.hero));
  if (isListOf(value, isText) && value.every((row) => !/[/\n]/.test(row) && signsIn(row).length < 16)) {
    const hasSpaceCells = !/[._0o-]/.test(value.join('')) && value.every(({ length }) => length === value[0].length);
    return within(value.map((row) => (hasSpaceCells ? row.replaceAll(' ', '.') : row)).join('\n'));
  }
  if (Array.isArray(value)) return value.flatMap(within);

  const fields = value as Fields;
  const values = Object.values(fields);
  const columns = columnsIn(Object.keys(fields));
  const board = values[columns.board ?? -1] ?? (Array.isArray(fields.rows) ? fields.rows : undefined);
  const vehicles = values.find((each) => isListOf(each, isVehicle));
  if (vehicles || board) {
    const found = vehicles ? one(readVehicles(line, vehicles, fields, wishes)) : within(board);
    const stated = found.map((each) => withStated(each, rowOf(line, fields), columns));
    const place = Object.keys(fields).find((key) => NAMES_EXIT.test(key) && isPlace(key, fields[key]));
    if (!place) return stated;
    const note = `the field ${quoted(place)} is ignored: set the option exit if the exit is not on the right`;
    return stated.map((each) => ({ ...each, draft: withNote(each.draft, note) }));
  }
  const lists = values.filter((each) => typeof each === 'object' && each);
  const held = (lists.length ? lists : values).map(within).filter((found) => found.some(({ draft }) => draft.ok));
  return held.length === (lists.length || values.length) && held.length ? held.flat() : one(badBoard(SHAPES));
}

function parse(text: string): Result<unknown> {
  const plain = text.replace(/[“”„]/g, '"');
  // Python prints its lists with single quotes.
  const json = plain.includes('"') ? plain : plain.replace(/['‘’]/g, '"').replace(/\bNone\b/g, 'null');
  const strict = parseJson(json, 'the text', 'invalid-board');
  if (strict.ok) return strict;
  // Programs allow a last comma, and NumPy prints its numbers with none between them.
  const listed = json.replace(ASSIGNMENT, '').replace(/,(?=\s*[\]}])|;\s*$/g, '');
  const lenient = /^[\d\s[\]-]+$/.test(listed) ? listed.replace(/(?<=[\d\]])\s+(?=[\d[-])/g, ',') : listed;
  return parseJson(lenient, 'the text', 'invalid-board');
}

/** Reads one JSON value, or one a line. The boards of one value all have the line that it starts on. */
export function readJson(lines: readonly TextLine[], wishes: Wishes): Found[] {
  const [{ number: line }] = lines;
  const text = lines.map((each) => each.text).join('\n');
  const whole = parse(text);
  if (whole.ok) return boardsIn(whole.value, line, wishes);

  const filled = lines.filter((each) => each.text.trim());
  const values: unknown[] = [];
  for (const each of filled) {
    const value = parse(each.text.trimEnd().replace(/,$/, ''));
    if (!value.ok) {
      const [, within = 1, cause = whole.error.message] = /^line (\d+), (.*)/.exec(jsonError(text) ?? '') ?? [];
      return [{ line, notation: 'json', draft: badLine(line + Number(within) - 1, `at ${cause}`) }];
    }
    values.push(value.value);
  }
  const areRows = values.every(
    (row) => isRowOfCells(row) && row.length <= MAX_SIDE && !row.every((cell) => isText(cell) && cell.length === 3),
  );
  return areRows
    ? boardsIn(values, line, wishes)
    : values.flatMap((value, at) => boardsIn(value, filled[at].number, wishes));
}
