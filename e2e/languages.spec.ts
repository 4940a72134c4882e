import { playAMove } from './games';
import { expect, test } from './player';
import { translationsOf } from './translations';

test.use({ drawn: false, locale: 'es-MX', expectedError: /^Failed to load resource/ });

const languageOf = (page) => page.locator('html').getAttribute('lang');

test('a link overrides the browser for one visit, and Settings for good, with no move lost', async ({
  player,
  page,
  game,
}) => {
  const fetched = new Set();
  page.on('request', (request) => fetched.add(request.url().match(/words\/\w+\/([\w-]+)\//)?.[1]));
  await player.open({ lang: 'klingon' });
  expect(await playAMove(player)).toBe(true);
  const board = await player.board();
  await player.press('Home');
  await player.button('Settings').waitFor();
  expect([await languageOf(page), fetched]).toEqual(['es', new Set([undefined, 'es'])]);

  const choose = async (from, label) => {
    const words = await translationsOf(game, from);
    await player.press(words.get('Home'), words.get('Settings'));
    await Promise.all([page.waitForEvent('load'), page.getByRole('combobox').selectOption(label)]);
    await player.settled();
  };
  await player.open({ lang: 'ja' });
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('language');
  await choose('ja', { label: 'Deutsch' });
  expect([await languageOf(page), await player.board()]).toEqual(['de', board]);
  await choose('de', { index: 0 });
  expect([await languageOf(page), await player.board()]).toEqual(['es', board]);
});

test('of two languages picked in a row the last stays, though the first arrives later', async ({ player, page }) => {
  await player.open();
  await player.press('Home', 'Settings');
  const held = new Promise((resolve) => page.route(/\/de\/first/, resolve));
  await page.getByRole('combobox').selectOption('de');
  const german = await held;
  await page.getByRole('combobox').selectOption('es');
  await Promise.all([page.waitForEvent('requestfinished'), german.continue()]);
  // Nothing shows that a late download was dropped, so it is given time to do harm.
  await page.waitForTimeout(1000);
  expect(await languageOf(page)).toBe('es');
  await expect(page.getByRole('combobox')).toHaveValue('es');
});

test('English stands in for words that cannot be had', async ({ player, page }) => {
  await page.route(/\/es\/(?!first)/, (route) => route.abort());
  await player.open();
  await player.press('Home');
  await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible();
  expect(await languageOf(page)).toBe('es');

  await page.route(/\/es\//, (route) => route.fulfill({ contentType: 'text/html', body: 'Sign in to the Wi-Fi' }));
  await player.reload();
  await expect(page.getByRole('button', { name: 'Home' })).toBeVisible();
  expect(await languageOf(page)).toBe('en');

  await page.route(/\/en\//, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
});

test('a game that is not being saved is not reloaded for a language', async ({ player, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await player.open();
  await player.press('Home', 'Settings');
  await page.getByRole('combobox').selectOption('de');
  await expect(page.locator('.language').getByRole('alert')).toHaveText(
    player.word('The language cannot be changed while this browser’s storage is blocked or full.'),
  );
  await expect(page.getByRole('combobox')).toHaveValue('');
});

test('a game whose script does not arrive says so in the language', async ({ player, page, game }) => {
  await page.route(/assets\/index-.*\.js/, (route) => route.abort());
  await page.goto(`/${game}/`);
  await expect(page.getByRole('alert')).toHaveText(
    player.word('The game could not be loaded. Check your connection and reload.'),
  );
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test('a browser with no script is told so in every language', async ({ page, game }) => {
    await page.goto(`/${game}/`);
    await expect(page.frameLocator('iframe').locator('[lang=ja]')).toContainText('JavaScript');
  });
});
