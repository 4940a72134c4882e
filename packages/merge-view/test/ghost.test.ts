import { create, preview, unwrap } from '@puzzle/merge-core';
import { expect, test } from 'vitest';
import { fateOf } from '../src/picture/tiles';
import { standingIn } from '../src/theme';

test.each([
  ['a merge, and the rubble that it clears', '. 1 1 / 2 3 R', 1, 'merges merges - - removed'],
  ['the merge that a wildcard completes', '. 2 2 / 1 . .', 'wildcard', 'merges merges -'],
  ['a wanderer that is shut in', '. W 2 / . 3 W', 1, 'trapped - - trapped'],
  ['the target of a remover', '3 . 3 / . . R', 'remover', 'removed - -'],
  ['a wanderer under a remover', 'W . W / . . .', 'remover', 'trapped -'],
])('the ghost marks %s', (_name, board, piece, fates) => {
  const state = unwrap(create({ board, queue: [piece], mergesClearRubble: true }));
  const ghost = { row: 0, col: 0, piece, preview: unwrap(preview(state, { type: 'place', row: 0, col: 0 })) };
  expect(
    standingIn(state)
      .map((each) => fateOf(ghost, each.id, each) ?? '-')
      .join(' '),
  ).toBe(fates);
});
