import { expect, it } from 'vitest';
import { checkLevel, createRules, difficultyCurve, hint, legalActions, simulate, tune, unwrap } from '../../src';
import { countdown } from '../../src/mechanics/index';

const LEVEL = { colors: 5, rows: 6, cols: 6, goals: [{ type: 'color', color: 'a', count: 30 }] };

it.each([0.3, 0.8])('finds a limit for a win rate of %f that holds on other seeds', (winRate) => {
  const { moves, stars, winRate: reported } = unwrap(tune(LEVEL, { winRate, deals: 200 }));
  const fresh = unwrap(simulate({ ...LEVEL, moves }, { seed: 77, deals: 300 }));
  for (const rate of [fresh.winRate.rate, reported.rate]) expect(Math.abs(rate - winRate)).toBeLessThan(0.12);
  expect(stars[0] / fresh.winningScore.median).toBeCloseTo(1, 0.5);
  expect(stars[1]).toBeGreaterThan(stars[0]);
});

it('says so when no limit reaches the target', () => {
  const config = { ...LEVEL, mechanics: ['countdown'], arrivals: [{ type: 'countdown', count: 1, every: 1 }] };
  expect(unwrap(createRules({ mechanics: [countdown] }).tune(config, { winRate: 0.5, deals: 30 }))).toMatchObject({
    moves: null,
    stars: null,
  });
});

it('plays a developer’s own bot, which may use boosters, and reports its mistakes', () => {
  const config = { ...LEVEL, moves: 8, boosters: { moves: 9 } };
  const buyer = (state) => hint(state) ?? legalActions(state)[0];
  expect(unwrap(simulate(config, { bot: buyer, deals: 10 }))).toMatchObject({ bot: 'custom', wins: 10 });
  expect(simulate(config, { bot: () => ({ use: 'hammer' }) }).error.code).toBe('no-booster');
  expect(simulate(config, { bot: (state) => state.no.such }).error.code).toBe('callback-failed');
});

it('check finds a goal far beyond the move limit, and passes one that is merely hard', () => {
  const problemsAt = (count) => unwrap(checkLevel({ moves: 1, goals: [{ type: 'score', count }] }));
  expect(problemsAt(100_000)).toMatchObject([
    { severity: 'error', message: expect.stringContaining('needs 100000 points') },
  ]);
  expect(problemsAt(300)).toEqual([]);
});

it.each([[[{}]], [null], [[{ levels: [{ results: [{ bot: 'greedy', winRate: {} }, null] }] }]]])(
  'difficultyCurve draws what it can of %j',
  (packs) => {
    expect(difficultyCurve(packs)).toMatch(/^<svg(?![\s\S]*(NaN|undefined))/);
  },
);
