import { describe, expect, it } from 'vitest';
import { type GenerateOptions, generate, solve, unwrap, vehicles } from '../src/index';
import { errorOf, start } from './boards';

const optimumOf = (board: string): number => unwrap(solve(start(board))).length;

const spareVehicles = (board: string): string[] =>
  vehicles(start(board))
    .map(({ id }) => id)
    .filter((id) => id !== 'A' && optimumOf(board.replaceAll(id, '.')) === optimumOf(board));

describe('generate', () => {
  it.each<Required<Pick<GenerateOptions, 'size' | 'minMoves' | 'maxMoves' | 'walls'>>>([
    { size: 4, minMoves: 3, maxMoves: 5, walls: false },
    { size: 5, minMoves: 8, maxMoves: 8, walls: true },
    { size: 6, minMoves: 1, maxMoves: 1, walls: false },
    { size: 6, minMoves: 15, maxMoves: 20, walls: false },
    { size: 6, minMoves: 10, maxMoves: 14, walls: true },
    { size: 7, minMoves: 6, maxMoves: 9, walls: false },
    { size: 8, minMoves: 5, maxMoves: 8, walls: true },
  ])('meets %j with no spare vehicle', (options) => {
    for (const seed of [1, 2]) {
      const { board, moves } = unwrap(generate({ ...options, seed }));
      expect(board).toHaveLength(options.size ** 2);
      expect(optimumOf(board)).toBe(moves);
      expect(moves).toBeGreaterThanOrEqual(options.minMoves);
      expect(moves).toBeLessThanOrEqual(options.maxMoves);
      expect(board.includes('x')).toBe(options.walls);
      expect(spareVehicles(board)).toEqual([]);
    }
  });

  it('gives one board for one seed', () => {
    expect(generate({ seed: 7 })).toEqual(generate({ seed: 7 }));
    expect(generate({ seed: 7 })).not.toEqual(generate({ seed: 8 }));
  });

  it('spreads boards over the range', () => {
    const optima = Array.from(
      { length: 24 },
      (_, seed) => unwrap(generate({ seed, minMoves: 10, maxMoves: 21 })).moves,
    );
    for (const low of [10, 14, 18]) {
      expect(optima.filter((moves) => moves >= low && moves < low + 4).length).toBeGreaterThanOrEqual(4);
    }
  });

  it.each<GenerateOptions>([
    { size: 4, minMoves: 3, keepSpare: true },
    { maxMoves: 2, keepSpare: true },
    { minMoves: 1, maxMoves: 3 },
  ])('puts in a wall for %j', (options) => {
    expect(unwrap(generate({ ...options, walls: true })).board).toContain('x');
  });

  it('says so when it was the walls that failed, and not the moves', () => {
    const results = [0, 1, 2, 3].map((seed) => generate({ seed, minMoves: 3, maxMoves: 3, walls: true, attempts: 1 }));
    const messages = new Set(results.flatMap((result) => (result.ok ? [] : result.error.message)));
    expect([...messages]).toEqual([expect.stringMatching(/^found boards of 3 moves or more .* no wall made/)]);
  });

  it('keeps spare vehicles, and leaves out trucks, when asked', () => {
    const { board } = unwrap(generate({ seed: 1, maxMoves: 3, keepSpare: true, trucks: false }));
    expect(spareVehicles(board)).not.toEqual([]);
    expect(new Set(vehicles(start(board)).map(({ length }) => length))).toEqual(new Set([2]));
  });

  it('reports each attempt, and gives up after the last', () => {
    const attempts: number[] = [];
    const result = generate({ size: 4, minMoves: 50, attempts: 3, onProgress: (attempt) => attempts.push(attempt) });
    expect([errorOf(result).code, attempts]).toEqual(['not-found', [1, 2, 3]]);
  });

  it.each([
    [{ minMoves: 9, maxMoves: 3 }, 'options.minMoves'],
    [{ minMoves: 61 }, 'at most 60'],
    [{ maxMoves: 1, walls: true }, 'options.walls'],
    [{ maxMoves: 2, walls: true }, 'no wall makes a board of one or two moves any longer'],
    [{ size: 4, minMoves: 3, walls: true }, 'options.keepSpare here: no wall makes a 4×4 board any longer'],
    [{ size: 9 }, 'options.size'],
    [{ colour: 1 }, 'colour'],
  ])('rejects %j', (options, cause) => {
    const error = errorOf(generate(options as GenerateOptions));
    expect(error).toEqual({ code: 'invalid-options', message: expect.stringContaining(cause) });
  });
});
