import fc from 'fast-check';
import { expect, test } from 'vitest';
import { meterShare, STAR_PLACES } from '../src/ui/meter-share';

const starsLit = (goals, score, stars) =>
  STAR_PLACES.filter((place) => meterShare(goals, score, stars) >= place).length;

test('no star is lit while a goal is unmet, however high the score', () => {
  const goals = [
    { left: 0, target: 20 },
    { left: 1, target: 5000 },
  ];
  expect(starsLit(goals, 1e6, [1000, 2000])).toBe(0);
});

test('the goals fill the meter up to the first star, and growth beyond its start leaves it empty', () => {
  expect(meterShare([{ left: 5, target: 10 }], 0, [1000, 2000])).toBe(STAR_PLACES[0] / 2);
  expect(meterShare([{ left: 14, target: 10 }], 0, [1000, 2000])).toBe(0);
});

test('once the goals are met, it lights the stars that the result gives', () => {
  const scores = fc.integer({ min: 0, max: 40 });
  const property = fc.property(scores, scores, scores, (score, two, more) => {
    const stars = [two, two + more];
    expect(starsLit([{ left: 0, target: 3 }], score, stars)).toBe(1 + stars.filter((needed) => score >= needed).length);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
