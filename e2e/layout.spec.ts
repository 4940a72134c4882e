import { GAMES } from './games';
import { layoutFaults } from './layout-faults';
import { expect, test } from './player';
import { expectTourToFit } from './small-screens';

test.use({ drawn: false });

/** One language each, to save time. `long/languages.spec.ts` has every game in every language. */
const LOCALES = {
  'city-blocks': 'de',
  'diamond-dungeon': 'de',
  'fruity-party': 'ja',
  'jewel-classic': 'en',
  'parking-block': 'ja',
};

for (const game of Object.keys(GAMES)) {
  const locale = LOCALES[game] ?? 'en';
  test.describe(`${game} in ${locale}`, () => {
    test.use({ game, locale });

    test('fits every screen on every small phone', ({ player }) => expectTourToFit(player, locale));
  });
}

test('the check finds a tip over a button, a cut-off dialog and a label that overflows', async ({ player, page }) => {
  await player.open({ seed: 'none' });
  await page.addStyleTag({
    content: '.toasts { bottom: -70px } .menu-art { height: 900px } .menu-tiles span { font-size: 30px }',
  });
  expect(await page.evaluate(layoutFaults)).toContainEqual(expect.stringMatching(/"Undo".* overlap/));
  await player.press('Home');
  await player.button('Settings').waitFor();
  expect(await page.evaluate(layoutFaults)).toEqual(
    expect.arrayContaining(['"Settings" is off the screen', '"How to Play" overflows']),
  );
});

test('the home page fits a phone, and a game’s menu leads back to it', async ({ player, page }) => {
  await player.open();
  await player.press('Home');
  await page.getByRole('link', { name: 'All Games' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pick a puzzle');
  await page.goto('/?lang=de');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wähl ein Puzzle');
  await expect(page.getByRole('link').first()).toHaveAttribute('href', /city-blocks\/\?lang=de$/);
  for (const width of [320, 390, 667]) {
    await page.setViewportSize({ width, height: 600 });
    const widths = await page
      .locator('html, a, h2')
      .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
    expect([await page.evaluate(() => innerWidth), Math.max(...widths)]).toEqual([width, 0]);
  }
});
