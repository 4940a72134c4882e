import { Random } from '@puzzle/engine';
import { describe, expect, it } from 'vitest';
import { putOn } from '../src/board-from';
import { boardFrom, cells, create, parseBoards, type State, unwrap, type Vehicle, vehicles } from '../src/index';

const BOARDS = 20;
const NAMES = 'ABCDEFGHIJLMNOQRSTUVWYZ';

/** A board whose hero X is in the usual row, with only upright vehicles in its way. */
function randomBoard(random: Random, isSquare: boolean): State {
  const rows = 3 + random.below(10);
  const cols = isSquare ? rows : 3 + random.below(10);
  const hero: Vehicle = { id: 'X', row: (rows - 1) >> 1, col: random.below(cols - 2), length: 2, axis: 'horizontal' };
  const parked = [hero];
  let taken: string[] = Array(rows * cols).fill('.');
  putOn(taken, cols, hero);
  for (let tries = random.below(60); tries >= 0 && parked.length <= NAMES.length; tries--) {
    const [row, col, length] = [random.below(rows), random.below(cols), 2 + random.below(2)];
    const axis = row !== hero.row && random.below(2) ? 'horizontal' : 'vertical';
    const next: Vehicle = { id: NAMES[parked.length - 1], row, col, length, axis };
    const trial = [...taken];
    if (putOn(trial, cols, next)) continue;
    parked.push(next);
    taken = trial;
  }
  return unwrap(create(unwrap(boardFrom({ rows, cols, vehicles: parked }))));
}

type Rename = (id: string) => string;
const same: Rename = (id) => id;
const lower: Rename = (id) => id.toLowerCase();
const number: Rename = (id) => String(NAMES.indexOf(id) + 2);
const primary: Rename = (id) => (id === 'X' ? 'P' : id);

const gridOf = (state: State, rename: Rename, empty = '.'): string[][] =>
  cells(state).map((row) => row.map((cell) => (cell.type === 'vehicle' ? rename(cell.id) : empty)));
const rowsOf = (state: State, rename: Rename, empty = '.', gap = ''): string[] =>
  gridOf(state, rename, empty).map((row) => row.join(gap));
const isExitRow = (state: State, row: number): boolean => row === (state.rows - 1) >> 1;

function framed(state: State, corner: string, edge: string, side: string, empty: string): string[] {
  const line = corner + edge.repeat(state.cols) + corner;
  const rows = rowsOf(state, same, empty).map((row, at) => side + row + (isExitRow(state, at) ? '' : side));
  return [line, ...rows, line];
}

const NOTATIONS: [string, Rename, (state: State) => string[]][] = [
  ['rows', same, (state) => rowsOf(state, same)],
  ['rows with o', same, (state) => rowsOf(state, same, 'o')],
  ['rows with dashes', same, (state) => rowsOf(state, same, '-', ' ')],
  ['one line', same, (state) => [`12 ${rowsOf(state, same).join('/')}`]],
  ['lower case under a title', lower, (state) => ['Level 7', ...rowsOf(state, lower)]],
  ['numbers under a size', number, (state) => [`${state.rows} ${state.cols}`, ...rowsOf(state, number, '0', ' ')]],
  ['numbers with commas', number, (state) => rowsOf(state, number, '0', ',')],
  ['a sheet', same, (state) => rowsOf(state, same, '.', ';')],
  ['a frame of #', same, (state) => framed(state, '#', '#', '#', '.')],
  ['a frame of +-|', same, (state) => framed(state, '+', '-', '|', '.')],
  ['a frame with spaces for empty', same, (state) => framed(state, '#', '#', '#', ' ')],
  ['JSON', number, (state) => [JSON.stringify(gridOf(state, number, '0').map((row) => row.map(Number)))]],
  [
    'P and K',
    primary,
    (state) => [
      `${state.rows} ${state.cols}`,
      String(vehicles(state).length - 1),
      ...rowsOf(state, primary).map((row, at) => (isExitRow(state, at) ? `${row}K` : row)),
    ],
  ],
  [
    'a table of vehicles',
    same,
    (state) => [
      `${state.rows}x${state.cols}`,
      'car,orientation,col,row,length',
      ...vehicles(state).map(({ id, axis, col, row, length }) => [id, axis, col + 1, row + 1, length].join()),
    ],
  ],
];

describe.each(NOTATIONS)('random boards written as %s', (_name, rename, write) => {
  it('are read back, two to a file', () => {
    const random = new Random(5);
    for (let round = 0; round < BOARDS; round++) {
      const states = [randomBoard(random, true), randomBoard(random, false)];
      const text = states.map((state) => write(state).join('\n')).join('\n\n');
      const read = parseBoards(text);
      const got = read.ok ? read.value.map((config) => unwrap(create(config))) : [];
      expect(
        got.map((state) => [state.hero, state.exit, ...rowsOf(state, same, '.', ' ')]),
        `${read.ok || read.error.message}\n${text}`,
      ).toEqual(states.map((state) => [rename('X'), 'right', ...rowsOf(state, rename, '.', ' ')]));
    }
  });
});
