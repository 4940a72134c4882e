import { create, unwrap } from '@puzzle/merge-core';
import { expect, test } from 'vitest';
import { easyCell } from '../src/play/first-steps';
import { hides } from '../src/view/board-picture';

test.each([
  ['the middle of an empty board', '.../.../...', 1, 1],
  ['a cell beside a building like the next', '1../2../...', 0, 1],
  ['a cell that merges', '1.1/2../...', 0, 1],
])('the hand points at %s', (_name, board, row, col) => {
  expect(easyCell(unwrap(create({ board: board.replaceAll('/', '\n'), queue: [1] })))).toMatchObject({ row, col });
});

test.each([
  ['a tent beside it, toward the camera', 1, 1, 2, true],
  ['a tent a whole tile nearer', 1, 2, 2, false],
  ['a spire a whole tile nearer', 8, 2, 2, true],
  ['a spire behind it', 8, 0, 0, false],
  ['a spire off to one side', 8, 1, 3, false],
])('whether the ghost is hidden by %s', (_name, tier, row, col, hidden) => {
  expect(hides({ tier, row, col }, { row: 1, col: 1 })).toBe(hidden);
});
