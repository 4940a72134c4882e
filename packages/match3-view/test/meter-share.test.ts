import { expect, it } from 'vitest';
import { meterShare } from '../src/ui/meter-share';

it.each([
  [0, 0],
  [500, 1 / 6],
  [1000, 1 / 3],
  [3000, 2 / 3],
  [3050, 5 / 6],
  [9000, 1],
])('fills the meter to each star at its score: %i', (score, share) => {
  expect(meterShare(score, 0, [1000, 3000, 3100])).toBeCloseTo(share);
});

it('starts afresh from each milestone', () => {
  expect(meterShare(1300, 1000, [2200])).toBe(0.25);
});
