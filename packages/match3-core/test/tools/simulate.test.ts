import { quantilesOf, wilson } from '@puzzle/engine';
import { describe, expect, it } from 'vitest';
import { difficultyCurve, simulate, unwrap } from '../../src';
import { configOf } from './sampler';

describe('statistics', () => {
  it.each([
    [5, 10, 0.2366, 0.7634],
    [0, 20, 0, 0.1611],
    [81, 263, 0.2553, 0.3662],
  ])('gives the Wilson interval of %i in %i', (wins, deals, low, high) => {
    expect(wilson(wins, deals)).toEqual({
      rate: wins / deals,
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });

  it('takes quantiles by nearest rank', () => {
    const values = Array.from({ length: 20 }, (_, index) => 20 - index);
    expect(quantilesOf(values)).toEqual({ min: 1, p10: 2, p25: 5, median: 10, p75: 15, p90: 18, max: 20 });
  });
});

describe('simulate', () => {
  it('repeats for a seed, and differs for another', () => {
    const run = (seed) => unwrap(simulate(configOf('patio'), { deals: 10, seed }));
    expect(run(1)).toEqual(run(1));
    expect(run(1).score).not.toEqual(run(2).score);
  });

  it('counts wins and the moves to spare', () => {
    const done = [];
    const easy = { moves: 9, goals: [{ type: 'score', count: 30 }] };
    const result = unwrap(simulate(easy, { deals: 3, onProgress: (count) => done.push(count) }));
    expect(result).toMatchObject({
      wins: 3,
      winRate: { rate: 1, high: 1 },
      spareMoves: { min: 8, max: 8 },
      moves: { max: 1 },
    });
    expect(done).toEqual([1, 2, 3]);
  });

  it('has no figures for wins where there are none', () => {
    const result = unwrap(simulate({ moves: 1, goals: [{ type: 'score', count: 1e6 }] }, { deals: 2 }));
    expect(result).toMatchObject({ winRate: { rate: 0 }, winningScore: null, spareMoves: null });
  });

  it('stops an endless game at the cap', () => {
    expect(unwrap(simulate({}, { deals: 2, maxMoves: 7 }))).toMatchObject({
      winRate: null,
      capped: 2,
      moves: { min: 7, max: 7 },
    });
  });

  it('names a bad option', () => {
    expect(simulate({}, { deals: 0 }).error).toEqual({
      code: 'invalid-options',
      message: 'options.deals must be at least 1',
    });
  });
});

describe('difficultyCurve', () => {
  const level = (number, name, config) => ({
    number,
    name,
    results: [unwrap(simulate(config, { deals: 2, maxMoves: 3 }))],
  });
  const needing = (count) => ({ moves: 2, goals: [{ type: 'score', count }] });

  it('draws a point for each level with a goal, the easier one higher', () => {
    const svg = difficultyCurve([
      { name: 'One', levels: [level(1, 'Easy', needing(10)), level(2, 'For ever', {})] },
      { name: 'Two', levels: [level(3, 'Hard', needing(1e6))] },
    ]);
    const [easy, hard, ...more] = [...svg.matchAll(/<circle cx="(.+?)" cy="(.+?)"/g)].map(([, x, y]) => ({
      x: +x,
      y: +y,
    }));
    expect(more).toEqual([]);
    expect(easy.x).toBeLessThan(hard.x);
    expect(easy.y).toBeLessThan(hard.y);
  });

  it('keeps names as text', () => {
    const svg = difficultyCurve([{ name: '<b>P</b>', levels: [level(1, '<b>&"\u0001', needing(10))] }]);
    expect(svg).toContain('&lt;b&gt;&amp;&quot; ');
    expect(svg).not.toContain('<b>');
  });
});
