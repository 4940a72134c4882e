import { apply, create, formatBoard, solve, unwrap } from '@puzzle/slide-core';
import { describe, expect, it } from 'vitest';
import { fitBoard } from '../src/play/fit-board';
import { levelOf } from '../src/play/levels';
import { readBoardLink } from '../src/play/read-link';
import { Routes, shortestRoute } from '../src/play/routes';

const stateOf = (board: string) => unwrap(create({ board }));
const rowsOf = (state) => formatBoard(state).replaceAll('\n', '/');

it.each([
  ['..B./AAB./..../....', '..B./AAB./..../....'],
  ['..../..../<.BRR/.B..', '..B./XXB./..../....'],
  ['=^==/.BB./..../.R../.R..', '..../XX.B/...B/....'],
  ['..R./..R./.BB./..../==v=', '..../XXB./..B./....'],
  ['XX..../RR..B.>/....B.', 'xxxxxx/RR..../XX..B./....B./xxxxxx/xxxxxx'],
  ['.../AAB/..B/.../...', 'xx.../xxAAB/xx..B/xx.../xx...'],
  ['..B/AAB/...', 'x..B/xAAB/x.../xxxx'],
])('fits %s to the picture as %s, with the same fewest moves', (board, expected) => {
  const state = stateOf(board);
  expect(rowsOf(fitBoard(state))).toBe(expected);
  expect(solve(fitBoard(state)).value?.length).toBe(solve(state).value?.length);
});

describe('a link', () => {
  const inPlace = async (state) => shortestRoute(state);
  const read = (board: string, name = '', levels = [], solver = inPlace) => readBoardLink(board, name, levels, solver);

  it('gives a level whose config the rules take, with its fewest moves', async () => {
    const level = unwrap(await read('[ab][ab]....../......../<..B..RR./..B.....'));
    expect([level.optimum, stateOf(level.config.board)]).toMatchObject([2, { rows: 8, cols: 8, exit: 'right' }]);
  });

  it('keeps a name short and free of controls, and leaves a campaign level its own', async () => {
    const board = '..B.AAB.........';
    const names = ['<b>Hi</b>\u202e!', 'n'.repeat(99), ' '].map(async (name) => unwrap(await read(board, name)).name);
    expect(await Promise.all(names)).toEqual(['<b>Hi</b> !', `${'n'.repeat(29)}…`, undefined]);
    const known = levelOf(stateOf(board), 2);
    expect(unwrap(await read(board, 'Mine', [known]))).toBe(known);
  });

  it('is played with no count where the fewest moves cannot be proved', async () => {
    const level = unwrap(
      await read('..B.AAB.........', '', [], async () => ({ ok: false, error: { code: 'state-limit' } })),
    );
    expect(level).toMatchObject({ id: '..B.AAB.........', optimum: undefined });
  });

  it.each([
    ['AAB...', 'is damaged or cut short'],
    [`AA${'.'.repeat(167)}`, 'is damaged or cut short'],
    ['<RR../..../....', 'is already solved'],
    ['<.x.RR/...../.....', 'has no solution'],
  ])('to %s says that its board %s', async (board, reason) => {
    expect((await read(board)).error.message).toBe(`That link’s board ${reason}.`);
  });
});

it('keeps to one route on a board that is too large to prove, so that hints cannot go in circles', () => {
  const routes = new Routes(2);
  let state = stateOf('AA...B/C..D.B/CXXD.B/C..D../E...FF/E.GGG.');
  for (let left = unwrap(routes.from(state)).length; left > 0; left--) {
    const route = unwrap(routes.from(state));
    expect(route).toHaveLength(left);
    state = unwrap(apply(state, route[0])).state;
  }
  expect(state.status).toBe('won');
});
