/** The names that people give each column, without case, spaces or signs. The first that a header has counts. */
const COLUMNS = {
  name: ['car', 'vehicle', 'piece', 'letter', 'carid', 'carname', 'vehicleid', 'name', 'id', 'label', 'symbol'],
  axis: ['orientation', 'axis', 'direction', 'dir', 'orient'],
  col: ['col', 'column', 'x'],
  row: ['row', 'y'],
  length: ['length', 'len', 'size'],
  level: ['board', 'level', 'puzzle', 'game', 'boardid', 'levelid', 'puzzleid'],
  board: ['board', 'grid', 'layout', 'boardstring', 'boardconfig', 'desc', 'puzzle'],
  moves: ['moves', 'minmoves', 'minimummoves', 'optimalmoves', 'nummoves', 'movecount', 'optimum', 'optimal'],
  positions: ['positions', 'clustersize', 'states', 'size'],
  hero: ['hero', 'redcar', 'maincar', 'targetcar', 'goalcar', 'primarypiece'],
  /** The hero, if it names a vehicle. It may as well be a number of moves. */
  target: ['target', 'goal', 'primary', 'player'],
  exit: ['exit'],
} as const;

export type Column = keyof typeof COLUMNS;

/** Where each known column is in a header. */
export type Columns = Partial<Record<Column, number>>;

const keyOf = (title: string): string => title.toLowerCase().replace(/\(.*\)|[^\p{L}\d]/gu, '');

export const isColumnName = (title: string): boolean =>
  Object.values(COLUMNS).some((names: readonly string[]) => names.includes(keyOf(title)));

export function columnsIn(header: readonly string[]): Columns {
  const keys = header.map(keyOf);
  const places = Object.entries(COLUMNS).flatMap(([column, names]: [string, readonly string[]]) => {
    const name = names.find((each) => keys.includes(each));
    return name ? [[column, keys.indexOf(name)]] : [];
  });
  return Object.fromEntries(places);
}

const VEHICLE_COLUMNS = { name: 'car', axis: 'orientation', col: 'col', row: 'row', length: 'length' } as const;

/** The usual names of the columns that a table of vehicles needs and lacks. */
export const missingForVehicles = (columns: Columns): string[] =>
  Object.entries(VEHICLE_COLUMNS).flatMap(([column, name]) => (column in columns ? [] : [name]));

/** Whether a header is meant for vehicles, even if it lacks a column or two. */
export const listsVehicles = (columns: Columns): boolean =>
  missingForVehicles(columns).length <= 2 && ('axis' in columns || ('col' in columns && 'row' in columns));
