import { describe, expect, it } from 'vitest';
import { apply, create, hint, legalMoves, preview, rankOf, unwrap } from '../src/index';
import { boardOf, place, start } from './play';

const chains = { c: { populations: [5, 100, 500] } };
const play = (state, move) => unwrap(apply(state, move)).state;

it.each([
  ['a group of ten', '11111/1111.', 1, [1, 4], '...../....2', { groupSize: 10 }],
  ['no merge across a blocked cell', '1#1./....', 1, [0, 3], '1#11/....'],
  ['each chain by itself', 'c1c1./11.', 'c1', [0, 2], '..c2/11.'],
  ['a wildcard that finishes the higher pair', '11./33./...', 'wildcard', [1, 2], '11./..4/...'],
  ['a wildcard that prefers a chain to one merge', '11.22/.....', 'wildcard', [0, 2], '..3../.....'],
  ['a wildcard that finishes nothing', '1.2/...', 'wildcard', [0, 1], '1R2/...'],
  ['a remover on a building', '12/..', 'remover', [0, 1], '1./..'],
  ['a remover on rubble', '1R/..', 'remover', [0, 1], '1./..'],
  ['a remover on a wanderer', 'W./..', 'remover', [0, 0], 'c1./..'],
  ['a wanderer with one way to go', 'W../#..', 1, [1, 2], '.W./#.1'],
  ['a wanderer that waits on the turn it comes', '../..', 'wanderer', [0, 0], 'W./..'],
  ['a wanderer shut in', 'W../#..', 1, [0, 1], 'c11./#..'],
  ['wanderers that are free while one of them is', 'WW./##.', 1, [1, 2], 'W.W/##1'],
  ['three wanderers that merge beside the piece that shut them in', 'WWW../###..', 2, [0, 3], '..c22./###..'],
  ['rubble beside a merge', 'R11./..RR', 1, [0, 3], '...2/....', { mergesClearRubble: true }],
  ['rubble that stays by default', 'R11./..RR', 1, [0, 3], 'R..2/..RR'],
])('plays %s', (_name, board, piece, [row, col], after, config = {}) => {
  expect(boardOf(place(start(board, [piece], { chains, ...config }), row, col).state)).toBe(after);
});

describe('storage', () => {
  it('takes the piece in hand, and then swaps with it, for no move', () => {
    const first = play(start('../..', [1, 2, 3, 4, 5], { storage: 1, moves: 5 }), { type: 'store' });
    expect(first).toMatchObject({ stored: [1], queue: [2, 3, 4], movesLeft: 5 });
    const second = play(first, { type: 'store' });
    expect(second).toMatchObject({ stored: [2], queue: [1, 3, 4] });
    expect(place(second, 0, 0).state).toMatchObject({ queue: [3, 4, 5], movesLeft: 4 });
  });

  it('is refused in a game without it', () => {
    expect(apply(unwrap(create({})), { type: 'store' }).error.message).toContain('config.storage');
  });

  it('is where the hint finds a merge', () => {
    const state = play(start('22./456', [2, 1, 1, 1], { storage: 1, jokers: 0 }), { type: 'store' });
    expect(hint(state)).toEqual({ type: 'store' });
    expect(unwrap(preview(play(state, hint(state)), hint(play(state, hint(state))))).tier).toBe(3);
  });
});

it('goes on with a full board while a remover can be bought', () => {
  const full = place(start('12/3.', [4, 1], { prices: { remover: 2 }, jokerPrices: [1] }), 1, 1).state;
  expect(legalMoves(full)).toEqual([
    { type: 'joker', tier: 1 },
    { type: 'buy', piece: 'remover' },
  ]);
  expect(play(full, { type: 'joker', tier: 1 }).ending).toBe('board-full');
  expect(boardOf(place(play(full, hint(full)), 0, 0).state)).toBe('.2/34');
});

it('earns no jokers where nothing is for sale', () => {
  const { state, events } = place(start('11./22./...', [1], { jokerPrices: [], jokers: 0 }), 0, 2);
  expect([state.jokers, events.map(({ type }) => type)]).toEqual([0, ['placed', 'merged', 'dealt']]);
});

describe('goals', () => {
  const level = { goals: [{ type: 'build', tier: 2, count: 1 }], moves: 1 };

  it('are won on the last move, and ranked by placements', () => {
    const state = start('11./...', [1], level);
    expect(unwrap(preview(state, { type: 'place', row: 0, col: 2 }))).toMatchObject({ ends: true, wins: true });
    const { state: won, events } = place(state, 0, 2);
    expect([won.status, won.ending, rankOf(won)]).toEqual(['won', 'goals-met', { score: 1, better: 'lower' }]);
    expect(events.slice(-2)).toEqual([
      { type: 'progressed', goal: 0, left: 0 },
      { type: 'ended', score: 30 },
    ]);
  });

  it('are lost when the moves run out', () => {
    const { state } = place(start('11./...', [1], level), 1, 2);
    expect([state.status, state.ending]).toEqual(['lost', 'out-of-moves']);
    expect(apply(state, { type: 'place', row: 0, col: 2 }).error.code).toBe('game-over');
  });
});

it('deals the same wherever wanderers step', () => {
  const deals = ['W../.../...', '.../.../...'].map((board) => {
    const state = start(board, [], { odds: [{ from: 0, weights: [1, 1, 1, 1] }], queueLength: 6 });
    return place(place(state, 2, 2).state, 2, 1).state.queue;
  });
  expect(deals[0]).toEqual(deals[1]);
});
