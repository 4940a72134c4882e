import { readFileSync } from 'node:fs';
import { apply, cells, create, type State, solve, unwrap, vehicles } from '@puzzle/slide-core';
import { describe, expect, it } from 'vitest';
import { isNearCopy } from '../scripts/near-copy';

const lines = readFileSync(new URL('../levels.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/);

const stateOf = (board: string): State => unwrap(create({ board }));

const levels = lines.map((line, index) => {
  const [moves, board] = line.split(' ');
  return { number: index + 1, moves: Number(moves), state: stateOf(board) };
});

const optima = levels.map(({ moves }) => moves);

describe("Parking Block's levels", () => {
  it('are sixty lines of an optimum and a 6×6 board', () => {
    expect(lines).toHaveLength(60);
    for (const line of lines) expect(line).toMatch(/^\d+ [A-Zx.]{36}$/);
  });

  it.each(levels)('level $number is won in $moves moves and no fewer', ({ moves, state }) => {
    const end = unwrap(solve(state)).reduce((now, move) => unwrap(apply(now, move)).state, state);
    expect(end).toMatchObject({ status: 'won', moves });
  });

  it('have the hero A in row 2, and no vehicle longer than a truck', () => {
    for (const { state } of levels) {
      expect(state.hero).toBe('A');
      expect(vehicles(state)[0]).toMatchObject({ id: 'A', row: 2, length: 2 });
      expect(Math.max(...vehicles(state).map(({ length }) => length))).toBeLessThanOrEqual(3);
    }
  });

  it('climb from 3 moves or fewer to 40 or more, with no rise above 4', () => {
    expect(optima[0]).toBeLessThanOrEqual(3);
    expect(Math.max(...optima.slice(0, 20))).toBeLessThanOrEqual(10);
    expect(Math.max(...optima.slice(20, 40))).toBeLessThanOrEqual(20);
    expect(optima[59]).toBeGreaterThanOrEqual(40);
    expect(Math.max(...optima.slice(1).map((moves, before) => moves - optima[before]))).toBeLessThanOrEqual(4);
  });

  it('bring in trucks and then walls, each on an easy level', () => {
    const firstTruck = levels.find(({ state }) => vehicles(state).some(({ length }) => length === 3));
    const firstWall = levels.find(({ state }) => cells(state).some((row) => row.some(({ type }) => type === 'wall')));
    expect([firstTruck?.number, firstWall?.number]).toEqual([6, 21]);
    expect(firstTruck?.moves).toBeLessThanOrEqual(4);
    expect(firstWall?.moves).toBeLessThanOrEqual(6);
  });

  it('hold no near copies', () => {
    const pairs = levels.flatMap((one, index) =>
      levels
        .slice(0, index)
        .filter((other) => isNearCopy(one.state, other.state))
        .map((other) => [other.number, one.number]),
    );
    expect(pairs).toEqual([]);
  });
});

describe('a near copy', () => {
  const original = stateOf('BB..C. ....C. AA.D.. ...D.. .EE... ....FF');

  it.each([
    ['other letters', 'GG..H. ....H. AA.I.. ...I.. .JJ... ....KK', true],
    ['one more car', 'BB..C. ....C. AA.D.. G..D.. GEE... ....FF', true],
    ['the same cars, slid', '.BB... ...DC. AA.DC. ...... ...EE. FF....', true],
    ['other lanes', '..B... ..B.CC AA...D .EE..D F..... F.....', false],
  ])('with %s: %s is %s', (_change, board, expected) => {
    expect(isNearCopy(original, stateOf(board))).toBe(expected);
  });
});
