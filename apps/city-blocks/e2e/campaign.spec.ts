import * as merge from '@puzzle/merge-core';
import { confirm, placeLast } from '../../../e2e/city';
import { GAMES } from '../../../e2e/games';
import { expect, test } from '../../../e2e/player';
import { nearlyOver, playOut, savedGame, storeOnce } from '../../../e2e/saved-game';
import { expectToFit } from '../../../e2e/small-screens';
import { METROPOLIS } from '../src/metropolis';
import { LEVELS } from '../test/campaign';

const { apply, create, createBot, unwrap } = merge;

test.use({ game: 'city-blocks', drawn: false });

const queueOf = (page) => page.locator('.queue li').evaluateAll((items) => items.map((item) => item.dataset.tier));

test('a level is won by touch, and the classic city waits where it was left', async ({ player, page }) => {
  await player.open();
  await player.tap([2, 2]);
  await player.press('Levels', 'Level 1');
  await player.settled();
  // Only tents are dealt, so every seed plays alike.
  let state = unwrap(create(LEVELS[0].config));
  const bot = unwrap(createBot('greedy', 1));
  while (state.status === 'playing') {
    const move = bot(state);
    await player.drag([-0.4, 0], [move.row, move.col]);
    state = unwrap(apply(state, move)).state;
    await expect(player.moves).toHaveText(String(state.movesLeft));
  }
  await expect(page.locator('dialog[data-result=won]').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await player.press('Next');
  await expect(page.getByText('Sandbar')).toBeVisible();
  await player.reload();
  expect(await player.board()).toEqual(['xx...', 'x....', '..2..', '....x', '...xx']);

  await player.press('Menu');
  await expect(player.button(/^Levels/)).toContainText('3/180');
  await player.press('Classic');
  await player.settled();
  expect((await player.board())[2]).toBe('..1..');
});

test('a lost level shows what was left, and Retry starts it again', async ({ player, page }) => {
  const { id, config } = LEVELS[2];
  const lost = playOut(merge, { ...config, moves: 2 }, 1, GAMES['city-blocks'].goodMove);
  await storeOnce(page, 'city-blocks', { bookmark: { id }, [`game:${id}`]: nearlyOver(merge, lost) });
  await player.open();
  await player.tap([lost.moves[1].row, lost.moves[1].col]);
  await expect(player.dialog).toContainText('Out of Moves');
  await expect(player.dialog.getByAltText('Gold Keep to build: 1.')).toBeVisible();
  await player.press('Retry');
  await expect(player.moves).toHaveText(String(config.moves));
});

test('Metropolis stores a piece, refunds a purchase, and asks before a lamp is wasted', async ({ player, page }) => {
  const config = { ...METROPOLIS, queue: [1, 'wildcard', 1, 1, 1, 1], jokers: 4 };
  const saved = savedGame(merge, { config, seed: 1, moves: [{ type: 'place', row: 0, col: 0 }] });
  await storeOnce(page, 'city-blocks', { bookmark: { id: 'metropolis' }, 'game:metropolis': saved });
  await player.open();
  await player.press('Depot: store Magic Lamp');
  await player.press(/^Joker/, /^Apartments/, /^Joker/);
  await expect(player.dialog).toContainText('Apartments goes back if you buy again, and you get its 4 jokers.');
  await player.press(/^House/);
  await player.reload();
  expect([await queueOf(page), await page.locator('.joker .badge').textContent()]).toEqual([['2', '1', '1'], '3']);

  await player.press('Depot: swap House for Magic Lamp');
  await player.tap([3, 3]);
  await expect(page.locator('.caution')).toContainText('turns to rubble');
  await expect(player.cell([3, 3])).toHaveAccessibleName(/Empty/);
  await confirm(player, [3, 3]);
  await expect(player.cell([3, 3])).toHaveAccessibleName(/Rubble/);
});

test('a finished city is saved as a picture, and its last move can be undone', async ({ player, page }) => {
  const city = playOut(merge, {}, 5, GAMES['city-blocks'].goodMove);
  const last = city.moves.at(-1);
  await storeOnce(page, 'city-blocks', { 'game:city': nearlyOver(merge, city) });
  await player.open();
  await expect(page.getByRole('alert')).toContainText('Last tile!');
  await placeLast(player, last);
  await player.press('Share', 'Picture');
  await expect(player.button('Save')).toBeEnabled();
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Save')]);
  expect(download.suggestedFilename()).toBe(`city-blocks-${city.state.score}.png`);

  await player.press('Close', 'Close', 'Undo', 'Undo');
  await player.settled();
  expect((await player.board())[last.row][last.col]).toBe('.');
  await expect(page.locator('.population')).toContainText(`Best ${city.state.score.toLocaleString('en')}`);
});

test('the last level, its result and Metropolis fit every small phone', async ({ player, page }) => {
  const { id, config } = LEVELS.at(-1);
  const won = [1, 2, 3, 4, 5, 6]
    .map((seed) => playOut(merge, config, seed, unwrap(createBot('greedy', seed))))
    .find(({ state }) => state.status === 'won');
  await storeOnce(page, 'city-blocks', { bookmark: { id }, [`game:${id}`]: nearlyOver(merge, won) });
  await player.open();
  await expectToFit(player);
  await player.cell([won.moves.at(-1).row, won.moves.at(-1).col]).press('Enter');
  await expect(player.dialog).toHaveAttribute('data-result', 'won');
  await expectToFit(player);

  await player.open({ mode: 'metropolis' });
  await expectToFit(player);
  await player.press(/^Joker/);
  await expectToFit(player);
  await player.press('Close', /^Buildings/);
  await expectToFit(player);
});
