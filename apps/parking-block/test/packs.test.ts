import { Random } from '@puzzle/engine';
import { GRADES } from '@puzzle/slide-core';
import { describe, expect, it } from 'vitest';
import { errorsIn, PACK_FILES, PACKS } from './pack-levels';

const SAMPLE = 20;

it('has a pack for each grade', () => {
  expect(PACK_FILES).toEqual(GRADES.map((name, rank) => `${rank + 1}-${name.toLowerCase().replace(' ', '-')}.txt`));
});

describe.each(GRADES.map((name, rank) => ({ name, rank, levels: PACKS[rank] })))('$name', ({ name, rank, levels }) => {
  it('is 600 different lines of an optimum and a 6×6 board, with the hero on the third row', () => {
    expect([levels.length, new Set(levels.map(({ board }) => board)).size]).toEqual([600, 600]);
    const form = /^[1-9]\d? [B-WYZx.]{12}(?=.{24}$)[B-WYZx.]{0,3}AA[B-WYZx.]+$/;
    expect(levels.filter(({ line }) => !form.test(line))).toEqual([]);
  });

  it('has boards with walls and boards without', () => {
    const walled = levels.filter(({ board }) => board.includes('x')).length;
    expect(walled).toBeGreaterThan(30);
    expect(walled).toBeLessThan(450);
  });

  it('has the right optimum, grade and order in a sample', () => {
    const sample = new Set(new Random(rank).shuffle([...levels]).slice(0, SAMPLE));
    expect(
      errorsIn(
        levels.filter((level) => sample.has(level)),
        name,
      ),
    ).toEqual([]);
  });
});
