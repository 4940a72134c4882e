import { expect, it } from 'vitest';
import { History } from '../src/editor/history';

it('undoes a run of changes as one step, and forgets the redo after a change', () => {
  const history = new History(0);
  for (const [value, run] of [
    [1, 'a'],
    [2, 'a'],
    [2, 'b'],
    [3, 'b'],
  ])
    history.change(value, run);
  const seen = ['undo', 'undo', 'undo', 'redo'].map((step) => history[step]() ?? history.present);
  expect(seen).toEqual([2, 0, 0, 2]);
  history.change(9, 'b');
  history.undo();
  expect(history.present).toBe(2);
  history.redo();
  expect([history.present, history.canRedo]).toEqual([9, false]);
});
