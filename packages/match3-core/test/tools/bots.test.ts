import { describe, expect, it } from 'vitest';
import { apply, BOT_NAMES, create, createBot, hint, legalMoves, serialize, simulate, unwrap } from '../../src';
import { firstWave } from '../../src/bots/first-wave';
import { configOf, SAMPLER } from './sampler';

/** States from the first moves of every sample level. */
const STATES = SAMPLER.levels.flatMap(({ config }, seed) => {
  const states = [unwrap(create(config, seed))];
  while (states.length < 12 && states.at(-1).status === 'playing')
    states.push(unwrap(apply(states.at(-1), hint(states.at(-1)))).state);
  return states.filter(({ status }) => status === 'playing');
});

const swap = (row, col, toRow, toCol) => ({ from: { row, col }, to: { row: toRow, col: toCol } });

describe.each(BOT_NAMES)('the %s bot', (name) => {
  const choose = (state) => unwrap(createBot(name, 5))(state);

  it('makes the same legal choice whatever pieces are to come, and leaves the state alone', () => {
    for (const state of STATES.filter((_, index) => index % 7 === 0)) {
      const saved = serialize(state);
      const move = choose(state);
      expect(apply(state, move).ok).toBe(true);
      expect(serialize(state)).toBe(saved);
      for (const random of [1, 0xdeadbeef])
        expect(choose({ ...state, inner: { ...state.inner, random } })).toEqual(move);
    }
  });

  it('has no move once the game is over, or for what is no state', () => {
    const start = unwrap(create({ moves: 1 }));
    expect(choose(unwrap(apply(start, hint(start))).state)).toBeUndefined();
    expect(choose(null)).toBeUndefined();
  });
});

it('rejects an unknown bot', () => {
  expect(createBot('clever').error.code).toBe('invalid-options');
});

it('previews the same first wave that a move plays', () => {
  for (const state of STATES) {
    for (const move of legalMoves(state)) {
      const { events } = firstWave(state, move);
      expect(events.some(({ type }) => type === 'cleared')).toBe(true);
      expect(unwrap(apply(state, move)).events.slice(0, events.length)).toEqual(events);
    }
  }
});

describe('hint', () => {
  // Two moves that mirror each other, with one cell on the given side changed.
  const mirrored = (side, row, col, token) => {
    const rows = ['c d e x e d c', 'a a f x f b b', 'd e a x b e d', 'e f c x c f e', 'f c d x d c f'].map((line) =>
      line.split(' '),
    );
    const at = side === 'left' ? col : 6 - col;
    rows[row][at] = token.replace('.', rows[row][at]);
    return rows.map((line) => line.join(' '));
  };
  const MOVES = { left: swap(1, 2, 2, 2), right: swap(1, 4, 2, 4) };

  it.each([
    ['hits a tile', 'tile', 1, 0, '.=='],
    ['digs for a treasure', 'treasure', 1, 0, '.==$'],
    ['hits a block', 'block', 0, 0, '#2'],
    ['breaks ice', 'ice', 0, 0, 'I'],
    ['breaks a chain', 'chain', 1, 0, '.&'],
    ['cuts growth', 'growth', 0, 0, 'W'],
    ['lowers an item', 'item', 0, 0, 'K'],
    ['works toward a tile that it cannot hit yet', 'tile', 4, 0, '.='],
    ['works toward a block that it cannot hit yet', 'block', 4, 0, '#'],
  ])('%s', (_, type, row, col, token) => {
    for (const side of ['left', 'right']) {
      expect(hint(unwrap(create({ board: mirrored(side, row, col, token), goals: [{ type }] })))).toEqual(MOVES[side]);
    }
  });

  it('collects the colour that is wanted', () => {
    const hintFor = (color) =>
      hint(unwrap(create({ board: mirrored('left', 0, 0, '.'), goals: [{ type: 'color', color, count: 30 }] })));
    expect([hintFor('a'), hintFor('b')]).toEqual([MOVES.left, MOVES.right]);
  });

  it('makes a special, and swaps two together', () => {
    const board = ['c d a e f', 'a a f a c', 'd e c f d', 'e f d b e', 'f b b c f'];
    expect(hint(unwrap(create({ board, specials: { four: 'line' } })))).toEqual(swap(0, 2, 1, 2));
    const paired = unwrap(create({ board: board.with(2, 'd e@ c- f d') }));
    expect(unwrap(apply(paired, hint(paired))).events).toContainEqual(
      expect.objectContaining({ effect: 'wide-cross' }),
    );
  });
});

it('ranks look-ahead above greedy, and greedy above random', () => {
  const wins = (bot) =>
    ['cold-store', 'weeds'].reduce((sum, id) => sum + unwrap(simulate(configOf(id), { bot, deals: 8 })).wins, 0);
  const [random, greedy, lookahead] = BOT_NAMES.map(wins);
  expect(greedy).toBeGreaterThan(random + 2);
  expect(lookahead).toBeGreaterThan(greedy + 2);
});
