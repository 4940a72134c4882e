import { apply, create, formatBoard, unwrap } from '@puzzle/merge-core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MergeControls } from '../src/play/controls';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A board seen from straight above, a pixel a cell. `standing` is what hides every cell, if anything does. */
function game(config, standing = undefined) {
  const play = (move) => Object.assign(app, { state: unwrap(apply(app.state, move)).state });
  const kit = {
    sound: { play: vi.fn() },
    notices: { say: vi.fn() },
    canvas: { style: {} },
    stage: { rayThrough: ({ x, y }) => ({ row: y, col: x }) },
  };
  const app = { kit, state: unwrap(create(config)), turns: { play, beginInput: () => true } };
  const picture = {
    grid: { locate: (place) => place, cellAt: (place) => place },
    tray: { holds: ({ y }) => y === 9, holdsDepot: ({ y }) => y === 8 },
    tiles: {},
    aim: vi.fn(),
    standingOn: () => standing,
  };
  const controls = new MergeControls(app, { picture });
  const touch = (x, y) => controls.press({ x, y }).release({ x, y });
  return { app, controls, picture, touch, board: () => formatBoard(app.state).replaceAll('\n', ' / ') };
}

test('the placement that fills the board is shown and spoken, and takes a second press but no double tap', () => {
  const { app, touch, picture } = game({ board: '. 2 / 3 4', queue: [1] });
  touch(0, 0);
  expect(picture.aim.mock.lastCall[0]).toMatchObject({ row: 0, col: 0, preview: { ends: true } });
  expect(app.kit.notices.say.mock.lastCall[0]).toMatch(/ends the game/);
  vi.advanceTimersByTime(200);
  touch(0, 0);
  expect(app.state.status).toBe('playing');
  vi.advanceTimersByTime(200);
  touch(0, 0);
  expect(app.state.status).toBe('lost');
});

test('a warning lapses when the piece in hand changes, or the player aims elsewhere', () => {
  const { app, controls } = game({ board: '. 2 / 3 4', queue: [1, 1], storage: 1 });
  const corner = { row: 0, col: 0 };
  controls.tap(corner);
  controls.store();
  controls.tap(corner);
  controls.focus({ row: 1, col: 1 });
  controls.tap(corner);
  expect([app.state.status, controls.warning.risk]).toEqual(['playing', 'fills']);
});

test('a warning that is taken back leaves no ghost, and the next press warns again', () => {
  const { app, controls, picture } = game({ board: '. 2 / 3 4', queue: [1] });
  controls.tap({ row: 0, col: 0 });
  controls.dropChoice();
  expect([controls.warning, picture.aim.mock.lastCall]).toEqual([undefined, [undefined]]);
  controls.tap({ row: 0, col: 0 });
  expect([app.state.status, controls.warning.risk]).toEqual(['playing', 'fills']);
});

test('a remover goes to the building that is touched, unless rubble lies behind it', () => {
  const tower = { type: 'building', row: 1, col: 1 };
  const { touch, board } = game({ board: 'R . / . 7', queue: ['remover', 'remover'] }, tower);
  touch(0, 0);
  touch(1, 0);
  expect(board()).toBe('. . / . 7');
  vi.advanceTimersByTime(400);
  touch(1, 0);
  expect(board()).toBe('. . / . .');
});

test('a piece that is carried from the queue to the Depot is stored', () => {
  const { app, controls } = game({ storage: 1, queue: [3] });
  controls.press({ x: 0, y: 9 }).release({ x: 0, y: 8 });
  expect(app.state.stored).toEqual([3]);
});
