import * as match3 from '@puzzle/match3-core';
import { levelsOf } from './match3-levels';
import { expect, test } from './player';
import { storeOnce } from './saved-game';

const GAME = 'jewel-classic';
test.use({ game: GAME, drawn: false });

test('the map opens at the next level, reveals a new step once, and works by keyboard', async ({ player, page }) => {
  const won = levelsOf(GAME)
    .slice(0, 10)
    .map(({ id, config }) => {
      const record = { rules: match3.RULES, version: 1, config, seed: 0, moves: [] };
      return [id, { stars: 1, game: { score: 500, better: 'higher', aids: [], record } }];
    });
  await storeOnce(page, GAME, { progress: { bests: Object.fromEntries(won), peaks: {} } });
  const sign = page.locator('.map-sign').first();
  await player.open();
  await player.press('Menu', /^Levels/);
  await expect(player.button('Level 11')).toBeFocused();
  await expect(player.button('Level 11')).toBeInViewport();
  await expect(sign).toContainText('Sunrise Court');
  await expect(sign).toContainText('Light the rooms: done!');
  expect(await page.locator('.map-scene').count(), 'only near scenes are drawn').toBeLessThan(6);

  await page.keyboard.press('ArrowDown');
  await expect(player.button('Grand chest after level 10, opened')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(player.dialog.getByRole('listitem')).toHaveText([/×2$/, /×1$/]);
  await page.keyboard.press('End');
  await player.press('Back to your level');
  await expect(player.button('Level 11')).toBeInViewport();

  await player.press('Close', /^Levels/);
  await expect(player.button('Level 11')).toBeFocused();
  await page.keyboard.press('Home');
  await expect(player.button(/^Level 1, 500 at best/)).toBeInViewport();
  // Longer than the pause before a reveal.
  await page.waitForTimeout(1000);
  expect(await sign.textContent()).toContain('Grow the flowers: 2 more stars');
});
