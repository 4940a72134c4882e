import { create, solve, unwrap } from '@puzzle/slide-core';
import { expect, it } from 'vitest';
import { daily, levels } from './tables';

const dateAfter = (days: number) => new Date(Date.UTC(2027, 0, 1 + days)).toISOString().slice(0, 10);
const year = Array.from({ length: 371 }, (_, days) => daily(dateAfter(days)));

it('has a new board each day for over a year, and then starts again', () => {
  expect(new Set([...year, ...levels].map(({ id }) => id)).size).toBe(year.length + levels.length);
  expect(daily(dateAfter(371))).toEqual(year[0]);
});

it('states the true optimum of each', () => {
  expect(year.map(({ config }) => unwrap(solve(unwrap(create(config)))).length)).toEqual(
    year.map(({ optimum }) => optimum),
  );
});
