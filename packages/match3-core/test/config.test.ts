import { describe, expect, it } from 'vitest';
import { configKey, create, formatBoard, unwrap } from '../src/index';
import { errorOf, grid } from './boards';

const ROWS = ['a a b c', 'b c a d', 'c d b a', 'd b c d'];
const withToken = (token) => grid(4, 4, (row, col) => (row === 1 && col === 2 ? token : '.'));
const keyOf = (config) => unwrap(configKey(config));

describe('a board may be typed', () => {
  it.each([
    ['as a list', ROWS],
    ['with slashes', ROWS.join(' / ')],
    ['with a byte order mark and CRLF', `\uFEFF${ROWS.join('\r\n')}\r\n`],
    ['with tabs', ROWS.join('\n').replaceAll(' ', '\t')],
    ['with commas', ROWS.join(',\n').replaceAll(' ', ', ')],
    ['with no-break spaces', ROWS.join('\n').replaceAll(' ', '\u00a0')],
    ['indented, among blank lines', `\n\n    ${ROWS.join('  \n  \n    ')}\n  `],
  ])('%s', (_name, board) => {
    expect(formatBoard(unwrap(create({ board })))).toBe(ROWS.join('\n'));
  });

  it('with marks in any order', () => {
    expect(keyOf({ board: withToken('aE=$&S=@') })).toBe(keyOf({ board: withToken('a@&==$SE') }));
  });
});

describe('an error names', () => {
  it.each(['z', 'A', 'ab', '#4', '#-', '#&', 'x=', 'a--', 'a-|', '*@', 'a====', 'a$', 'a>1', 'a<1', 'aS<1>1', '🍒'])(
    'the cell of %s',
    (token) => {
      expect(errorOf(create({ board: withToken(token) }))).toEqual({
        code: 'invalid-board',
        message: expect.stringContaining('row 1, column 2'),
      });
    },
  );

  it.each([
    [{ board: withToken('g'), colors: 6 }, 'row 1, column 2'],
    [{ board: ROWS.with(2, 'c c c a') }, 'row 2, column 0'],
    [{ board: ROWS.with(2, 'c d b') }, 'row 2 has 3 cells'],
    [{ board: ROWS.map((row) => row.replaceAll(' ', '')) }, 'apart by spaces'],
    [{ board: '' }, '0 by 0'],
    [{ board: grid(3, 4, () => '.') }, '3 by 4'],
    [{ board: grid(4, 17, () => '.') }, '4 by 17'],
    [{ board: '. '.repeat(1e6) }, 'at most 16384 characters'],
  ])('the error of board %#', (config, naming) => {
    expect(errorOf(create(config))).toEqual({ code: 'invalid-board', message: expect.stringContaining(naming) });
  });

  it.each([
    ['rows', { rows: 3 }],
    ['cols', { cols: 17 }],
    ['rows', { rows: 5, board: ROWS }],
    ['colors', { colors: 2 }],
    ['colors', { colors: 9 }],
    ['moves', { moves: 0 }],
    ['moves', { moves: 1000 }],
    ['board', { board: 7 }],
    ['board', { board: Array(1e6).fill('.') }],
    ['milestones', { milestones: { first: 1, growth: 1, moves: 1 } }],
    ['milestones.growth', { moves: 5, milestones: { first: 1, growth: 0, moves: 1 } }],
    ['goals', { goals: Array(17).fill({ type: 'tile' }) }],
    ['goals', { goals: Array(1e6).fill(0) }],
    ['goals[0].type', { goals: [{ type: 'jelly' }] }],
    ['goals[0].count', { goals: [{ type: 'score' }] }],
    ['goals[0].color', { goals: [{ type: 'color', color: 'h', count: 1 }] }],
    ['specials.four', { specials: { four: 'rocket' } }],
    ['gravity', { gravity: 'north' }],
    ['gravity', { gravity: { cycle: [], every: 1 } }],
    ['arrivals[0].every', { arrivals: [{ type: 'ice', count: 1 }] }],
    ['scoring.piece', { scoring: { piece: -1 } }],
    ['scoring.waves has too many', { scoring: { waves: Array(1e6).fill(1) } }],
  ])('config.%s', (field, config) => {
    expect(errorOf(create(config))).toEqual({
      code: 'invalid-config',
      message: expect.stringContaining(`config.${field}`),
    });
  });
});

describe('a config key', () => {
  const [tile, score] = [{ type: 'tile' }, { type: 'score', count: 5 }];
  const cycle = (...directions) => ({ gravity: { cycle: directions, every: 3 } });

  it.each([
    [{}, { rows: 8, cols: 8, colors: 6, gravity: 'down', goals: [], arrivals: [], specials: {}, scoring: {} }],
    [{}, { board: grid(8, 8, () => '.'), moves: undefined, specials: { four: undefined } }],
    [{}, { scoring: { piece: 10, five: 0, waves: [1, 1], item: undefined } }],
    [{}, cycle('down', 'down')],
    [cycle('up', 'left'), cycle('up', 'left', 'up', 'left')],
    [{ scoring: { waveStep: 1 } }, { scoring: { waves: [1, 2, 3], waveStep: 1 } }],
    [{ goals: [tile, score] }, { goals: [score, tile] }],
    [
      { board: withToken('#=$'), goals: [tile] },
      { board: withToken('#1=$7'), goals: [{ type: 'tile', count: 1 }] },
    ],
    [{ board: ROWS.with(0, 'a>1 a<1 b c') }, { board: ROWS.with(0, 'a>42 a<42 b c') }],
  ])('is the same for %j and %j', (one, other) => {
    expect(keyOf(other)).toBe(keyOf(one));
  });

  it.each([
    [cycle('up', 'left'), cycle('left', 'up')],
    [cycle('up', 'left'), cycle('up', 'left', 'up')],
    [{ scoring: { waves: [1, 2] } }, { scoring: { waveStep: 1 } }],
    [
      { board: withToken('W'), goals: [{ type: 'growth' }] },
      { board: withToken('W'), goals: [{ type: 'growth', count: 1 }] },
    ],
  ])('differs for %j and %j', (one, other) => {
    expect(keyOf(other)).not.toBe(keyOf(one));
  });
});
