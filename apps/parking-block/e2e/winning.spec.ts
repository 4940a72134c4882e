import * as slide from '@puzzle/slide-core';
import { GAMES, slideToWin } from '../../../e2e/games';
import { expect, test } from '../../../e2e/player';
import { nearlyOver, storeOnce } from '../../../e2e/saved-game';
import { LEVEL_ONE } from './level-one';

test.use({ game: 'parking-block', drawn: false });

const expectWin = async ({ dialog }, stars) => {
  // No waiting: the board stays busy until the dialog is open.
  expect(await dialog.evaluateAll((open) => open.map(({ dataset }) => dataset.result))).toEqual(['won']);
  await expect(dialog.getByRole('img', { name: `${stars} of 3 stars` })).toBeVisible();
};

test('level 1 is won by drags, with every effect on, and Next leads on', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.open();
  expect(await player.board()).toEqual(LEVEL_ONE);
  await expect(player.dialog).toHaveCount(0);
  await expect(page.locator('.hand')).toBeVisible();

  await player.drag([3, 2], [3.4, 2], [4.2, 2.3]);
  await player.drag([2, 0], [2, 2], [2, 4.5]);
  await expectWin(player, 3);
  await expect(player.dialog.getByText('Perfect', { exact: true })).toBeVisible();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.press('Next');
  await expect(page.getByText('Level 2', { exact: true })).toBeVisible();
  await expect(player.moves).toHaveText('0');
  await player.press('Levels', /^Campaign/);
  await expect(player.button('Level 1, 2 moves at best, 3 of 3 stars, Perfect')).toBeEnabled();
  await expect(player.button('Level 4')).toBeEnabled();
  await expect(player.button('Level 5, locked')).toBeDisabled();
});

test('level 1 is won by keyboard, then by taps, and the better win is kept', async ({ player }) => {
  await player.open();
  await player.type('ArrowDown');
  await expect(player.cell([0, 0])).toBeFocused();
  await player.type('ArrowDown', 'ArrowDown', 'Shift+ArrowRight');
  await expect(player.cell([2, 0]), 'a blocked car keeps the focus').toBeFocused();
  await player.type('ArrowRight', 'ArrowRight', 'Enter', 'ArrowUp', 'ArrowUp', 'Space');
  expect(await player.board()).toEqual(['..D.BB', '..D.CC', 'AA....', '......', 'E....F', 'E....F']);
  await player.type('ArrowLeft', 'ArrowDown', 'ArrowDown', ...Array(4).fill('Shift+ArrowRight'));
  await expectWin(player, 3);
  await expect(player.button('Next')).toBeFocused();

  await player.type('Shift+Tab', 'Shift+Tab', 'Enter');
  expect(await player.board()).toEqual(LEVEL_ONE);
  await player.tap([2, 0], [2, 5]);
  expect(await player.board(), 'a tap cannot jump a blocker').toEqual(LEVEL_ONE);
  await player.tap([0, 5], [0, 3], [2, 2], [4, 2], [2, 0], [2, 5]);
  await expectWin(player, 2);
  await expect(player.dialog).toContainText(/Moves\s*3.*Your best\s*2/);
});

test('a hint warns first, leads on from where the player stands, and costs a star even after a restart', async ({
  page,
  player,
}) => {
  await player.open();
  await player.drag([2, 2], [3, 2]);
  await player.press('Hint');
  await expect(player.dialog).toContainText('up to two stars');
  await player.press('Hint');
  await expect(page.locator('[aria-live]')).toHaveText('Hint: Red racer right 4 cells.');
  await player.press('Restart');
  await expect(player.moves).toHaveText('0');
  await player.drag([2, 2], [3, 2]);
  await player.drag([2, 0], [2, 4]);
  await expectWin(player, 2);
  await expect(player.dialog).toContainText('with no hint');
});

test('a car slid straight back costs nothing, the stars show what is left, and the solution plays', async ({
  page,
  player,
}) => {
  const stars = page.locator('.hud').getByRole('img', { name: /stars$/ });
  await player.open();
  await player.drag([0, 4], [0, 3]);
  await expect(stars).toHaveAccessibleName('2 of 3 stars');
  await player.drag([0, 3], [0, 4]);
  await expect(player.moves).toHaveText('0');
  await expect(stars).toHaveAccessibleName('3 of 3 stars');

  await player.drag([2, 2], [3, 2]);
  await player.drag([2, 0], [2, 4]);
  await player.press('Solution');
  await expect(player.dialog).toContainText('Move 2 of 2');
  await expect(player.moves).toHaveText('2');
  await player.press('Step back', 'Step back');
  await expect(player.dialog).toContainText('Move 0 of 2');
  expect(await player.board()).toEqual(LEVEL_ONE);
  await player.press('Step');
  await expect(player.dialog).toContainText('Red racer right 4 cells.');
  await player.press('Close');
  await expectWin(player, 3);
});

test('a newcomer who wins the last level from a link gets no finale', async ({ page, player }) => {
  const board = GAMES['parking-block'].ids.at(-1);
  const moves = slide.unwrap(slide.solve(slide.unwrap(slide.create({ board }))));
  const saved = nearlyOver(slide, { config: { board }, seed: 0, moves });
  await storeOnce(page, 'parking-block', { [`game:${board}@0`]: saved });
  await player.open({ level: 60 });
  await slideToWin(player);
  await expect(player.dialog).toHaveAccessibleName('Level Complete');
  await player.press('Next');
  expect(await player.board()).toEqual(LEVEL_ONE);
});
