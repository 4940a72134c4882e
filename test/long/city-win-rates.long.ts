import { checkLevel, simulate, unwrap } from '@puzzle/merge-core';
import { beforeAll, expect, test } from 'vitest';
import { LEVELS } from '../../apps/city-blocks/test/campaign';

/** The deals of the figures in docs/city-levels.md. `tune` has seen none of them. */
const DEALS = { runs: 100, seed: 2028 };

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const ratesOf = (bot, levels) => levels.map(({ config }) => unwrap(simulate(config, { bot, ...DEALS })).winRate.rate);

let lookAhead: number[];
beforeAll(() => {
  lookAhead = ratesOf('lookahead', LEVELS);
}, 1_200_000);

test('the look-ahead bot wins every level at least half the time', () => {
  expect(LEVELS.filter((_, index) => lookAhead[index] < 0.5).map(({ id }) => id)).toEqual([]);
});

test('random play wins the last twenty less than a fifth as often', () => {
  expect(meanOf(ratesOf('random', LEVELS.slice(-20)))).toBeLessThan(meanOf(lookAhead.slice(-20)) / 5);
});

test('checkLevel finds no problem in any level', () => {
  expect(LEVELS.flatMap(({ config }) => unwrap(checkLevel(config)))).toEqual([]);
});
