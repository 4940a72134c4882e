import { describe, expect, it } from 'vitest';
import { apply, cells, configKey, create, hint, legalActions, unwrap } from '../src/index';
import { errorOf, grid, named, ONE_MOVE, picture, play, start, swap } from './boards';

const SQUARES = { specials: { square: 'propeller', four: 'line' } };
const effectsOf = ({ first }) => first('fired').map(({ effect }) => effect);
const boardWith = (tokens) => grid(6, 6, (row, col) => tokens[`${row},${col}`] ?? '.').join('/');

describe('a square', () => {
  const board = 'a a . . / a . a . / . . . . / . . . .';

  it('is a match only where the level says so, and earns its reward', () => {
    expect(errorOf(apply(start(`${board} / a a . a`), swap('1,2 1,1'))).code).toBe('no-match');
    const { wave, first } = play(start(board, SQUARES), '1,2 1,1');
    expect(first('matched')).toMatchObject([{ shape: 'square' }]);
    expect(wave).toBe(picture('_ _ . . / _ a% . . / . . . . / . . . .'));
  });

  it('takes a line of three with it, and gives way to a line of four', () => {
    const matchOf = (text) =>
      play(start(text, SQUARES), '0,1 1,1')
        .first('matched')
        .map(({ shape, cells }) => [shape, cells.length]);
    expect(matchOf('. a . . / a . a . / a a . . / . . . .')).toEqual([['square', 5]]);
    expect(matchOf('. a . . / a . a a / a a . . / . . . .')).toEqual([['four', 6]]);
  });

  it('is refused on a given board, and never dealt', () => {
    expect(errorOf(create({ ...SQUARES, board: 'a a . . / a a . . / . . . . / . . . .' })).message).toContain(
      'already in a match',
    );
    for (let seed = 0; seed < 20; seed++) {
      const colors = cells(unwrap(create({ ...SQUARES, colors: 3 }, seed))).map((row) =>
        row.map(({ piece }) => piece.color),
      );
      const isSquare = (row, col) =>
        [colors[row][col + 1], colors[row + 1]?.[col], colors[row + 1]?.[col + 1]].every(
          (each) => each === colors[row][col],
        );
      expect(colors.some((line, row) => line.some((_, col) => isSquare(row, col)))).toBe(false);
    }
  });
});

describe('a propeller', () => {
  it.each([
    ['block', '#'],
    ['tile', '.='],
    ['chain', '.&'],
  ])('hits its neighbours, and flies to the %s that a goal asks for', (type, token) => {
    const board = boardWith({ '0,0': 'a', '0,1': 'a%', '1,2': 'a', '5,0': 'I', '4,4': token });
    const { first } = play(start(board, { goals: [{ type }] }), '1,2 0,2');
    expect(first('fired').map(({ cells }) => cells.map(named))).toEqual([['0,0', '0,1', '0,2', '1,1'], ['4,4']]);
    expect(first('flew')).toMatchObject([{ to: { row: 4, col: 4 }, carrying: null }]);
  });

  it.each([
    ['b-', ['propeller', 'row']],
    ['b|', ['propeller', 'column']],
    ['b+', ['propeller', 'cross']],
    ['b@', ['propeller', 'bomb']],
    ['b%', ['propeller', 'landing', 'landing', 'landing']],
    ['*', ['color-specials', 'propeller', 'landing', 'propeller', 'landing']],
  ])('has a pair with %s', (other, effects) => {
    const state = start(boardWith({ '2,2': 'a%', '2,3': other, '5,5': 'a' }));
    for (const move of ['2,2 2,3', '2,3 2,2']) expect(effectsOf(play(state, move))).toEqual(effects);
  });
});

describe('with firing by tap', () => {
  const TAP = { firing: 'tap', moves: 9, specials: { four: 'line' } };
  const state = start(boardWith({ '2,2': '.-', '5,0': '.@&' }), TAP);

  it('a special has no colour, and goes off at a tap or at any swap, for a move', () => {
    expect(cells(state)[2][2].piece).toMatchObject({ type: 'special', special: 'row' });
    for (const action of [{ tap: { row: 2, col: 2 } }, swap('2,2 3,2'), swap('2,1 2,2')]) {
      const played = play(state, action);
      expect([effectsOf(played), played.state.movesLeft]).toEqual([['row'], 8]);
    }
    expect(play(start('a a . a / . . a . / . . . . / . . . .', TAP), '1,2 0,2').wave).toBe(
      picture('_ _ - _ / . . . . / . . . . / . . . .'),
    );
  });

  it('a chained special or a plain gem cannot be tapped', () => {
    expect(legalActions(state).filter((action) => action.tap)).toEqual([{ tap: { row: 2, col: 2 } }]);
    expect(errorOf(apply(state, { tap: { row: 5, col: 0 } })).code).toBe('nothing-to-hit');
  });

  it('a special that cannot be swapped is still a move, which a hint finds', () => {
    const alone = start('.@ x . . / x x . . / . . . . / . . . .', TAP);
    expect([alone.status, hint(alone)]).toEqual(['playing', { tap: { row: 0, col: 0 } }]);
  });
});

it('goals count the specials that are made and fired', () => {
  const goals = [
    { type: 'made', special: 'line', count: 5 },
    { type: 'made', special: 'bomb', count: 5 },
    { type: 'fired', count: 5 },
  ];
  const { first } = play(
    start('a a| . a / . . a . / . . . . / . . . .', { specials: { four: 'line' }, goals }),
    '1,2 0,2',
  );
  expect(first('progressed').map(({ goal, left }) => [goal, left])).toEqual([
    [0, 4],
    [2, 4],
  ]);
});

it('a level can start with specials, and deal its colours by weight', () => {
  const config = { rows: 16, cols: 16, startSpecials: ['bomb', 'clearer'], weights: { a: 4, b: 0 } };
  const pieces = cells(unwrap(create(config, 1))).flatMap((row) => row.map(({ piece }) => piece));
  const count = (holds) => pieces.filter(holds).length;
  expect([
    count(({ special }) => special === 'bomb'),
    count(({ type }) => type === 'clearer'),
    count(({ color }) => color === 'b'),
  ]).toEqual([1, 1, 0]);
  expect(count(({ color }) => color === 'a')).toBeGreaterThan(1.5 * count(({ color }) => color === 'd'));
  expect(configKey({ colors: 3, weights: { a: 2, b: 2, c: 2 } })).toEqual(configKey({ colors: 3 }));
  expect(errorOf(create({ colors: 3, weights: { a: 0 } })).message).toContain('config.weights');
});

it('`cleared` names its pieces', () => {
  const state = start(ONE_MOVE);
  const [{ cells: places, pieces }] = play(state, '0,2 1,2').first('cleared');
  const before = { '0,0': cells(state)[0][0], '0,1': cells(state)[0][1], '0,2': cells(state)[1][2] };
  expect(pieces).toEqual(places.map((place) => before[named(place)].piece));
});

it('a blank cell from a spreadsheet is a gem to deal', () => {
  const state = unwrap(create({ board: '#,,.,.,./.,.,,#,./,.,.,.,#/.,.,.,.,' }));
  expect(cells(state).map((row) => row.map(({ block }) => block).join(''))).toEqual([
    '10000',
    '00010',
    '00001',
    '00000',
  ]);
});
