import { ok } from '@puzzle/engine';
import { putOn } from '../board-from';
import { EMPTY, MAX_SIDE, MIN_SIDE, WALL } from '../lot';
import { NAME } from '../notation';
import type { Vehicle } from '../vehicle';
import { badLine, type Drafted, quoted } from './draft';
import { readCount } from './one-line';
import type { Size } from './size-line';

/** What the caller says of every board in a text. */
export interface Wishes {
  readonly hero?: string | undefined;
  readonly size?: number | undefined;
}

/** A vehicle's fields as they are written. */
export interface Listed {
  readonly line: number;
  readonly name: string;
  readonly axis: string;
  readonly col: string;
  readonly row: string;
  /** Without it, the name gives the length. */
  readonly length?: string | undefined;
}

export interface Placing {
  /** The number of the first row and column. By default it is 1, unless a 0 shows otherwise. */
  readonly first?: 0 | 1 | undefined;
  readonly size?: Size | undefined;
  readonly leastSide?: number;
}

/** The plastic game's lorries. */
const LONG_NAMES = /^[OPQR]$/i;
const IS_NAME = new RegExp(`^${NAME}$`);

export const sizeWished = ({ size }: Wishes): Size | undefined => (size ? { rows: size, cols: size } : undefined);

function readVehicle({ name, axis, col, row, length }: Listed): Vehicle | string {
  if (name !== WALL && !IS_NAME.test(name))
    return `a vehicle's name is one to three letters or digits, not ${quoted(name)}`;
  if (!/^(h|hor|horizontal|v|ver|vert|vertical)$/i.test(axis))
    return `the orientation of ${name} must be H or V, not ${quoted(axis)}`;
  const written = { column: col, row, length: length ?? (LONG_NAMES.test(name) ? '3' : '2') };
  const shortest = name === WALL ? 1 : 2;
  const numbers = Object.values(written).map(readCount);
  for (const [at, [field, text]] of Object.entries(written).entries()) {
    const [number = -1, least] = [numbers[at], field === 'length' ? shortest : 0];
    if (number < least || number > MAX_SIDE)
      return `the ${field} of ${name} must be a whole number from ${least} to ${MAX_SIDE}, not ${quoted(text)}`;
  }
  const [left, top, cells] = numbers as number[];
  return { id: name, col: left, row: top, length: cells, axis: /^h/i.test(axis) ? 'horizontal' : 'vertical' };
}

const reachOf = ({ row, col, length, axis }: Vehicle): number =>
  axis === 'horizontal' ? Math.max(col + length, row + 1) : Math.max(row + length, col + 1);

/** Lays listed vehicles out on the smallest square that holds them, unless a size is given. */
export function placeVehicles(listed: readonly Listed[], placing: Placing): Drafted {
  const written: Vehicle[] = [];
  for (const each of listed.slice(0, MAX_SIDE ** 2)) {
    const vehicle = readVehicle(each);
    if (typeof vehicle === 'string') return badLine(each.line, vehicle);
    written.push(vehicle);
  }
  const first = placing.first ?? (written.some(({ row, col }) => !row || !col) ? 0 : 1);
  const vehicles = written.map((vehicle) => ({ ...vehicle, row: vehicle.row - first, col: vehicle.col - first }));
  const side = Math.min(MAX_SIDE, Math.max(placing.leastSide ?? MIN_SIDE, ...vehicles.map(reachOf)));
  const { rows, cols } = placing.size ?? { rows: side, cols: side };
  if (Math.min(rows, cols) < MIN_SIDE || Math.max(rows, cols) > MAX_SIDE)
    return badLine(listed[0].line, `its size is ${rows} by ${cols}: each side must be from ${MIN_SIDE} to ${MAX_SIDE}`);

  const cells: string[] = Array(rows * cols).fill(EMPTY);
  for (const [at, vehicle] of vehicles.entries()) {
    const error = putOn(cells, cols, vehicle);
    if (error) return badLine(listed[at].line, error.replace(/ at row .*/, ''));
  }
  const notes = [`rows and columns count from ${first}, at the top left`];
  if (!placing.size) notes.push(`the side is taken as ${side}: set the option size if it is larger`);
  if (listed.some(({ length }) => length === undefined)) notes.push('O, P, Q and R are 3 cells long, and the others 2');
  return ok({ grid: { rows, cols, cells }, namesHeroX: true, notes });
}

/** Groups of vehicles, joined until a name comes again: an empty line alone does not start another board. */
export function joinUntilRepeat(groups: readonly (readonly Listed[])[]): Listed[][] {
  const boards: Listed[][] = [];
  let names = new Set<string>();
  for (const group of groups) {
    if (!group.length) continue;
    if (!boards.length || group.some(({ name }) => name !== WALL && names.has(name))) {
      boards.push([]);
      names = new Set();
    }
    for (const vehicle of group) {
      boards[boards.length - 1].push(vehicle);
      names.add(vehicle.name);
    }
  }
  return boards;
}
