import { describe, expect, it } from 'vitest';
import { alongFall, cellsFallenIn, msToFall, scheduleFalls } from '../src/board/falling';

const DOWN = { row: 1, col: 0 };
const down = (...rows) => rows.map((row) => ({ row, col: 0 }));
const gem = { id: 9, type: 'gem', color: 'a', special: null };

describe('falling', () => {
  it('speeds up, and its two clocks agree', () => {
    expect(msToFall(2) - msToFall(1)).toBeLessThan(msToFall(1));
    for (const cells of [0.5, 2, 9]) expect(cellsFallenIn(msToFall(cells))).toBeCloseTo(cells);
  });

  it('keeps new pieces a cell apart as they come in', () => {
    const falls = [down(0, 1, 2), down(0, 1), down(0)].map((path) => ({ path, spawned: gem }));
    const schedule = scheduleFalls(falls, DOWN);
    expect(schedule.map((legs) => alongFall(legs, 2.5, DOWN).row)).toEqual([1.5, 0.5, -0.5]);
    expect(alongFall(schedule[2], 1, DOWN).size).toBe(0);
  });

  it('takes as long over a hole as over a cell', () => {
    const [legs] = scheduleFalls([{ path: down(0, 3), spawned: null }], DOWN);
    expect(alongFall(legs, 1.5, DOWN)).toEqual({ row: 1.5, col: 0, size: 1 });
  });

  it('sinks into a teleporter and rises from its outlet, crossing nothing between', () => {
    const path = [
      { row: 5, col: 0 },
      { row: 0, col: 4, teleported: true },
    ];
    const [legs] = scheduleFalls([{ path, spawned: null }], DOWN);
    expect(alongFall(legs, 0.25, DOWN)).toEqual({ row: 5.25, col: 0, size: 0.5 });
    expect(alongFall(legs, 0.75, DOWN)).toEqual({ row: -0.25, col: 4, size: 0.5 });
  });
});
