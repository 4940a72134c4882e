import { solve, unwrap } from '@puzzle/slide-core';
import { Random } from '@puzzle/three-kit/rules';
import { expect, it, onTestFinished, vi } from 'vitest';
import { stateOfBoard } from '../../src/editor/draft/draft';
import { isWall, stateOf } from '../../src/editor/draft/layout';
import { harder } from '../../src/editor/search/harder';
import { Searches } from '../../src/editor/search/searches';
import { judge } from '../../src/editor/search/verdict';
import { JAM, layoutOn } from './boards';

const fewest = (layout) => unwrap(solve(stateOf(layout))).length;

/** Time that passes by the try, so that a run is the same on any machine. */
function tries(count: number) {
  let made = 0;
  return () => made++ / count;
}

it.each([
  [JAM, { kind: 'solvable', moves: 8, grade: expect.any(Number) }],
  ['..../..XX/..../....', { kind: 'won' }],
  ['..../XX.x/..../....', { kind: 'unsolvable' }],
])('judges %s', (board, verdict) => {
  expect([...judge(stateOfBoard(board))]).toEqual([{ ...verdict, done: true }]);
});

it('says at once that a board is too large to prove, and then gives the length of some solution', () => {
  const [first, last] = judge(stateOfBoard(JAM), 2);
  expect([first, last]).toMatchObject([
    { kind: 'unproved', done: false },
    { kind: 'unproved', done: true },
  ]);
  expect(last.moves).toBeGreaterThanOrEqual(8);
});

it('makes an empty board harder time after time, and leaves the walls and the hero’s row', () => {
  const layout = layoutOn('x...../....../....../XX..../....../.....x');
  let rated = { layout, moves: 1 };
  for (const seed of [1, 2, 3]) {
    const found = harder(rated, new Random(seed), tries(80));
    expect(found.moves).toBeGreaterThan(rated.moves);
    expect(fewest(found.layout)).toBe(found.moves);
    rated = found;
  }
  expect(rated.layout.pieces.filter(isWall)).toEqual(layout.pieces.filter(isWall));
  expect(rated.layout.pieces.find(({ id }) => id === 'X').row).toBe(3);
});

it('keeps most of a board’s vehicles in their lanes', () => {
  const layout = layoutOn(JAM);
  const lanes = ({ pieces }) =>
    pieces.map(({ id, axis, row, col }) => `${id} ${axis} ${axis === 'vertical' ? col : row}`);
  const found = harder({ layout, moves: 8 }, new Random(1), tries(200));
  expect(found.moves).toBeGreaterThanOrEqual(11);
  expect(lanes(layout).filter((lane) => lanes(found.layout).includes(lane)).length).toBeGreaterThanOrEqual(6);
});

it('finds nothing where there is no room for a harder board', () => {
  expect(harder({ layout: layoutOn('xxxx/XX../xxxx/xxxx'), moves: 1 }, new Random(1), tries(50))).toBeUndefined();
});

it('drops the search, and whatever waits for it, when the board is edited', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const workers = [];
  const searches = new Searches(() => workers[workers.push({ postMessage: vi.fn(), terminate: vi.fn() }) - 1]);
  const [stale, fresh, found] = [vi.fn(), vi.fn(), vi.fn()];
  const edit = (board, wish) => {
    searches.follow(board);
    searches.whenJudged(wish);
    vi.advanceTimersByTime(100);
  };
  edit('first', stale);
  edit('second', fresh);
  const verdict = { kind: 'solvable', moves: 5, done: true };
  workers[1].onmessage({ data: verdict });
  expect([stale.mock.calls, fresh.mock.calls, workers[0].onmessage]).toEqual([[], [[verdict]], null]);

  for (const _ of ['tap', 'second tap']) searches.findHarder(5, found);
  vi.advanceTimersByTime(100);
  expect(workers[1].postMessage.mock.calls).toEqual([[{ board: 'second' }], [{ board: 'second', harderThan: 5 }]]);
  edit('third', stale);
  expect([searches.isHardening.value, workers[1].onmessage, found.mock.calls]).toEqual([false, null, []]);
  workers[2].onerror();
  expect(searches.verdict.value).toEqual({ kind: 'unknown', done: true });
});
