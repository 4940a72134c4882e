import { apply, create, formatBoard, legalMoves, preview, unwrap } from '@puzzle/merge-core';
import { expect, test } from '../../../e2e/player';
import { spyOnVibration } from '../../../e2e/spies';

test.use({ game: 'city-blocks' });

const rowsOf = (state) => formatBoard(state).replaceAll(' ', '').split('\n');
const queueOf = (page) => page.locator('.queue li').evaluateAll((items) => items.map((item) => +item.dataset.tier));

test('a city is played to its end, with a joker and a reload', async ({ player, page }) => {
  await player.open({ seed: 98 });
  let state = unwrap(create({}, 98));
  while (state.status === 'playing') {
    if (state.placements === 4) {
      await player.press(/^Joker/, /^House/);
      state = unwrap(apply(state, { type: 'joker', tier: 2 })).state;
      await player.reload();
      expect([await player.board(), await queueOf(page)]).toEqual([rowsOf(state), state.queue]);
    }
    const places = legalMoves(state).filter(({ type }) => type === 'place');
    const spaced = places.toSorted((a, b) => ((a.row + a.col) % 2) - ((b.row + b.col) % 2));
    const move = spaced.find((each) => !unwrap(preview(state, each)).merges.length) ?? places[0];
    // The game takes a move while the last is still playing.
    await player.touch([move.row, move.col]);
    await player.lift();
    state = unwrap(apply(state, move)).state;
  }
  await player.settled();
  expect(await player.board()).toEqual(rowsOf(state));
  await expect(page.locator('dialog[data-result=lost]')).toContainText(state.score.toLocaleString('en'));
  await player.press('Menu', 'Statistics');
  await expect(player.dialog).toContainText(`Best population${state.score.toLocaleString('en')}`);
  await expect(player.dialog).toContainText('Cities built1');
});

test('a finger builds where it lifts, and Undo deals the same again', async ({ player, page }) => {
  const vibrations = await spyOnVibration(page);
  await player.open({ seed: 1 });
  await player.drag([2, 2], [2, 3], [-2, -2]);
  await player.drag([2, 2], [0, 0]);
  const next = await page.locator('.queue li').first().boundingBox();
  await player.touch({ x: next.x + next.width / 2, y: next.y + next.height / 2 });
  await player.drag([3, 3], [0, 1]);
  expect(await player.board()).toEqual(['11...', '.....', '.....', '.....', '.....']);

  await player.tap([1, 1]);
  expect((await vibrations()).slice(-2)).toEqual([50, [50, 50, 50]]);
  const queue = await queueOf(page);
  await player.press('Undo', 'Undo');
  await player.settled();
  await player.tap([4, 4]);
  expect([await player.board(), await queueOf(page)]).toEqual([['11...', '.....', '.....', '.....', '....1'], queue]);
  await expect(page.getByText('Undo used')).toBeVisible();

  await player.press('New City', 'Cancel');
  await expect(page.locator('[data-hud=score]')).toHaveText('30');
});
