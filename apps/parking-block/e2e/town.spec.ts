import { slideToWin } from '../../../e2e/games';
import { expect, test } from '../../../e2e/player';
import { storeOnce } from '../../../e2e/saved-game';

test.use({ game: 'parking-block', drawn: false });

test('a far level of a grade is reached through the town, by the slider and by keys', async ({ page, player }) => {
  // Three stars in nine moves, on the first 420 levels of the second grade.
  const peaks = Object.fromEntries(Array.from({ length: 420 }, (_, index) => [`g2.${index + 1}`, 3991]));
  await storeOnce(page, 'parking-block', { progress: { bests: {}, peaks } });
  const district = 'Intermediate, Windmill Farm, 420 of 600 levels won, 1,260 stars';
  await player.open();
  await player.press('Levels');
  await expect(player.button(/^Campaign/)).toBeFocused();
  await player.press(district);
  await expect(player.button('Level 421')).toBeFocused();
  await expect(player.button('Play 421')).toBeVisible();
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await player.frames(4);
    await expect(player.button('Level 421'), 'a turned phone keeps its place').toBeInViewport();
  }
  await player.type('End');
  await expect(player.button('Level 430'), 'the last open level').toBeFocused();

  await page.getByRole('slider').fill('25');
  const far = player.button('Level 255, 9 moves at best, 3 of 3 stars');
  await expect(far).toBeInViewport();
  expect(await page.locator('.map-level').count()).toBeLessThanOrEqual(50);
  await far.tap();
  await expect(page.locator('.level-sign')).toHaveText(/Level 255\s*Intermediate/);

  await player.press('Levels');
  await expect(player.button(district)).toBeFocused();
  await player.type('Enter');
  await expect(far).toBeFocused();
  await page.goBack();
  await expect(player.dialog).toHaveAccessibleName('Levels');
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
});

test('a grade is downloaded when it is opened, and its win leads on and outlasts a reload', async ({
  page,
  player,
}) => {
  const packs = [];
  page.on('request', (request) => packs.push(...(request.url().match(/(?<=assets\/\d-)[a-z]+/) ?? [])));
  await player.open();
  await player.press('Levels', 'Show Beginner', /^Beginner/);
  expect(packs).toEqual([]);
  await player.press('Play 1');
  await expect(page.locator('.level-sign')).toHaveText(/Level 1\s*Beginner/);
  expect(packs).toEqual(['beginner']);
  await player.settled();
  await slideToWin(player);
  await player.press('Next');
  await expect(page.locator('.level-sign')).toHaveText(/Level 2\s*Beginner/);
  await player.reload();
  await player.press('Levels');
  await expect(player.button('Beginner, Sunrise Pier, 1 of 600 levels won, 3 stars')).toBeFocused();
});
