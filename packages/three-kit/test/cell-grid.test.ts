import { Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { CellGrid, samePlace } from '../src/board/cell-grid';

const gridOn = (plane) => new CellGrid({ rows: 3, cols: 4, pitch: 2, plane, lift: 0.5 });

test.each([
  { plane: 'floor', centre: [-3, 0, -2], touch: [-3, 0.5, -2] },
  { plane: 'wall', centre: [-3, 2, 0], touch: [-3, 2, 0.5] },
])('the top left cell of a $plane is at $centre', ({ plane, centre, touch }) => {
  const [grid, corner] = [gridOn(plane), { row: 0, col: 0 }];
  expect(grid.toWorld(corner).distanceTo(new Vector3(...centre))).toBe(0);
  expect(grid.touchPoint(corner).distanceTo(new Vector3(...touch))).toBe(0);
  expect(grid.toWorld({ row: 1, col: 1.5 }).length()).toBe(0);
});

test.each(['floor', 'wall'])('a slanting ray finds the place that it was aimed at on a %s, or off it', (plane) => {
  const grid = gridOn(plane);
  for (const row of [-2, 0, 1.25, 2]) {
    for (const col of [0, 2.5, 3, 7]) {
      const found = grid.locate(new Ray(new Vector3(9, 6, 7)).lookAt(grid.touchPoint({ row, col })));
      expect(found).toEqual({ row: expect.closeTo(row), col: expect.closeTo(col) });
    }
  }
});

test('a ray that never meets the plane finds nothing', () => {
  expect(gridOn('floor').locate(new Ray(new Vector3(0, 5, 0), new Vector3(1, 0, 0)))).toBeUndefined();
});

test.each([
  { row: -0.49, col: -0.49, cell: { row: 0, col: 0 } },
  { row: 0.49, col: 0.51, cell: { row: 0, col: 1 } },
  { row: 2.49, col: 3.49, cell: { row: 2, col: 3 } },
  { row: -0.51, col: 0 },
  { row: 0, col: -0.51 },
  { row: 2.51, col: 0 },
  { row: 0, col: 3.51 },
])('row $row, column $col is in cell $cell', ({ cell, ...place }) => {
  expect(gridOn('floor').cellAt(place)).toEqual(cell);
});

test('no place is the same as a missing one', () => {
  const place = { row: 1, col: 2 };
  const others = [{ ...place }, { row: 1, col: 1 }, { row: 2, col: 2 }, undefined];
  expect(others.map((other) => samePlace(place, other))).toEqual([true, false, false, false]);
  expect(samePlace(undefined, undefined)).toBe(false);
});
