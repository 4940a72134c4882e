import { apply, create, legalMoves, solve, unwrap } from '@puzzle/slide-core';
import { expect, test } from 'vitest';
import { easyMove } from '../src/play/easy-move';
import { levels } from './levels';

const after = (state, move) => unwrap(apply(state, move)).state;
const movesToWin = (state) => unwrap(solve(state)).length;

test('it leads a shortest way out of level 1, whatever the player tries first', () => {
  const start = unwrap(create(levels[0].config));
  for (const state of [start, ...legalMoves(start).map((move) => after(start, move))]) {
    expect(movesToWin(after(state, easyMove(state)))).toBe(movesToWin(state) - 1);
  }
});

test.each([
  ['won', '......AA........'],
  ['unsolvable', '....AA.x........'],
  ['four moves from a win', '..BB........AACD....CD..E..FF.E.....'],
])('it has nothing for a board that is %s', (_name, board) => {
  expect(easyMove(unwrap(create({ board })))).toBeUndefined();
});
