import { expect, it } from 'vitest';
import { configKey, create, deserialize, formatBoard, serialize, unwrap } from '../src/index';

it('pins the key of the default game', () => {
  expect(unwrap(configKey({}))).toMatchInlineSnapshot(
    `"{"board":"0000000000000000000000000","groupSize":3,"jokerPrices":[1,2,3,5,8,13,21,34],"jokers":1,"odds":[{"from":0,"weights":[1]},{"from":60,"weights":[85,15]},{"from":500,"weights":[70,25,5]},{"from":3000,"weights":[55,29,13,3]},{"from":12000,"weights":[47,30,17,6]},{"from":60000,"weights":[41,28,19,10,2]}],"populations":[10,30,100,350,1200,4000,14000,50000],"queue":[],"size":5,"tiers":8}"`,
  );
});

it.each([
  { size: 5, tiers: 8, groupSize: 3, jokers: 1, queue: [] },
  { board: '.....\n'.repeat(5) },
  unwrap(create({})).settings,
  {
    rows: 5,
    cols: 5,
    queueLength: 3,
    storage: 0,
    prices: {},
    chains: {},
    trapped: 1,
    goals: [],
    mergesClearRubble: false,
  },
])('keys %j as the default game', (config) => {
  expect(configKey(config)).toEqual(configKey({}));
});

it.each(
  [
    '1 . .\n. 2 .\n. . 8',
    '\ufeff1..\r\n.2.\r\n..8\r\n\r\n',
    '\n  1\t.\t.\r.\u00a02 .\r. . 8  ',
    '1../.2./..8',
    ['1 . .', '. 2 .', '. . 8'],
    '1,,/,2,/,,8',
    '\ufeff"1"\t\t\r\n\t"2"\t\r\n\t\t"8"\r\n',
    '1\t\t.\t\t.\n.\t\t2\t\t.\n.\t\t.\t\t8',
  ].map((board) => [board]),
)('reads the board %j', (board) => {
  const state = unwrap(create({ board }));
  expect([formatBoard(state), state.score]).toEqual(['1 . .\n. 2 .\n. . 8', 50_040]);
});

it.each(
  ['# . 1\nW R c2', '#.1/WRc2', ['#,,1', 'W,R,c2'], '\ufeff"#"\t\t1\r\nW\tR\tc2\r\n', ',,,\n,#,.,1\n,W,R,c2'].map(
    (board) => [board],
  ),
)('reads the shaped board %j', (board) => {
  expect(formatBoard(unwrap(create({ board, chains: { c: { populations: [1, 2] } } })))).toBe('# . 1\nW R c2');
});

it('keeps a blank edge that rows and cols ask for', () => {
  expect(formatBoard(unwrap(create({ board: '1,,\n,2,', rows: 2, cols: 3 })))).toBe('1 . .\n. 2 .');
});

it('keys a game by its meaning, whatever the order of its goals and pieces', () => {
  const [trap, rubble] = [{ type: 'trap', count: 2 }, { type: 'rubble' }];
  const game = (goals, pieces) => ({ board: 'R../..R', goals, odds: [{ from: 0, weights: [1], pieces }] });
  const one = game([trap, rubble], { wanderer: 1, remover: 2 });
  const same = game([{ ...rubble, count: 2 }, trap], { remover: 2, wildcard: 0, wanderer: 1 });
  expect(configKey(same)).toEqual(configKey(one));
  expect(unwrap(create({ ...same, queueLength: 30 })).queue).toEqual(unwrap(create({ ...one, queueLength: 30 })).queue);
  expect(configKey({ ...one, board: 'R./../.R' })).not.toEqual(configKey(one));
});

it('starts a full board as over', () => {
  expect(unwrap(create({ board: '11\n11' })).status).toBe('lost');
});

it.each([
  [{ board: '1 .\n. x' }, '"x" at row 1, column 1'],
  [{ board: '9 .\n. .' }, 'a tier from 1 to 8'],
  [{ board: '1 . .\n. .' }, 'row 0 has 3 cells, and row 1 has 2'],
  [{ board: '..\n..', size: 3 }, 'size is 3'],
  [{ board: '1,,2/2,,1', size: 2 }, 'size is 2, but the board has 3 columns'],
  [{ board: '...\n...', rows: 3 }, 'rows is 3, but the board has 2 rows'],
  [{ size: 5, rows: 3, cols: 4 }, 'size is 5'],
  [{ board: 'c1 .\n. .' }, '"c1" at row 0, column 0'],
  [{ queue: ['c3'], chains: { c: { populations: [1, 2] } } }, 'queue[0] must be at most c2'],
  [{ queue: ['crystal'] }, 'queue[0]'],
  [{ chains: { church: { populations: [1, 2] } } }, 'one small letter'],
  [{ prices: { bomb: 1 } }, 'prices has "bomb"'],
  [{ odds: [{ from: 0, weights: [1], pieces: { d1: 1 } }] }, 'odds[0].pieces.d1 is of the chain "d"'],
  [{ trapped: 'wildcard' }, 'trapped must be a building'],
  [{ goals: [{ type: 'rubble' }] }, 'the board has no rubble'],
  [{ goals: [{ type: 'build', tier: 9, count: 1 }] }, 'goals[0].tier must be at most 8'],
  [{ goals: [{ type: 'build', tier: 1, chain: 'constructor', count: 1 }] }, 'goals[0].chain'],
  [{ board: ['..', 7] }, 'text or a list of rows'],
  [{ size: 17 }, 'config.size'],
  [{ tiers: 9 }, 'populations must list 9 tiers'],
  [{ populations: [5, 5] }, 'populations[1]'],
  [{ tiers: 3, queue: [1, 4] }, 'queue[1]'],
  [{ jokerPrices: [2, 1] }, 'jokerPrices[1]'],
  [{ odds: [{ from: 1, weights: [1] }] }, 'odds[0].from'],
  [{ odds: [{ from: 0, weights: [0, 0] }] }, 'must not all be 0'],
  [{ tiers: 2, odds: [{ from: 0, weights: [1, 1, 1] }] }, 'at most 2 tiers'],
])('rejects %j', (config, cause) => {
  expect(create(config).error.message).toContain(cause);
});

it.each([
  [{ lots: [] }, 'lots must have 4 items'],
  [{ queue: [1, 1, 9] }, 'no tier above 8'],
  [{ built: 2 ** 9 }, 'built must have no tier above 8'],
  [{ nextId: 1 }, 'lots[0].id'],
  [{ lots: [{ id: 1, tier: 2, population: 29 }, null, null, null] }, 'lots[0].population'],
])('rejects a save with %j', (damage, cause) => {
  const save = JSON.parse(serialize(unwrap(create({ board: '2.\n..' }))));
  expect(deserialize(JSON.stringify({ ...save, ...damage })).error).toEqual({
    code: 'invalid-save',
    message: expect.stringContaining(cause),
  });
});
