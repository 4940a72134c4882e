import { expect, test } from 'vitest';
import { blocksOf, carOn } from '../src/picture/traffic';

test('cars drive round each run of buildings along a row, and each longer run down a column', () => {
  const buildings = [
    [0, 0],
    [0, 1],
    [1, 1],
    [3, 3],
  ].map(([row, col]) => ({ row, col }));
  expect(blocksOf(buildings).map(({ row, col, rows, cols }) => `${rows}x${cols} at ${row},${col}`)).toEqual([
    '1x2 at 0,0',
    '2x1 at 0,1',
    '1x1 at 1,1',
    '1x1 at 3,3',
  ]);
});

test('a car keeps to the street, never jumps, and faces the way that it goes', () => {
  const block = { row: 2, col: 1, rows: 1, cols: 3 };
  const step = 0.01;
  for (let distance = 0; distance < 17; distance += step) {
    const [car, next] = [carOn(block, distance), carOn(block, distance + step)];
    const pastTiles = Math.max(Math.abs(car.row - 2), Math.abs(car.col - 2) - 1);
    expect(Math.abs(pastTiles - 0.45)).toBeLessThan(0.05);
    expect((next.col - car.col) * Math.sin(car.heading) + (next.row - car.row) * Math.cos(car.heading)).toBeCloseTo(
      step,
      3,
    );
  }
});
