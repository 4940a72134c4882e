import { expect, test } from 'vitest';
import { AutoQuality, TIERS } from '../src/stage/auto-quality';

const seconds = (count, rate) => Array(count * rate).fill(1000 / rate);

/** The tiers that it changes to. With nothing to draw, the display offers `displayRate` frames a second. */
function changesOver(frames, displayRate = 60) {
  const autoQuality = new AutoQuality();
  return frames.flatMap((elapsed) => {
    const { tier } = autoQuality;
    autoQuality.observe(elapsed);
    if (autoQuality.needsDisplayRate) autoQuality.observeDisplay(1000 / displayRate);
    return autoQuality.tier === tier ? [] : autoQuality.tier;
  });
}

test('a phone that offers only 30 frames a second keeps its tier while it draws them all', () => {
  expect(changesOver(seconds(10, 30), 30)).toEqual([]);
  expect(changesOver([...seconds(3, 30), ...seconds(10, 15)], 30)).toEqual(TIERS.slice(1));
});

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
