// What other browsers lack or do differently, played out in Chromium.
import { create, solve, unwrap } from '@puzzle/slide-core';
import { GAMES, slideToWin } from './games';
import { expect, test } from './player';
import { storeOnce } from './saved-game';
import { expectToFit } from './small-screens';

test.use({ drawn: false });

const isGameScript = /assets\/index-.*\.js/;

for (const [browser, age] of Object.entries({
  'Safari 16.3, which cannot even parse the game': async (page) => {
    await page.addInitScript(() => Reflect.deleteProperty(window, 'CompressionStream'));
    await page.route(isGameScript, (route) => route.fulfill({ body: '', contentType: 'text/javascript' }));
  },
  'Chrome 109': (page) => page.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'toSorted')),
})) {
  test(`${browser} is told that it is too old`, async ({ page, game }) => {
    await age(page);
    await page.goto(`/${game}/`);
    await expect(page.getByRole('alert')).toContainText('needs Safari or iOS 16.4, Chrome 110');
    await expect(page.locator('.splash, canvas')).toHaveCount(0);
  });
}

test('a game whose script does not arrive says so', async ({ page, game }) => {
  await page.route(isGameScript, (route) => route.abort());
  await page.goto(`/${game}/`);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
});

/** Two levels are won, so the next win makes progress worth keeping. */
function twoWins() {
  const bests = GAMES['parking-block'].ids.slice(1, 3).map((board) => {
    const moves = unwrap(solve(unwrap(create({ board }))));
    const record = { rules: 'slide', version: 1, config: { board }, seed: 0, moves };
    return [board, { stars: 3, game: { score: moves.length, better: 'lower', aids: [], record } }];
  });
  return { progress: { bests: Object.fromEntries(bests), peaks: { 'met:hero': 1, 'met:car': 1, 'met:truck': 1 } } };
}

test('on an iPhone, progress is said once to be at risk, and is pasted into the Home Screen app', async ({
  player,
  page,
  context,
  game,
}) => {
  await page.addInitScript(() => {
    navigator.standalone = false;
    navigator.storage.persist = async () => false;
    Reflect.deleteProperty(Navigator.prototype, 'vibrate');
  });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await storeOnce(page, game, twoWins());
  await player.open();
  await slideToWin(player);
  await player.press('Next');
  await player.button('Keep It').waitFor();
  await expectToFit(player);
  await player.press('Keep It');
  await expect(player.dialog).toContainText('after seven days');
  await expectToFit(player);
  await player.press('Install', 'Copy');
  await expect(player.dialog).toContainText('Copied.');
  await expectToFit(player);

  await page.evaluate(() => localStorage.clear());
  await player.open();
  await player.press('Home', 'Settings');
  await expect(player.dialog.getByRole('checkbox')).toHaveCount(2);
  await expect(player.dialog).not.toContainText('Vibration');
  await player.press('Move Progress');
  const field = page.getByLabel('Paste a link');
  await field.fill('hello');
  await field.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('That text is not a Move Progress link. Nothing was changed.');
  await field.press('ControlOrMeta+v');
  await expect(player.dialog).toContainText('Bests3');
  await expectToFit(player);
  await player.press('Add');
  await expect(page.getByText('Level 4')).toBeVisible();
  await slideToWin(player);
  await player.press('Next');
  await expect(page.getByText('Level 5')).toBeVisible();
  await expect(player.button('Keep It')).toHaveCount(0);
});

test('where the browser offers to install the game, Install takes the offer', async ({ player, page, game }) => {
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: async () => false }));
  await storeOnce(page, game, twoWins());
  await player.open();
  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await slideToWin(player);
  await player.press('Next', 'Keep It', 'Install');
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await expect(player.button('Install')).toHaveCount(0);
  await player.press('Back Up');
  await expect(player.dialog).toHaveAccessibleName('Move Progress');
});
