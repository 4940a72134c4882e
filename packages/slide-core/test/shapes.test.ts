import { describe, expect, it } from 'vitest';
import {
  boardFrom,
  configKey,
  create,
  deserialize,
  formatBoard,
  serialize,
  solve,
  unwrap,
  vehicles,
  walls,
} from '../src/index';
import { errorOf, play, slides, start } from './boards';

const WIDE = ['..B.x', 'AAB..', '.....'];

describe('a rectangle', () => {
  it.each([
    ['a line a row', WIDE.join('\n')],
    ['with slashes', WIDE.join('/')],
    ['with spaces', WIDE.join(' ')],
    ['with commas and blank cells', ',,B,,x\nA,A,B,,\n,,,,'],
    ['inside a margin', `,,,,,\n${WIDE.map((row) => `,${[...row]}`).join('\n')}`],
  ])('is read %s', (_how, board) => {
    expect(start(board)).toMatchObject({ rows: 3, cols: 5, size: 5 });
    expect(formatBoard(start(board))).toBe(WIDE.join('\n'));
  });

  it('of 36 cells in four words is a square only if it is valid as one', () => {
    expect(start('AA....... ......... ......... .........').rows).toBe(6);
    expect(start('AA..B.... ....B.... ......... .........').rows).toBe(4);
  });
});

describe.each([
  ['right', '..B./RRB.>/..../....', 'B+2 R+2', { hero: 'R' }],
  ['left', '.B../<.BAA/..../....', 'B+2 A-2', { exit: 'left' }],
  ['top', '=^==/..../BB../.A../.A..', 'B+2 A-2', { exit: 'top' }],
  ['bottom', 'A../A../BB./.../v==', 'B+1 A+2', { exit: 'bottom' }],
])('an exit at the %s', (exit, board, moves, choices) => {
  it('is reached by the solver’s moves', () => {
    expect(start(board).exit).toBe(exit);
    expect(unwrap(solve(start(board)))).toEqual(slides(moves));
    expect(play(start(board), slides(moves)).status).toBe('won');
  });

  it('means the same marked on the board as named in the config', () => {
    const bare = board.replace(/[<>]|^=[=^]*\/|\/[=v]*=$/g, '');
    expect(configKey({ board: bare, ...choices })).toEqual(configKey({ board }));
  });

  it('survives its text, a save and its list of vehicles', () => {
    const state = start(board);
    const { rows, cols, hero } = state;
    const parts = { rows, cols, hero, exit, vehicles: vehicles(state), walls: walls(state) };
    expect([
      start(formatBoard(state)),
      unwrap(deserialize(serialize(state))),
      unwrap(create(unwrap(boardFrom(parts)))),
    ]).toEqual([state, state, state]);
  });
});

it('holds as many vehicles as fit, under names of any kind', () => {
  const names = ['X', 'x', 'o', '1', ...Array.from({ length: 68 }, (_, index) => `V${index}`)];
  const parked = names.map((id, index) => ({
    id,
    row: Math.floor(index / 6),
    col: 2 * (index % 6),
    length: 2,
    axis: 'horizontal',
  }));
  const state = unwrap(create(unwrap(boardFrom({ rows: 12, cols: 12, vehicles: parked }))));
  expect(vehicles(state).map(({ id }) => id)).toEqual(names.toSorted());
  expect(formatBoard(state)).toMatch(/^XX\[x\]\[x\]\[o\]\[o\]/);
  expect(unwrap(deserialize(serialize(state)))).toEqual(state);
});

it('keeps a hero that stands behind another vehicle', () => {
  const state = unwrap(create({ board: 'RRBB./...../.....', hero: 'R' }));
  expect(unwrap(deserialize(serialize(state))).hero).toBe('R');
});

it.each([
  [{ board: 'AA./.../...', hero: 'R' }, 'the hero "R" is not on the board'],
  [{ board: 'AA./.../...', exit: 'top' }, 'the hero A is horizontal'],
  [{ board: 'AA./...>/...' }, 'no vehicle faces the exit'],
  [{ board: 'AA.>/<.../...' }, 'more than one exit'],
  [{ board: 'AA.>/.../...', exit: 'left' }, 'the exit given is "left"'],
  [{ board: 'AA./BB.>/...', hero: 'A' }, 'does not face the exit'],
])('refuses %j', (config, cause) => {
  expect(errorOf(create(config)).message).toContain(cause);
});

it.each([
  [{ row: 0, col: 1 }, 'vehicle B overlaps vehicle A at row 0, column 1'],
  [{ row: 2, col: 2 }, 'vehicle B is off the board'],
  [{ row: 1, col: 2, id: 'A' }, 'two vehicles have the name A'],
])('refuses a list with a vehicle at %j', (place, cause) => {
  const hero = { id: 'A', row: 0, col: 0, length: 2, axis: 'horizontal' };
  const parts = { rows: 3, cols: 3, vehicles: [hero, { id: 'B', length: 2, axis: 'vertical', ...place }] };
  expect(errorOf(boardFrom(parts)).message).toContain(cause);
});
