import { slideToWin } from './games';
import { expect, test } from './player';
import { expectToFit } from './small-screens';

test.use({ drawn: false, timezoneId: 'America/Los_Angeles' });

test('a daily from a link counts past midnight, and the calendar shows it and opens an earlier day', async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime('2027-03-01T23:58:00-08:00');
  await player.open({ daily: '2027-03-01', beat: 19 });
  await expect(page.locator('.hud')).toContainText('To beat19');
  await page.clock.setFixedTime('2027-03-02T00:02:00-08:00');
  await slideToWin(player);
  await expect(player.dialog).toContainText('1-day streak');
  await player.press('Share');
  await expect(player.dialog).toContainText(/⭐⭐⭐ \d+ moves in the Parking Block daily of 1 Mar/);

  await player.press('Close', 'Next', 'Home', 'Calendar');
  await expect(player.dialog.getByRole('timer')).toHaveText('23:58:00');
  await expect(player.button(/^Monday,? 1 March, finished on its day/)).toBeVisible();
  await expect(player.button(/3 March/)).toHaveCount(0);
  await page.clock.setFixedTime('2027-03-03T00:00:01-08:00');
  await expect(player.button(/3 March/)).toHaveAttribute('aria-current', 'date');
  await expectToFit(player);
  await player.press(/^Monday,? 22 February$/);
  await expect(page.locator('.level-sign')).toContainText('22 Feb');
  await slideToWin(player);
  await expect(player.dialog).toContainText('Daily Complete');
  await expect(player.dialog).not.toContainText('streak');
});

test.describe(() => {
  test.use({ game: 'jewel-classic' });

  test('a match-3 newcomer sees the score to beat beside the first tip', async ({ player, page }) => {
    await player.open({ daily: '2026-12-21', beat: 12_345 });
    await expect(page.locator('.hud')).toContainText('Beat 12,345');
    await expectToFit(player);
  });
});
