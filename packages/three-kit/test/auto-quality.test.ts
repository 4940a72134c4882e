import { expect, test } from 'vitest';
import { AutoQuality, TIERS } from '../src/stage/auto-quality';

const seconds = (count, rate) => Array(count * rate).fill(1000 / rate);

/** The tiers that the autoQuality says it has changed to. */
function changesOver(frames) {
  const autoQuality = new AutoQuality();
  return frames.flatMap((elapsed) => (autoQuality.observe(elapsed) ? autoQuality.tier : []));
}

test.each([56, 60, 120])('%i frames a second keep the best tier', (rate) => {
  expect(changesOver(seconds(10, rate))).toEqual([]);
});

test.each([54, 30, 4])('%i frames a second step down through every tier, and stop at the last', (rate) => {
  expect(changesOver(seconds(10, rate))).toEqual(TIERS.slice(1));
});

test('a few long stalls condemn nothing', () => {
  expect(changesOver([250, 250, 250, ...seconds(1, 60), 250, ...seconds(1, 60)])).toEqual([]);
});

test('it stays on the first tier that is fast enough', () => {
  expect(changesOver([...seconds(1, 30), ...seconds(10, 60)])).toEqual([TIERS[1]]);
});
