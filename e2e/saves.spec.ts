import { expect, test } from './player';
import { spyOnVibration } from './spies';

test.use({ drawn: false });

test('a game resumes after a reload, and after links to other boards', async ({ page, player }) => {
  await player.open();
  await player.press('Levels', /^Campaign/, 'Level 2');
  await player.drag([1, 2], [0, 2]);
  const left = await player.board();

  await player.open({ level: 11 });
  await expect(page.getByText('Level 11', { exact: true })).toBeVisible();
  await player.press('Levels', /^Campaign/);
  await expect(player.button('Level 12, locked')).toBeDisabled();
  await player.open({ board: '......B.AAB.....' });
  await player.drag([1, 2], [0, 2]);

  await player.open();
  expect(await player.board()).toEqual(left);
  await expect(player.moves).toHaveText('1');
  await player.press('Undo');
  await expect(player.moves).toHaveText('0');
});

test('a nonsense link says why and opens a playable board, and Escape closes the notice', async ({ player }) => {
  await player.open({ level: '<b>61', seed: -1, quality: 'ultra' });
  await expect(player.notices).toContainText('level is not a number from 1 to 60');
  await player.type('Escape');
  // Read once: to wait would pass when the notice ran out of time.
  expect(await player.notices.textContent()).toBe('');
  await player.drag([2, 2], [3, 2]);
  await expect(player.moves).toHaveText('1');
});

test('settings are remembered and obeyed', async ({ page, player }) => {
  const vibrations = await spyOnVibration(page);
  const setting = (name) => player.dialog.getByLabel(name, { exact: true });
  await player.open();
  await player.press('Home', 'Settings');
  await expect(setting('Vibration')).toBeChecked();
  await expect(player.button('Auto')).toHaveAttribute('aria-pressed', 'true');
  await setting('Music').fill('25');
  await setting('Effects').fill('50');
  await setting('Vibration').tap();
  await setting('Reduced motion').uncheck();
  await setting('Reduced motion').check();
  await player.press('Fast', 'Low', 'Close', 'Continue', 'Mute');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.reload();
  await player.drag([2, 2], [9, 2]);
  await expect(player.moves).toHaveText('1');
  expect(await vibrations()).toEqual([]);
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await player.press('Home', 'Settings');
  await expect(setting('Music')).toHaveValue('25');
  await expect(setting('Effects')).toHaveValue('50');
  await expect(setting('Vibration')).not.toBeChecked();
  await expect(setting('Reduced motion')).toBeChecked();
  await expect(player.button('Fast')).toHaveAttribute('aria-pressed', 'true');
  await expect(player.button('Low')).toHaveAttribute('aria-pressed', 'true');
});

test('with storage blocked, the page says so and plays on from memory', async ({ page, player }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  });
  await player.open();
  await expect(player.notices).toContainText('progress is not being saved');
  await player.drag([2, 2], [3, 2]);
  await player.press('Levels', /^Campaign/, 'Level 2');
  await expect(player.moves).toHaveText('0');
  await player.press('Levels', /^Campaign/, 'Level 1');
  await expect(player.moves).toHaveText('1');
});

test('damaged saves are kept aside with their text intact', async ({ page, player }) => {
  await player.open();
  const fresh = await player.board();
  await player.drag([2, 2], [3, 2]);
  const damaged = await page.evaluate(() =>
    Object.entries(localStorage).map(([key, text]) => {
      localStorage.setItem(key, text.slice(0, -5));
      return text.slice(0, -5);
    }),
  );
  await player.reload();
  await expect(player.notices).toContainText('damaged save');
  expect(await player.board()).toEqual(fresh);
  await player.drag([2, 2], [0, 2]);
  await expect(player.moves).toHaveText('1');
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(expect.arrayContaining(damaged));
});
