import { expect, test } from 'vitest';
import { levelAfter } from '../src/map/districts';

// Level 300 was won through a link.
const district = { size: 600, isOpen: (level: number) => level < 25 || level === 300 };

test.each([
  ['a step on', 3, 1, 4],
  ['a step over locked levels', 24, 1, 300],
  ['a page that ends among locked levels', 20, 10, 24],
  ['a page back past the start', 4, -10, 0],
  ['the end', 3, Number.POSITIVE_INFINITY, 300],
  ['the start', 300, Number.NEGATIVE_INFINITY, 0],
  ['a step past the last open level', 300, 1, 300],
  ['a step before the first level', 0, -1, 0],
])('keys move the focus only to open levels: %s', (_, from, stride, to) => {
  expect(levelAfter(district, from, stride)).toBe(to);
});
