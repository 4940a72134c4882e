import { describe, expect, test } from 'vitest';
import { along, middleOf, reachedBy, slideOnto } from '../src/board/lane';

describe.each([
  { axis: 'horizontal', at: (step, lane = 1) => ({ row: lane, col: step }) },
  { axis: 'vertical', at: (step, lane = 1) => ({ row: step, col: lane }) },
])('a $axis truck on cells 2 to 4 of its lane', ({ axis, at }) => {
  const truck = { id: 'B', length: 3, axis, ...at(2) };

  test('measures along its lane only', () => {
    expect(along(truck, at(4.5, 7))).toBe(4.5);
    expect(middleOf(truck)).toEqual(at(3));
    expect(middleOf(truck, -1.5)).toEqual(at(1.5));
  });

  test('brings its nearer end onto a cell', () => {
    expect([0, 1, 2, 3, 4, 5, 6].map((step) => slideOnto(truck, at(step)))).toEqual([-2, -1, 0, 0, 0, 1, 2]);
    expect([-2, -1, 1, 2].map((slide) => reachedBy(truck, slide))).toEqual([0, 1, 5, 6].map((step) => at(step)));
  });

  test('has no slide to a cell in another lane', () => {
    expect(slideOnto(truck, at(6, 2))).toBeUndefined();
  });
});
