import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { apply, cells, create, legalMoves, preview, rankOf, replay, unwrap } from '../src/index';
import { boardOf, place, start } from './play';

describe('a placement in the middle', () => {
  it.each([
    ['leaves a pair alone', '.1./.../...', 1, '.1./.1./...', 20],
    ['merges three', '.1./1../...', 1, '.../.2./...', 30],
    ['reaches along a row', '11./.../...', 1, '.../.2./...', 30],
    ['ignores corners', '1.1/.../1.1', 1, '1.1/.1./1.1', 50],
    ['does not reach through another tier', '12./1.1/...', 1, '.2./.2./...', 70],
    ['keeps the people of a fourth', '.1./1.1/...', 1, '.../.2./...', 40],
    ['runs a chain', '11./2.3/2.3', 1, '.../.4./...', 350],
    ['carries a surplus up a chain', '111/2../2..', 1, '.../.3./...', 110],
    ['leaves lower tiers alone', '11./2../2..', 2, '11./.3./...', 120],
    ['makes the top tier', '77./.../...', 7, '.../.8./...', 50_000],
    ['never merges the top tier', '88./.../...', 8, '88./.8./...', 150_000],
  ])('%s', (_name, before, tier, after, score) => {
    const { state } = place(start(before, [tier]), 1, 1);
    expect([boardOf(state), state.score]).toEqual([after, score]);
    expect(rankOf(state)).toEqual({ score, better: 'higher' });
  });

  it('follows the config’s group size and populations', () => {
    const config = { groupSize: 4, populations: [1, 9] };
    expect(boardOf(place(start('11./.../...', [1], config), 1, 1).state)).toBe('11./.1./...');
    expect(place(start('111/.../...', [1], config), 1, 1).state.score).toBe(9);
  });

  it('tells each step in order', () => {
    const { events, state } = place(start('11./2../2..', [1, 2, 1, 3]), 1, 1);
    expect(events).toMatchObject([
      { type: 'placed', id: 5, tier: 1, row: 1, col: 1, gain: 10, score: 90 },
      { type: 'merged', id: 6, tier: 2, link: 1, from: [{ id: 5 }, { id: 2 }, { id: 1 }], gain: 0 },
      { type: 'merged', id: 7, tier: 3, link: 2, population: 100, gain: 10, score: 100 },
      { type: 'earned', reason: 'chain', jokers: 2 },
      { type: 'earned', reason: 'tier', tier: 3, jokers: 3 },
      { type: 'dealt', tier: 3, queue: [2, 1, 3] },
    ]);
    expect(state).toMatchObject({ longestChain: 2, highestTier: 3, placements: 1, emptyCells: 8 });
  });
});

it('keeps a surplus through a later merge', () => {
  const house = place(start('.1./1.1/22.', [1, 2], { groupSize: 3 }), 1, 1).state;
  expect(cells(house)[1][1]).toMatchObject({ tier: 3, population: 110 });
  const two = place(start('.1../1.1./..../...2', [1, 2, 2]), 1, 1).state;
  const later = place(place(two, 2, 1).state, 2, 2).state;
  expect(cells(later)[2][2]).toMatchObject({ tier: 3, population: 110 });
});

it('raises the score with every placement, and holds it in the buildings', () => {
  const property = fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 80, maxLength: 80 }), (seed, picks) => {
    let state = unwrap(create({}, seed));
    for (const pick of picks) {
      const places = legalMoves(state).filter(({ type }) => type === 'place');
      if (!places.length) break;
      const next = unwrap(apply(state, places[pick % places.length])).state;
      expect(next.score).toBeGreaterThan(state.score);
      state = next;
    }
    const people = cells(state).flatMap((row) => row.map((cell) => cell.population ?? 0));
    expect(people.reduce((sum, count) => sum + count)).toBe(state.score);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

describe('the end', () => {
  it('comes with a full board, whatever jokers are left', () => {
    const { state, events } = place(start('12/3.', [4]), 1, 1);
    expect([state.status, events.at(-1), legalMoves(state)]).toEqual(['lost', { type: 'ended', score: 490 }, []]);
    expect(apply(state, { type: 'joker', tier: 1 }).error.code).toBe('game-over');
  });

  it('is put off by a merge in the last cell', () => {
    const { state } = place(start('31/1.', [1]), 1, 1);
    expect([state.status, boardOf(state)]).toEqual(['playing', '3./.2']);
  });
});

describe('jokers', () => {
  it('buy a building in place of the next, and deal nothing', () => {
    const { state, events } = unwrap(apply(start('../..', [1, 2, 3], { jokers: 6 }), { type: 'joker', tier: 4 }));
    expect(state).toMatchObject({ queue: [4, 2, 3], jokers: 1, placements: 0 });
    expect(events).toEqual([{ type: 'bought', tier: 4, replaced: 1, price: 5, jokers: 1 }]);
  });

  it('come once for each tier', () => {
    const first = place(start('.../.../...', [2, 2]), 0, 0).state;
    expect([first.jokers, place(first, 2, 2).state.jokers]).toEqual([2, 2]);
  });
});

it.each([
  [{ type: 'joker', tier: 2 }, 'too-few-jokers', 'costs 2'],
  [{ type: 'joker', tier: 9 }, 'illegal-move', 'not for sale'],
  [{ type: 'place', row: 0, col: 0 }, 'illegal-move', 'already has a building'],
  [{ type: 'place', row: 0, col: 2 }, 'illegal-move', 'off the 2×2 board'],
  [{ type: 'place', row: 0.5, col: 1 }, 'invalid-move', 'move.row'],
])('rejects %j', (move, code, cause) => {
  const state = start('1./..', [1]);
  expect(apply(state, move).error).toEqual({ code, message: expect.stringContaining(cause) });
  expect(preview(state, move)).toEqual(apply(state, move));
});

it('previews a chain', () => {
  expect(unwrap(preview(start('11./2../2..', [1]), { type: 'place', row: 1, col: 1 }))).toMatchObject({
    merges: [
      [
        { row: 0, col: 1 },
        { row: 0, col: 0 },
      ],
      [
        { row: 1, col: 0 },
        { row: 2, col: 0 },
      ],
    ],
    tier: 3,
    gain: 20,
    jokers: 2,
    ends: false,
  });
});

describe('the deal', () => {
  const tiersDealt = (board) => {
    const queues = Array.from({ length: 300 }, (_, seed) => unwrap(create({ board }, seed)).queue);
    return [...new Set(queues.flat())].sort();
  };

  it('gains tiers as the population rises, and never loses the first', () => {
    expect(['..\n..', '3.\n..', '5.\n..', '88\n..'].map(tiersDealt)).toEqual([[1], [1, 2], [1, 2, 3], [1, 2, 3, 4, 5]]);
  });

  it('is the same wherever the last building went', () => {
    for (let seed = 0; seed < 50; seed++) {
      const state = unwrap(create({ board: '3 3 .\n. . .\n1 . .', queue: [3] }, seed));
      expect(place(state, 0, 2).state.queue).toEqual(place(state, 2, 2).state.queue);
    }
  });

  it('is pinned for version 1', () => {
    const moves = [];
    let state = unwrap(create({}, 2026));
    while (state.status === 'playing') {
      moves.push(legalMoves(state)[(7 * moves.length) % state.emptyCells]);
      state = unwrap(apply(state, moves.at(-1))).state;
    }
    const end = unwrap(replay({ rules: 'merge', version: 1, config: {}, seed: 2026, moves }));
    expect([boardOf(end), end.score, end.jokers, end.placements]).toMatchInlineSnapshot(`
      [
        "21221/13132/31321/42123/23211",
        1400,
        7,
        84,
      ]
    `);
  });
});
