import { axeFindings } from './axe';
import { slideToWin } from './games';
import { expect, test } from './player';
import { expectToFit } from './small-screens';

test.use({ drawn: false });

test('axe finds nothing on any screen', async ({ page, player }) => {
  const check = async (title) => {
    if (title) await page.getByRole('dialog', { name: title }).waitFor();
    await player.frames(2);
    expect.soft(await axeFindings(page), title).toEqual([]);
  };

  await player.open();
  await player.type('Escape');
  await check();
  await player.press('Home');
  await check('Menu');
  for (const title of ['Levels', 'How to Play', 'Settings']) {
    await player.press(new RegExp(`^${title}`));
    await check(title);
    if (title === 'Levels') {
      await player.press(/^Campaign/);
      await check('Campaign');
      await player.type('Escape');
    }
    await player.press('Close');
  }
  await player.press('Continue');
  await player.drag([0, 4], [0, 3]);
  await player.drag([1, 4], [1, 3]);
  await player.drag([2, 2], [3, 2]);
  await player.press('Restart');
  await check('Start again?');
  await player.press('Cancel');
  await player.drag([2, 0], [2, 4]);
  await check('Level Complete');
  await expectToFit(player);
  await player.press('Solution', 'Step');
  await check('Shortest Solution');
  await expectToFit(player);
});

test('a finger that was down before a dialog opened cannot press its buttons', async ({ page, player }) => {
  await player.open();
  await player.press('Home');
  const { x, y, width, height } = await player.button('Settings').boundingBox();
  const overSettings = { x: x + width / 2, y: y + height / 2 };
  await player.press('Continue');

  await player.touch(overSettings);
  await player.button('Home').evaluate((button) => button.click());
  await player.dialog.waitFor();
  await player.lift();
  // Phones aim the click at what is under the finger when it lifts. Whether Chromium does depends on timing.
  await page.evaluate(({ x, y }) => {
    document.elementFromPoint(x, y).dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
  }, overSettings);
  await expect(player.dialog).toHaveAccessibleName('Menu');

  await player.press('Settings');
  await expect(player.dialog).toHaveAccessibleName('Settings');
});

test('Escape goes back a dialog at a time, and the focus returns to where it began', async ({ player, page }) => {
  await player.open();
  await player.button('Home').press('Enter');
  await expect(player.button('Continue')).toBeFocused();
  await player.button('Settings').press('Enter');
  await expect(player.dialog).toHaveAccessibleName('Settings');
  await player.type('Escape');
  await expect(player.dialog).toHaveAccessibleName('Menu');
  await player.type('Escape');
  await expect(player.button('Home')).toBeFocused();

  await player.press('Home', 'Settings');
  await player.button('Close').waitFor();
  // Two within one frame each count. This is a busy page, for which the second key is already waiting.
  await page.evaluate(() =>
    addEventListener('keydown', () => {
      for (const end = performance.now() + 100; performance.now() < end; );
    }),
  );
  await Promise.all([page.keyboard.press('Escape'), page.keyboard.press('Escape')]);
  await expect(player.dialog).toHaveCount(0);
});

test('the browser’s Back closes a dialog at a time, and only then leaves the game', async ({ player, page }) => {
  await page.goto('/');
  await player.open({ level: 1 });
  const atBoard = () => page.waitForFunction(() => !history.state.puzzleDialogs && !document.querySelector('dialog'));
  await player.press('Home', 'Settings');
  await expect(player.dialog).toHaveAccessibleName('Settings');
  await page.goBack();
  await expect(player.dialog).toHaveAccessibleName('Menu');
  await page.goBack();
  await atBoard();

  await slideToWin(player);
  await page.goBack();
  await expect(page.getByText('Level 2', { exact: true }), 'as Escape does').toBeVisible();
  await atBoard();
  expect(new URL(page.url()).search).toBe('?quality=low');

  // Neither dialogs that buttons closed nor one that was open at a reload leave anything to go back through.
  await player.press('Home', 'Settings', 'Close', 'Continue');
  await atBoard();
  await player.press('Home');
  await player.dialog.waitFor();
  await player.reload();
  await atBoard();
  await page.goBack();
  expect(new URL(page.url()).pathname).toBe('/');
});
