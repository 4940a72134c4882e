import { expect, test } from 'vitest';
import { isPerfect, starsFor } from '../src/play/stars';

test.each([
  { optimum: 2, three: 2, two: 5 },
  { optimum: 9, three: 9, two: 14 },
  { optimum: 10, three: 11, two: 15 },
  { optimum: 19, three: 20, two: 29 },
  { optimum: 42, three: 46, two: 63 },
])('an optimum of $optimum gives three stars to $three moves and two to $two', ({ optimum, three, two }) => {
  const stars = [optimum, three, three + 1, two, two + 1, 999].map((moves) => starsFor(moves, optimum, []));
  expect(stars).toEqual([3, 3, 2, 2, 1, 1]);
});

test.each([
  { moves: 10, optimum: 10, aids: [], stars: 3, perfect: true },
  { moves: 11, optimum: 10, aids: [], stars: 3, perfect: false },
  { moves: 10, optimum: 10, aids: ['undo'], stars: 3, perfect: true },
  { moves: 10, optimum: 10, aids: ['hint'], stars: 2, perfect: false },
  { moves: 16, optimum: 10, aids: ['hint'], stars: 1, perfect: false },
  { moves: 10, optimum: undefined, aids: [], stars: 1, perfect: false },
])('$moves moves of $optimum with $aids earn $stars', ({ moves, optimum, aids, stars, perfect }) => {
  expect(starsFor(moves, optimum, aids)).toBe(stars);
  expect(isPerfect(moves, optimum, aids)).toBe(perfect);
});
