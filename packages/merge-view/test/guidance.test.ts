import { create, unwrap } from '@puzzle/merge-core';
import { expect, test } from 'vitest';
import { hides } from '../src/picture/tiles';
import { easyCell } from '../src/play/easy-move';

test.each([
  ['the middle of an empty board', '.../.../...', 1, 1],
  ['a cell beside a building like the next', '1../2../...', 0, 1],
  ['a cell that merges', '1.1/2../...', 0, 1],
])('the hand points at %s', (_name, board, row, col) => {
  expect(easyCell(unwrap(create({ board: board.replaceAll('/', '\n'), queue: [1] })))).toMatchObject({ row, col });
});

test.each([
  ['a tent beside it, toward the camera', 0.6, 1, 2, true],
  ['a tent a whole tile nearer', 0.6, 2, 2, false],
  ['a spire a whole tile nearer', 3, 2, 2, true],
  ['a spire behind it', 3, 0, 0, false],
  ['a spire off to one side', 3, 1, 3, false],
])('whether the ghost is hidden by %s', (_name, height, row, col, hidden) => {
  expect(hides({ row, col }, height, { row: 1, col: 1 })).toBe(hidden);
});
