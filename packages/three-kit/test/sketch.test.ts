import { describe, expect, test } from 'vitest';
import { mirrorPath, Sketch } from '../src/map';

describe('drawing', () => {
  test('half a shape is closed by its mirror image, drawn backward', () => {
    expect(mirrorPath('M4 0C5-1 6-2 7-3Q8-4 1-5L0-6')).toBe(
      'M4 0C5-1 6-2 7-3Q8-4 1-5L0-6L0 -6L-1 -5Q-8 -4 -7 -3C-6 -2 -5 -1 -4 0z',
    );
  });

  test('a wider picture scatters things in the same places', () => {
    const placesAt = (reach) => {
      const places = [];
      new Sketch(reach, 0).scatter(5, 0, 100, (x, y) => places.push([x, y]));
      return places;
    };
    expect(placesAt(200)).toHaveLength(5);
    expect(placesAt(600).slice(5, 10)).toEqual(placesAt(200));
  });
});
