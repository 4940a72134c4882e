import { describe, expect, it } from 'vitest';
import { apply, checkLevel, legalMoves, parsePack, simulate, tune, unwrap } from '../src/index';

const LEVEL = { size: 4, jokerPrices: [], goals: [{ type: 'build', tier: 3, count: 2 }] };

describe('parsePack', () => {
  const pack = (...levels) => JSON.stringify({ name: 'Isles', defaults: { storage: 1, moves: 9 }, levels });
  const level = { id: 'a', name: 'A', config: { ...LEVEL, moves: 20 } };

  it('merges the defaults into each level', () => {
    expect(unwrap(parsePack(pack(level))).levels).toEqual([{ ...level, config: { ...level.config, storage: 1 } }]);
  });

  it.each([
    [[level, level], 'level 2 ("a"): id is already'],
    [[{ ...level, stars: [10, 15] }], 'the greater must come first'],
    [[{ ...level, config: { board: '../.x' } }], 'level 1 ("a"): config.board has "x"'],
  ])('names the level at fault', (levels, cause) => {
    expect(parsePack(pack(...levels)).error.message).toContain(cause);
  });
});

describe('checkLevel', () => {
  const ones = { odds: [{ from: 0, weights: [1] }], jokerPrices: [] };

  it.each([
    [{ ...LEVEL, moves: 30 }, []],
    [{ board: '12/34' }, ['unplayable']],
    [{ ...ones, goals: [{ type: 'build', tier: 3, count: 1 }], moves: 8 }, ['unreachable']],
    [{ ...ones, goals: [{ type: 'build', tier: 3, count: 1 }], moves: 8, groupSize: 2 }, []],
    [{ goals: [{ type: 'population', count: 100_000 }], moves: 1 }, ['unreachable']],
    [{ goals: [{ type: 'trap', count: 1 }] }, ['unreachable']],
    [{ board: 'R../...', goals: [{ type: 'rubble' }] }, ['unreachable']],
    [
      { chains: { c: { populations: [1, 2] } }, goals: [{ type: 'build', chain: 'c', tier: 2, count: 1 }] },
      ['unreachable'],
    ],
    [{ board: '.#../.#..' }, ['cut-off']],
    [{ ...ones, size: 2, goals: [{ type: 'build', tier: 5, count: 1 }] }, ['never-won']],
  ])('finds in %j: %j', (config, codes) => {
    expect(unwrap(checkLevel(config)).map(({ code }) => code)).toEqual(codes);
  });
});

describe('tune', () => {
  it('finds a limit that holds on other deals', () => {
    const { moves, stars } = unwrap(tune(LEVEL, { winRate: 0.6, runs: 100 }));
    const rateAt = (limit) => unwrap(simulate({ ...LEVEL, moves: limit }, { seed: 9, runs: 100 })).winRate.rate;
    expect(rateAt(moves - 2)).toBeLessThan(0.6);
    expect(rateAt(moves + 2)).toBeGreaterThan(0.6);
    expect([stars[0] <= moves, stars[1] <= stars[0]]).toEqual([true, true]);
  });

  it('gives no limit for a level that cannot be won', () => {
    const level = { ...LEVEL, size: 2, goals: [{ type: 'trap', count: 1 }] };
    expect(unwrap(tune(level, { winRate: 0.5, runs: 10 }))).toMatchObject({ moves: null, stars: null });
  });
});

describe('a developer’s own bot', () => {
  it('is simulated', () => {
    const result = unwrap(simulate({ size: 3 }, { bot: (state) => legalMoves(state)[0], runs: 3 }));
    expect(result).toMatchObject({ bot: 'custom', runs: 3, capped: 0 });
  });

  it('cannot learn the next deal by trying a move', () => {
    const [foreseen, dealt] = [[], []];
    const bot = (state) => {
      const [move] = legalMoves(state);
      dealt.push(state.queue[0]);
      foreseen.push(unwrap(apply(state, move)).state.queue[0]);
      return move;
    };
    unwrap(simulate({ queueLength: 1, odds: [{ from: 0, weights: [1, 1, 1] }] }, { bot, runs: 1 }));
    expect(foreseen.slice(0, -1)).not.toEqual(dealt.slice(1));
  });

  it.each([
    [() => ({ type: 'place', row: 9, col: 9 }), 'illegal-move'],
    [() => ({ type: 'store' }), 'bot-failed'],
    [(state) => state.missing.field, 'bot-failed'],
  ])('has its mistakes reported', (bot, code) => {
    expect(simulate({ storage: 1 }, { bot }).error.code).toBe(code);
  });
});
