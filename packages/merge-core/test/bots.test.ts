import { describe, expect, it } from 'vitest';
import { BOT_NAMES, create, createBot, hint, simulate, unwrap } from '../src/index';
import { start } from './play';

describe('hint', () => {
  it('takes a chain', () => {
    expect(hint(start('11./2.3/2.3', [1, 5, 6], { jokers: 0 }))).toEqual({ type: 'place', row: 1, col: 1 });
  });

  it('spends a joker to save the last cell', () => {
    expect(hint(start('52/2.', [4], { jokers: 2 }))).toEqual({ type: 'joker', tier: 2 });
  });
});

describe.each(BOT_NAMES)('the %s bot', (name) => {
  it('cannot see past the queue', () => {
    const board = '1 . 2 .\n. 3 . .\n. 1 . 2\n4 . . 1';
    const moves = [1, 2, 3, 4].map((later) =>
      unwrap(createBot(name))(unwrap(create({ board, queue: [1, 2, 1, later, later] }, later))),
    );
    expect(moves[0]).toBeDefined();
    expect(moves).toEqual(Array(4).fill(moves[0]));
  });

  it('has no move once the game is over', () => {
    expect(unwrap(createBot(name))(start('12/34', []))).toBeUndefined();
  });
});

describe('simulate', () => {
  it('ends random play early, and look-ahead play at least four times later', () => {
    const random = unwrap(simulate({}, { bot: 'random', runs: 100 }));
    const lookahead = unwrap(simulate({}, { bot: 'lookahead', runs: 3 }));
    expect(random.placements.median).toBeLessThan(100);
    expect(lookahead.placements.median).toBeGreaterThan(4 * random.placements.median);
    expect([random.capped, lookahead.capped]).toEqual([0, 0]);
  }, 60_000);

  it('counts the runs that it had to stop, and the tiers reached', () => {
    expect(unwrap(simulate({ queue: [3, 1] }, { bot: 'random', runs: 4, maxPlacements: 1, seed: 3 }))).toMatchObject({
      capped: 4,
      placements: { min: 1, max: 1 },
      reached: [4, expect.any(Number), expect.any(Number), 0, 0, 0, 0, 0],
    });
  });

  it('names a bad option', () => {
    expect(simulate({}, { runs: 0 }).error.message).toContain('options.runs');
    expect(createBot('clever').error.code).toBe('invalid-options');
  });
});
