import * as match3 from '@puzzle/match3-core';
import { pathOf } from './match3-levels';
import { expect, test } from './player';
import { playOut } from './saved-game';

test.use({ game: 'jewel-classic', drawn: false });

const NAME = '<b>{0}</b> & co';

test('a level is painted, tried, shared, won and kept', async ({ player, page }) => {
  const stored = (name: string) =>
    page.evaluate(
      (prefix) => Object.entries(localStorage).filter(([key]) => key.startsWith(prefix)),
      `puzzle:jewel-classic:${name}`,
    );
  const cell = (row: number, col: number) => player.dialog.getByRole('row').nth(row).getByRole('gridcell').nth(col);
  const centreOf = async (row: number, col: number) => {
    const { x, y, width, height } = await cell(row, col).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  await player.open();
  const ownBoard = await player.board();
  const [[, first]] = await stored('game:');
  const { record } = JSON.parse(first).data;
  await player.drag(...pathOf(match3.hint(match3.unwrap(match3.replay(record)))));
  const [ownGame, boardAfterMove] = [await stored('game:'), await player.board()];
  expect(boardAfterMove).not.toEqual(ownBoard);

  await player.press('Menu', 'Editor', 'New Level', /^Goals/, /^Change goal/, 'Pearl tile', 'Close');
  await expect(player.dialog).toContainText('Pearl tile: the level has none to collect.');
  await page.getByLabel('Level name').fill(NAME);
  await player.press('Pearl tile');
  for (const col of [2, 4]) await player.touch(await centreOf(4, col));
  await player.lift();
  await cell(4, 4).focus();
  await player.type('Delete', 'ArrowUp', 'Enter', 'Control+z');
  await expect(player.dialog.getByRole('gridcell', { name: 'Pearl tile' })).toHaveCount(2);
  await expect(player.dialog).toContainText(/wins \d+%/);
  await expect(player.button(/^Use \d+ moves?$/)).toBeVisible();

  await player.press('Play');
  await expect(page.locator('.level-name')).toHaveText(NAME);
  await expect(player.dialog).toHaveCount(0);
  await page.evaluate(() => history.back());
  await player.press('Share');
  await expect(page.getByLabel('Link')).toHaveValue(/\?custom=1\./);
  const link = await page.getByLabel('Link').inputValue();
  const [[key, entry]] = await stored('my-level:');

  await page.evaluate((key) => localStorage.removeItem(key), key);
  await page.goto(`${link}&quality=low`);
  await player.settled();
  const { draft } = JSON.parse(entry).data;
  for (const move of playOut(match3, draft.config, 1, match3.hint).moves) await player.drag(...pathOf(move));
  await expect(player.dialog).toHaveAttribute('data-result', 'won');
  await player.press('Keep a Copy', 'In My Levels');
  await expect(player.button(NAME)).toBeVisible();
  expect(await stored('game:')).toEqual(ownGame);
  expect(String(await stored('progress'))).not.toMatch(/shared-|editor-trial/);

  await player.open({ custom: new URL(link).searchParams.get('custom').slice(0, -9) });
  await expect(page.getByText('That link’s level is damaged or cut short.')).toBeVisible();
  expect(await player.board()).toEqual(boardAfterMove);
});
