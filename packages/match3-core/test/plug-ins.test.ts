import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as plain from '../src/index';
import { conveyor, countdown, cupboard, seal } from '../src/mechanics/index';
import { errorOf, swap, withBystanders } from './boards';
import { cage, crate } from './other-mechanics';

const { createRules, unwrap } = plain;
const rules = createRules({ mechanics: [conveyor, countdown, cupboard, seal, crate] });
const configOf = (mechanic, text, more = {}) => ({
  mechanics: [mechanic],
  colors: 8,
  board: withBystanders(text),
  ...more,
});
const start = (...parts) => unwrap(rules.create(configOf(...parts)));
const play = (state, move = '0,2 1,2') => unwrap(rules.apply(state, swap(move)));
const typesOf = ({ events }) => events.map(({ type }) => type);

describe('a countdown', () => {
  const bombAt = (count) => start('countdown', `a a . . / . . a . / . . . . / . . . b!${count}`);

  it('loses a move each turn, and the game at zero', () => {
    expect(rules.cells(play(bombAt(2)).state)[3][3].piece.mechanics).toEqual({ countdown: 1 });
    const lost = play(bombAt(1));
    expect([lost.state.status, lost.state.ending, typesOf(lost).slice(-2)]).toEqual([
      'lost',
      'countdown',
      ['exploded', 'ended'],
    ]);
  });

  it('goes where its gem goes, and is defused with it', () => {
    const { state } = play(
      start('countdown', 'a a b!5 . / . . a!1 . / . . . . / . . . .', { goals: [{ type: 'countdown' }] }),
    );
    expect([rules.cells(state)[1][2].piece.mechanics, state.goals[0].left, state.status]).toEqual([
      { countdown: 4 },
      1,
      'playing',
    ]);
  });

  it('is what a hint goes for when time is short', () => {
    const board = (count) => `a a . a . / . . a . . / . . . . . / . . b . . / b b!${count} . . .`;
    expect(rules.hint(start('countdown', board(1)))).toEqual(swap('3,2 4,2'));
  });
});

it('a conveyor shifts its loose pieces round, past one that is chained', () => {
  const { state } = play(start('conveyor', 'a a . . / . . a . / . . . . / b~r I~r a&~r K~r / . . . .'));
  expect(rules.formatBoard(state).split('\n')[3]).toBe('K~r b~r a&~r I~r');
});

it('a cupboard gives one item to a match along its side, and goes when it is empty', () => {
  const withItems = (count) =>
    play(
      start('cupboard', `a a . . / C${count} C${count} a . / C${count} C${count} . . / . . . .`, {
        goals: [{ type: 'cupboard' }],
      }),
    );
  const { events } = withItems(3);
  expect([
    events.find(({ type }) => type === 'taken').left,
    events.find(({ type }) => type === 'progressed').left,
  ]).toEqual([2, 2]);
  const { state } = withItems(1);
  expect([state.status, rules.formatBoard(state).includes('C')]).toEqual(['won', false]);
});

describe('a seal', () => {
  const beside = (token, more = {}) =>
    start('seal', `a a . ${token} / . . a . / . . . . / . . . .`, { goals: [{ type: 'seal' }], ...more });
  const sealAfter = ({ state }, row = 0, col = 3) => rules.cells(state)[row][col].mechanics?.seal;

  it('loses one layer to a match of its colour, and counts for its goal at the last', () => {
    const [first, last] = ['Ra2', 'Ra'].map((token) => play(beside(token)));
    expect([sealAfter(first), first.state.status]).toEqual([{ color: 'a', layers: 1 }, 'playing']);
    expect(first.events).toContainEqual({ type: 'cracked', at: { row: 0, col: 3 }, color: 'a', left: 1 });
    expect([sealAfter(last), last.state.status]).toEqual([undefined, 'won']);
  });

  it('ignores a match of another colour', () => {
    const after = play(beside('Rb'));
    expect(sealAfter(after)).toEqual({ color: 'b', layers: 1 });
    expect(typesOf(after)).not.toContain('cracked');
  });

  it.each(['a', 'b'])('of colour %s loses one layer between matches of two colours', (color) => {
    // The swap makes a line of each colour, and both touch the seal.
    const after = play(start('seal', `a a b . . / . R${color}2 a b b / . . . . . / . . . . .`));
    expect(sealAfter(after, 1, 1)).toEqual({ color, layers: 1 });
  });

  it('loses a layer to a blast of any colour, and to the hammer', () => {
    const blasted = play(start('seal', 'a- a . . Rb2 / . . a . . / . . . . . / . . . . .'));
    const hammered = rules.apply(beside('Rb2', { boosters: { hammer: 1 } }), { use: 'hammer', at: { row: 0, col: 3 } });
    expect([sealAfter(blasted, 0, 4), sealAfter(unwrap(hammered))]).toEqual(Array(2).fill({ color: 'b', layers: 1 }));
  });

  it('keeps the contract', () => {
    const board = '. . . . . . / . Ra . . Rb2 . / . . . . . . / . . . . . . / . Rc2 . . Rd= . / . . . . . .';
    const config = { mechanics: ['seal'], colors: 4, moves: 15, specials: { four: 'line' }, board };
    expect(unwrap(rules.checkContract(config, { games: 2 })).events.cracked).toBeGreaterThan(0);
  });
});

it('a mechanic can turn a hit down', () => {
  const isBroken = (color) =>
    !rules.formatBoard(play(start('crate', `a a . T${color} / . . a . / . . . . / . . . .`)).state).includes('T');
  expect(['a', 'b'].map(isBroken)).toEqual([true, false]);
});

it.each([
  ['cupboard', 'C2 C2 . . / C2 C3 . . / . . . . / . . . .', 'row 0, column 0: a cupboard is 2×2'],
  ['conveyor', '.~r .~d .~l . / . . . . / . . . . / . . . .', 'row 0, column 1: two conveyors'],
  ['seal', 'Ra3 . . . / . . . . / . . . . / . . . .', 'R cannot be followed by "a3"'],
  ['seal', 'R . . . / . . . . / . . . . / . . . .', 'R '],
  ['countdown', 'I!3 . . . / . . . . / . . . . / . . . .', 'only a gem'],
  ['countdown', '.!0 . . . / . . . . / . . . . / . . . .', '! cannot be followed by "0"'],
  ['conveyor', '.!3 . . . / . . . . / . . . . / . . . .', 'config.mechanics must list "countdown"'],
])('a bad board for the %s is refused by its cause', (mechanic, text, cause) => {
  expect(errorOf(rules.create(configOf(mechanic, text))).message).toContain(cause);
});

describe('without its mechanic', () => {
  const config = configOf('countdown', 'a a . . / . . a . / . . . . / . . . b!9');
  const state = unwrap(rules.create(config));
  const newer = createRules({ mechanics: [{ ...countdown, version: 2 }] });

  it.each([plain, newer])('a record, a save, a pack and a copied state are refused by its name', (other) => {
    const refusals = [
      other.replay({ rules: 'match3', version: 1, config, seed: 0, moves: [] }),
      other.deserialize(rules.serialize(state)),
      other.parsePack(
        JSON.stringify({
          name: 'P',
          levels: [{ id: 'a', name: 'A', config: { ...config, goals: [{ type: 'countdown' }] } }],
        }),
      ),
      other.apply(structuredClone(state), swap('0,2 1,2')),
    ];
    for (const refusal of refusals)
      expect(refusal.error).toEqual({ code: 'missing-mechanic', message: expect.stringContaining('"countdown"') });
  });

  it('a copied state plays on where the mechanic is loaded', () => {
    expect(play(structuredClone(state)).events).toEqual(play(state).events);
  });
});

it.each([
  [{ name: 'ice' }, 'its name is taken'],
  [{ layer: 'roof' }, 'its layer must be'],
  [{ token: plain.countToken('#') }, 'its sign # is taken'],
])('a definition with %j is refused', (change, cause) => {
  const mechanic = { ...cage, ...change };
  expect(errorOf(createRules({ mechanics: [mechanic] }).create({ mechanics: [mechanic.name] }))).toEqual({
    code: 'invalid-mechanic',
    message: expect.stringContaining(cause),
  });
});

let calls = 0;
it.each([
  ['throws', { hit: (game) => game.set({ row: -1, col: 0 }, 1) }, 'off the board'],
  [
    'never lets a cascade end',
    { hit: () => undefined, betweenTurns: (game) => game.places().map((at) => game.put(at, 'a^')) },
    'for ever',
  ],
  ['has chance of its own', { betweenTurns: (game) => game.score(calls++) }, 'plays differently from a save'],
  ['has a token that loses its state', { token: { ...cage.token, write: () => '' } }, 'each token read what it writes'],
  [
    'hides a change from views',
    { hit: (game, at) => game.set(at, null, { type: 'quiet' }) },
    'do not rebuild the board',
  ],
])('the contract catches a mechanic that %s', (_what, change, cause) => {
  const config = { mechanics: ['cage'], colors: 3, board: '. . . . ./. . . . ./.^2 .^2 .^2 . ./. . . . ./. . . . .' };
  expect(errorOf(createRules({ mechanics: [{ ...cage, ...change }] }).checkContract(config)).message).toContain(cause);
});

it.each(['countdown', 'conveyor', 'cupboard', 'seal'])('%s uses the public exports alone', (name) => {
  const source = readFileSync(new URL(`../src/mechanics/${name}.ts`, import.meta.url), 'utf8');
  expect(source.match(/from '.*'/g)).toEqual(["from '../index'"]);
});
