import { expect, test } from '../../../e2e/player';
import { spyOnVibration } from '../../../e2e/spies';
import { LEVEL_ONE } from './level-one';

test.use({ game: 'parking-block', drawn: false });

test('a fast drag stops at its blocker with one thud', async ({ page, player }) => {
  const vibrations = await spyOnVibration(page);
  await player.open();
  await player.drag([2, 2], [0, 2]);
  await vibrations();

  // In one jump to the free cells beyond the blocker, and then further.
  for (const col of [5, 1, 0]) await player.touch([0, col]);
  await player.frames(2);
  expect(await vibrations(), 'the thud').toEqual([10]);
  await player.lift();
  await player.settled();
  expect((await player.board())[0]).toBe('..DBB.');
  expect(await vibrations(), 'the snap').toEqual([10]);
});

test('an interrupted drag puts the car back, and a second finger moves nothing', async ({ page, player }) => {
  await player.open();
  const hold = async () => {
    await player.touch([0, 4]);
    await player.touch([0, 1]);
  };
  const expectNoMove = async (why) => {
    await player.settled();
    expect(await player.board(), why).toEqual(LEVEL_ONE);
  };

  await hold();
  await player.interrupt();
  await expectNoMove('pointercancel');

  await hold();
  await player.button('Levels').press('Enter');
  await player.dialog.waitFor();
  await player.lift();
  await expectNoMove('a dialog opened');
  await player.type('Escape');
  await expect(player.dialog).toHaveCount(0);

  await hold();
  await player.touch([4, 0], 1);
  await player.touch([3, 0], 1);
  await player.lift(1);
  await expectNoMove('the second finger lifted');
  await player.touch([0, 2]);
  await player.lift();
  await player.settled();
  expect(await player.board()).toEqual(LEVEL_ONE.with(0, '..BB..'));

  await player.touch([1, 4]);
  await player.touch([1, 1]);
  await player.button('Undo').press('Enter');
  await player.lift();
  await expectNoMove('Undo changed the board');

  const [from, to] = await player.pointsOf([1, 4], [1, 0]);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await player.settled();
  expect(await player.board(), 'a mouse drags too').toEqual(LEVEL_ONE.with(1, 'CC....'));
});

test('Undo takes back a whole counted move, and Restart asks before it throws away three', async ({ player }) => {
  await player.open();
  await expect(player.button('Undo')).toBeDisabled();
  await player.drag([1, 4], [1, 3]);
  await player.drag([0, 4], [0, 3]);
  await player.drag([0, 3], [0, 1]);
  await expect(player.moves).toHaveText('2');
  await player.press('Undo');
  await expect(player.moves).toHaveText('1');
  expect(await player.board()).toEqual(LEVEL_ONE.with(1, '...CC.'));

  await player.drag([0, 4], [0, 3]);
  await player.drag([2, 2], [3, 2]);
  await player.press('Restart', 'Cancel');
  await expect(player.moves).toHaveText('3');
  await player.press('Restart');
  await expect(player.dialog).toContainText('Your 3 moves');
  await player.press('Restart');
  await expect(player.moves).toHaveText('0');
  expect(await player.board()).toEqual(LEVEL_ONE);

  await player.drag([2, 2], [3, 2]);
  await player.press('Restart');
  await expect(player.moves, 'one move is not worth a question').toHaveText('0');
});

test('in the isometric view a finger picks the cell that it is on', async ({ player }) => {
  await player.open();
  await player.press('Isometric view');
  await player.frames(2);
  const [top, bottom] = await player.pointsOf([0, 0], [5, 5]);
  expect(top.x, 'the board stands on its corner').toBeCloseTo(bottom.x, 0);

  const selected = player.grid.locator('[aria-selected=true]').first();
  // Either side of the lines where two cars meet.
  const picks = { B: [0.4, 4], C: [0.6, 4], A: [2, 1.4], D: [2, 1.6], E: [5.4, -0.4], F: [5.4, 5.4] };
  for (const [piece, cell] of Object.entries(picks)) {
    await player.tap(cell);
    await expect(selected).toHaveAttribute('data-piece', piece);
  }
  await player.drag([0, 5], [0, 1]);
  await player.drag([2, 2], [4, 2]);
  expect(await player.board()).toEqual(['BB....', '....CC', 'AA....', '......', 'E.D..F', 'E.D..F']);
});
