import { describe, expect, it } from 'vitest';
import { cells, create, legalMoves } from '../src/index';
import { errorOf, named, picture, play, start } from './boards';

/** The first fall of the piece that starts on a cell. A `>` marks a jump through a teleporter. */
function pathFrom({ all }, place) {
  const { path } = all('fell')[0].falls.find(({ path, spawned }) => !spawned && named(path[0]) === place);
  return path.map((waypoint) => (waypoint.teleported ? '>' : '') + named(waypoint)).join(' ');
}

describe('pieces fall', () => {
  it.each([
    ['down', '. ? ? ? . / . b . . . / b . . . b / . . . . . / . b . . .'],
    ['up', '. b . . . / . . . . . / b . . . b / . b . . . / . ? ? ? .'],
    ['left', '. b . . . / . . . . . / b b ? ? ? / . . . . . / . b . . .'],
    ['right', '. b . . . / . . . . . / ? ? ? b b / . . . . . / . b . . .'],
  ])('%s', (gravity, after) => {
    const before = start('. b . . . / . . a . . / b a . a b / . . . . . / . b . . .', { gravity });
    expect(play(before, '1,2 2,2').landed).toBe(picture(after));
  });

  it('over a hole, and come to rest above one at the bottom', () => {
    const step = play(start('b I . . / x . a . / a a . . / x x . .'), '1,2 2,2');
    expect(step.landed).toBe(picture('? ? ? . / x I . . / b . . . / x x . .'));
    expect(pathFrom(step, '0,0')).toBe('0,0 2,0');
  });

  it.each(['#3', '.&'])('diagonally past %s', (blocker) => {
    const step = play(start(`. . . . / ${blocker} b . . / . . . . / a . . . / a . . . / . a . .`), '5,1 5,0');
    expect(pathFrom(step, '1,1')).toBe('1,1 2,0 3,0 4,0');
    expect(step.landed).toBe(picture(`. ? . . / ${blocker} ? . . / ? . . . / . . . . / b . . . / . . . .`));
  });

  it('straight rather than diagonally', () => {
    const { all } = play(start('. . . . / . . . . / . . a . / a a . .'), '2,2 3,2');
    for (const { path } of all('fell')[0].falls) expect(new Set(path.map(({ col }) => col)).size).toBe(1);
  });

  it('nowhere that nothing feeds', () => {
    const { landed } = play(start('. . . . / #3 #3 #3 #3 / a a . a / . . . .'), '2,3 2,2');
    expect(landed).toBe(picture('. . . . / #2 #2 #2 #3 / _ _ _ . / . . . .'));
  });

  it('from marked spawn cells alone', () => {
    const { all, landed } = play(start('a aS . . / . . a . / . . . . / . . . .'), '1,2 0,2');
    expect(landed).toBe(picture('_ ? _ . / . . . . / . . . . / . . . .'));
    expect(all('fell')[0].falls).toMatchObject([{ path: [{ row: 0, col: 1 }] }]);
  });
});

describe('a teleporter', () => {
  it('feeds its outlet from its entrance', () => {
    const step = play(start('. x a<1 . / . x a . / . x . a / b>1 x . .'), '2,3 2,2');
    expect(pathFrom(step, '3,0')).toBe('3,0 >0,2 1,2 2,2');
    expect(step.landed).toBe(picture('? x . . / ? x . . / ? x b . / . x . .'));
  });

  it('is not passed by a piece that starts on its outlet', () => {
    expect(pathFrom(play(start('. x b<1 . / . x a . / . x a . / .>1 x . a'), '3,3 3,2'), '0,2')).toBe(
      '0,2 1,2 2,2 3,2',
    );
  });

  it('may be stacked on another', () => {
    const step = play(start('b>1 x x x / x x _<1>2 x / x x x x / a a .<2 a'), '3,3 3,2');
    expect(pathFrom(step, '0,0')).toBe('0,0 >1,2 >3,2');
  });

  it.each([
    ['to itself', '.>1<1 . . . / . . . . / . . . . / . . . .', 'down'],
    ['up its own lane', '.<1 . . . / . . . . / .>1 . . . / . . . .', 'down'],
    ['through another', '.<2 .<1 . . / . . . . / . . . . / .>1 .>2 . .', 'down'],
    ['once gravity has turned', '.>1 . . . / .<1 . . . / . . . . / . . . .', { cycle: ['down', 'up'], every: 3 }],
  ])('that loops %s is rejected', (_name, board, gravity) => {
    expect(errorOf(create({ board, gravity }))).toEqual({
      code: 'teleporter-loop',
      message: expect.stringMatching(/row \d, column \d/),
    });
  });
});

it('turns gravity every so many moves, with its spawns and exits', () => {
  let state = start('. . . . . / . . . . . / . . . . . / * . . . .', {
    gravity: { cycle: ['down', 'left'], every: 2 },
  });
  const seen = [];
  while (state.moves < 4) {
    const step = play(state, legalMoves(state)[0]);
    state = step.state;
    const { spawn, exit } = cells(state)[0][0];
    seen.push([step.all('turned').length, state.gravity, state.nextTurn.moves, spawn, exit]);
  }
  expect(seen).toEqual([
    [0, 'down', 1, true, false],
    [1, 'left', 2, false, true],
    [0, 'left', 1, false, true],
    [1, 'down', 2, true, false],
  ]);
});
