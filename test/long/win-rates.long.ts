import { unwrap } from '@puzzle/match3-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { MATCH3_GAMES } from '../../e2e/match3-levels';
import { FIRST_LEVELS, readLevels } from '../../packages/match3-view/scripts/read-packs';
import { rules } from '../../packages/match3-view/scripts/shipped-rules';

/** The deals of the figures in docs/match3-levels.md. `tune` has seen none of them. */
const DEALS = { deals: 200, seed: 2028 };
const TIME_LIMIT = 1_200_000;

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

describe.each(MATCH3_GAMES)('the win rates of %s', (game) => {
  const levels = readLevels(`apps/${game}`);
  const ratesOf = (bot: 'greedy' | 'random', from: number): number[] =>
    levels.slice(from).map(({ config }) => unwrap(rules.simulate(config, { bot, ...DEALS })).winRate.rate);
  const idsWhere = (passes: (index: number) => unknown): string[] =>
    levels.filter((_, index) => passes(index)).map(({ id }) => id);

  let greedy: number[];
  beforeAll(() => {
    greedy = ratesOf('greedy', 0);
  }, TIME_LIMIT);

  it('are at least 20% for the greedy bot', () => {
    expect(idsWhere((index) => greedy[index] < 0.2)).toEqual([]);
  });

  it('average 25 to 50% over the last thirty, and under half of that for random play', () => {
    const mean = meanOf(greedy.slice(-30));
    expect(mean).toBeGreaterThanOrEqual(0.25);
    expect(mean).toBeLessThanOrEqual(0.5);
    expect(meanOf(ratesOf('random', -30))).toBeLessThan(mean / 2);
  });

  it('are at least 80% where a later level teaches', () => {
    expect(idsWhere((index) => index >= FIRST_LEVELS && levels[index].tip && greedy[index] < 0.8)).toEqual([]);
  });

  it('rise after a hard level', () => {
    expect(idsWhere((index) => levels[index].hard && greedy[index + 1] <= greedy[index])).toEqual([]);
  });
});
