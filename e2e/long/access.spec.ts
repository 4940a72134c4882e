import { axeFindings } from '../axe';
import { GAMES, savedState } from '../games';
import { test as base, expect } from '../player';
import { startRankedSite } from '../ranked-site';

const test = base.extend({
  baseURL: async ({ game }, use) => {
    const site = await startRankedSite(game);
    await use(site.url);
    await site.close();
  },
});

/** Arrows to the cell, then Enter. */
async function keyTo(player, [row, col]) {
  await player.type('ArrowUp');
  const at = await player.page.evaluate(() => ({ ...document.activeElement.dataset }));
  const keys = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
  await player.type(
    ...keys(row - at.row, 'ArrowUp', 'ArrowDown'),
    ...keys(col - at.col, 'ArrowLeft', 'ArrowRight'),
    'Enter',
  );
}

for (const [game, { goodMove, pathOf, menu }] of Object.entries(GAMES)) {
  test.describe(game, () => {
    test.use({ game });

    test('is played to its end by keyboard, is spoken, and has nothing for axe on any screen', async ({
      player,
      page,
    }) => {
      test.setTimeout(600_000);
      const check = async (screen) => {
        await expect(player.dialog.getByText('Loading…')).toHaveCount(0);
        expect.soft(await axeFindings(page), screen).toEqual([]);
      };
      const visit = async (...buttons) => {
        for (const button of buttons) {
          await player.press(button);
          await check(String(button));
        }
        for (const _ of buttons) await player.type('Escape');
      };

      await player.open();
      await check('the board');
      const spoken = page.locator('[aria-live]');
      for (let state = await savedState(player), move = 0; state; state = await savedState(player), move++) {
        if (move === 2 && game === 'city-blocks')
          for (const button of [/^Joker/, 'Undo', 'New City']) await visit(button);
        if (move === 2 && state.rules === 'match3') await visit('Restart');
        const before = await spoken.textContent();
        const [first, second] = pathOf(state, goodMove(state));
        await keyTo(player, first);
        // To look away from a cell takes back the warning that a second press confirms.
        if (second) await (String(second) === String(first) ? player.type('Enter') : keyTo(player, second));
        expect(await spoken.textContent()).not.toBe(before);
      }
      await expect(spoken).toContainText(/Level won|Game over/);
      await expect(page.locator('dialog[data-result]')).toBeVisible();
      await check('the result');
      if (await player.button('Share').count()) await visit('Share', 'Replay');
      await player.type('Enter');
      await expect(player.dialog).toHaveCount(0);

      await player.press(menu);
      await check('the menu');
      await visit(game === 'city-blocks' ? 'Statistics' : /^Levels/);
      await visit('How to Play');
      await visit('Calendar');
      await player.press('Ranking', 'Get Ranked');
      await page.keyboard.type('Ada');
      await player.type('Enter');
      if (game !== 'parking-block')
        await player.dialog.getByLabel('List').selectOption({
          label: await player.dialog.getByRole('option', { name: /All cities|Level 1:/ }).textContent(),
        });
      await check('the ranking');
      await visit('Your Name');
      await player.type('Escape');
      await visit('Settings', 'Move Progress');
    });
  });
}
