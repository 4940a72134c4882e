// How a game ends and what follows. The kit's unit tests have the controller's whole table of cases.
import { playAMove, slideToWin } from './games';
import { expect, test } from './player';

test.use({ drawn: false });

test('the result outlasts the map, Restart and a reload in the last move', async ({ player, page }) => {
  /** Wins level 1, and does something before a frame of the win is drawn. */
  const winAnd = async (button) => {
    await player.drag([2, 2], [3, 2]);
    await player.grid.evaluate((grid, button) => {
      for (const col of [0, 5]) grid.children[2].children[col].click();
      if (button) [...document.querySelectorAll('button')].find(({ textContent }) => textContent === button).click();
      else location.reload();
    }, button);
  };
  await player.open();
  await winAnd('Levels');
  await player.settled();
  await expect(player.dialog).toHaveAccessibleName('Levels');
  await player.press('Close');
  await expect(player.dialog).toHaveAttribute('data-result', 'won');

  await player.press('Retry');
  await winAnd('Restart');
  await expect(player.dialog).toHaveAttribute('data-result', 'won', { timeout: 30_000 });

  await player.press('Retry');
  await Promise.all([page.waitForEvent('load'), winAnd()]);
  await player.settled();
  await expect(player.dialog).toContainText('Perfect');
});

test('after a linked board, Next returns to the level that was half played', async ({ player, page }) => {
  await player.open();
  await player.press('Levels', /^Campaign/, 'Level 3');
  await slideToWin(player, 1);
  const left = await player.board();
  await player.open({ board: 'ooooAABoooBoxooo' });
  expect(await player.board()).toEqual(['....', 'AAB.', '..B.', 'x...']);
  await expect(player.cell([3, 0])).toHaveAttribute('aria-disabled', 'true');
  await expect(page.getByRole('main')).toContainText(/Fewest\s*2/);
  await slideToWin(player);
  await expect(player.dialog.getByText('Perfect', { exact: true })).toBeVisible();
  await player.press('Next');
  await expect(page.getByText('Level 3', { exact: true })).toBeVisible();
  expect(await player.board()).toEqual(left);
  await page.waitForFunction(() => !history.state.puzzleDialogs);
  expect(page.url()).not.toContain('board=');
});

test.describe(() => {
  test.use({ game: 'diamond-dungeon' });

  test('a level’s tip and a new mechanic’s come in turn', async ({ player, page }) => {
    const seen = () => page.evaluate(() => localStorage['puzzle:diamond-dungeon:progress'] ?? '');
    await page.clock.install();
    await player.open({ 'level-id': 'rising-geyser' });
    await expect(player.notices).toHaveText('Here the gems fall upward.');
    expect(await seen()).not.toContain('met:');
    await page.clock.fastForward(5000);
    await expect(player.notices).toHaveText('Crystals fall the way the arrows point.');
    await expect.poll(seen).toContain('met:gravity');
    expect(await seen()).not.toContain('met:match');
  });
});

test.describe(() => {
  test.use({ game: 'fruity-party' });

  test('restarting Score Attack keeps a record score', async ({ player, page }) => {
    await player.open({ mode: 'score-attack', seed: 1 });
    for (let move = 0; move < 2; move++) await playAMove(player);
    const score = Number(await page.locator('[data-hud=score]').textContent());
    await player.press('Restart');
    await expect(player.dialog).toContainText('stay as your best');
    await player.press('Restart', 'Menu');
    await expect(player.button(/^Score Attack/)).toHaveText(`Score Attack${score.toLocaleString('en')}`);
  });
});
