import { Random } from '@puzzle/engine';
import { describe, expect, it } from 'vitest';
import { checkLevel, simulate, unwrap } from '../../src';
import { SAMPLER } from './sampler';

const OPEN = '. . . . . .';
const under = (...rows) => [OPEN, OPEN, OPEN, OPEN, ...rows];
const all = (type) => [{ type }];
const found = (config) =>
  unwrap(checkLevel(config)).map(({ severity, code, cells }) =>
    [severity, code, ...cells.map(({ row, col }) => `${row},${col}`)].join(' '),
  );
const island = (token) => under('x x x x x x', `x x ${token} x x x`);
const SPAWNS = '.S .S .S .S .S .S';

describe('checkLevel', () => {
  it('passes the sample levels', () => {
    expect(SAMPLER.levels.flatMap(({ config }) => found(config))).toEqual([]);
  });

  it.each([
    ['a goal for what is not there', { goals: all('ice') }, ['error nothing-to-collect']],
    [
      'a count above the supply',
      { board: under('# # . . . .'), goals: [{ type: 'block', count: 3 }] },
      ['error short-supply'],
    ],
    [
      'arrivals that come too late',
      { moves: 10, goals: all('item'), arrivals: [{ type: 'item', count: 3, every: 4 }] },
      ['error short-supply'],
    ],
    [
      'arrivals that come in time',
      { moves: 12, goals: all('item'), arrivals: [{ type: 'item', count: 3, every: 4 }] },
      [],
    ],
    ['a score with no points', { scoring: { piece: 0 }, goals: [{ type: 'score', count: 1 }] }, ['error short-supply']],
    ['growth that has yet to spread', { board: under('W . . . . .'), goals: [{ type: 'growth', count: 3 }] }, []],
    ['a tile out of reach', { board: island('.='), goals: all('tile') }, ['error unreachable 5,2']],
    ['a treasure out of reach', { board: island('.=$'), goals: all('treasure') }, ['error unreachable 5,2']],
    ['a chain out of reach', { board: island('.&'), goals: all('chain') }, ['error unreachable 5,2']],
    ['a block out of reach', { board: island('#'), goals: all('block') }, ['error unreachable 5,2']],
    ['ice out of reach', { board: island('I'), goals: all('ice') }, ['error unreachable 5,2']],
    [
      'a block that a column clearer reaches',
      { board: island('#'), goals: all('block'), specials: { four: 'line' } },
      [],
    ],
    [
      'a block that only two bombs reach',
      { board: island('#'), goals: all('block'), specials: { four: 'bomb' } },
      ['warning needs-pair 5,2'],
    ],
    ['blocks behind blocks', { board: under('# # # # # #', '#3 # # # # #'), goals: all('block') }, []],
    [
      'an item cut off from the exit',
      { board: Array(4).fill('. . . x . . .').with(0, 'K . . x . . .').with(3, '. . . x . . .E'), goals: all('item') },
      ['error no-way-out 0,0'],
    ],
    [
      'an item that teleports to the exit',
      {
        board: Array(4).fill('. . . x . . .').with(0, 'K . . x . . .<1').with(3, '.>1 . . x . . .E'),
        goals: all('item'),
      },
      [],
    ],
    ['a cell above the spawns', { board: ['. x x x x x', SPAWNS, OPEN, OPEN] }, ['error never-fills 0,0']],
    ['cells that fill by sliding', { board: ['x x .S .S x x', 'x . . . . x', OPEN, OPEN] }, []],
    [
      'a cell that fills under one gravity of two',
      {
        board: ['. x x x x x', SPAWNS, 'x x x x x .', '.S .S .S .S .S .S'],
        gravity: { cycle: ['down', 'up'], every: 2 },
      },
      ['warning fills-at-times 0,0'],
    ],
    ['a board with no move', { board: ['. x . x', 'x . x .', '. x . x', 'x . x .'] }, ['error unplayable']],
  ])('judges %s', (_, config, problems) => {
    expect(found(config)).toEqual(problems);
  });

  it('rejects a config that create rejects', () => {
    expect(checkLevel({ colors: 1 }).error.code).toBe('invalid-config');
  });

  it('never rules out a goal that a bot then meets', () => {
    const random = new Random(3);
    const tokens = [...'....xxxxxxxxx#IKW_', '.=', '.&', '.=$', '.E'];
    let ruledOut = 0;
    for (let tried = 0; tried < 300; tried++) {
      const config = {
        board: [
          '. . . . . .',
          '. . . . . .',
          ...Array.from({ length: 4 }, () => Array.from({ length: 6 }, () => random.pick(tokens)).join(' ')),
        ],
        colors: 3,
        moves: 30,
        goals: all(random.pick(['block', 'ice', 'chain', 'growth', 'tile', 'treasure', 'item'])),
        specials: random.pick([{}, {}, { four: 'bomb' }, { four: 'row' }]),
        gravity: random.pick(['down', 'left', { cycle: ['down', 'right'], every: 2 }]),
      };
      if (!found(config).some((problem) => /^error (unreachable|no-way-out)/.test(problem))) continue;
      ruledOut++;
      expect(unwrap(simulate(config, { deals: 3 })).wins, JSON.stringify(config)).toBe(0);
    }
    expect(ruledOut).toBeGreaterThan(10);
  });
});
