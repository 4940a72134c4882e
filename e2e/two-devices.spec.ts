import * as merge from '@puzzle/merge-core';
import { placeLast, randomCity, saveCity } from './city';
import { playAMove } from './games';
import { test as base, expect, Player } from './player';
import { startRankedSite } from './ranked-site';
import { nearlyOver, storeOnce } from './saved-game';
import { expectToFit } from './small-screens';
import { drawingSwitch } from './spies';

/** Adds `other`, a second phone. Its console is not checked, since a browser logs each request that fails. */
const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await startRankedSite('city-blocks');
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
  other: async ({ browser, game }, use, testInfo) => {
    testInfo.setTimeout(120_000);
    const context = await browser.newContext({ reducedMotion: 'reduce' });
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    await (await drawingSwitch(page))(false);
    await use(new Player(page, await context.newCDPSession(page), game));
    await context.close();
  },
});
test.use({ game: 'city-blocks', drawn: false });

const nameField = ({ page }: Player) => page.getByLabel('Name', { exact: true });
const entries = ({ dialog }: Player) => dialog.getByRole('listitem');

async function pickName(player: Player, name: string) {
  await nameField(player).fill(name);
  await player.press('Save');
}

/** Opens a day's daily one move from its end, and makes that move. */
async function finishDaily(player: Player, daily: string) {
  const { record } = randomCity(Number(daily.replaceAll('-', '')));
  await storeOnce(player.page, player.game, { [`game:daily:${daily}@${record.seed}`]: nearlyOver(merge, record) });
  await player.open({ daily });
  await placeLast(player, record.moves.at(-1));
}

/** Makes a link on one board, and opens it on the other. */
async function sendProgress(from: Player, to: Player) {
  await from.press('Menu', 'Settings', 'Move Progress', 'Make a Link');
  const link = await from.page.getByLabel('Link', { exact: true }).inputValue();
  await from.type('Escape', 'Escape', 'Escape', 'Escape');
  await to.page.evaluate((hash) => void Object.assign(location, { hash }), new URL(link).hash);
  await to.press('Add');
}

test('a daily, a new name and Leave all hold on both devices', async ({ player, other }) => {
  await finishDaily(other, '2026-12-21');
  await Promise.all([other.open(), player.open({ daily: '2026-12-21' })]);
  await sendProgress(other, player);
  await player.press('Menu', 'Ranking', 'Get Ranked');
  await pickName(player, 'Ada');
  await expect(entries(player)).toHaveText([/Ada/]);

  await player.type('Escape', 'Escape');
  await sendProgress(player, other);
  await player.press('Menu', 'Ranking', 'Your Name');
  await pickName(player, 'Bea');
  await expect(entries(player)).toHaveText([/Bea/]);
  await finishDaily(other, '2026-12-22');
  await other.press('Rank 1');
  await expect(entries(other)).toHaveText([/Bea/]);
  await other.press('Your Name');
  await expect(nameField(other)).toHaveValue('Bea');

  await player.press('Your Name', 'Leave', 'Delete');
  await expect(player.dialog).toContainText('Nobody is ranked');
  await finishDaily(other, '2026-12-23');
  await expect(other.dialog).toContainText('You left the rankings on another device.');
  await expectToFit(other);

  await other.press('Get Ranked');
  await pickName(other, 'Cy');
  await expect(other.button('Rank 1')).toBeVisible();
  await player.press('Get Ranked');
  await expect(player.button('Leave')).toBeVisible();
  await player.press('Close');
  await expect(entries(player)).toHaveText([/Cy/]);
});

test('a city comes back further on, and the player chooses between two that differ', async ({ player, other }) => {
  const { seed, moves } = randomCity(1).record;
  await saveCity(player.page, {}, seed, moves.slice(0, 3));
  await Promise.all([player.open(), other.open()]);
  await sendProgress(player, other);
  expect(await playAMove(other)).toBe(true);
  await sendProgress(other, player);
  await expect.poll(() => player.board()).toEqual(await other.board());

  const empty = ({ grid }: Player) => grid.locator('[role=gridcell][data-piece=""]');
  await empty(player).first().press('Enter');
  await empty(other).last().press('Enter');
  await Promise.all([player.settled(), other.settled()]);
  await sendProgress(other, player);
  await expect(player.dialog).toHaveAccessibleName('Which Game?');
  await expectToFit(player);
  expect(await player.board()).not.toEqual(await other.board());
  await player.press(/^The Other Device’s.* after 5 moves$/);
  await expect.poll(() => player.board()).toEqual(await other.board());
});

test('another game’s name is offered, a wait is shown, and Ranking sends a waiting score', async ({ other }) => {
  const { page } = other;
  const elsewhere = { player: { secret: 'a'.repeat(32), name: 'Di', former: [] }, settings: { muted: true } };
  await storeOnce(page, 'jewel-classic', elsewhere);
  const hanging = [];
  await page.route('**/leaderboard/**', (route) => void hanging.push(route));
  await finishDaily(other, '2026-12-24');
  await expect(page.locator('[aria-label=Mute]')).toHaveAttribute('aria-pressed', 'true');
  await other.press('Get Ranked');
  await expect(nameField(other)).toHaveValue('Di');
  await pickName(other, '\u200b');
  await expect(other.dialog.getByRole('alert')).toHaveText('Type a name that others can read.');
  expect(hanging).toEqual([]);
  await pickName(other, 'Di');
  await expect(other.dialog).toContainText('Waiting for the ranking server…');

  // From here the sender's own next try never comes.
  await page.evaluate(() => {
    const start = setTimeout;
    window.setTimeout = (work, ms) => (ms >= 2000 ? 0 : start(work, ms));
  });
  await hanging[0].abort();
  await expect(other.dialog).toContainText('Your score is kept');
  await page.unrouteAll();
  await other.press('Ranking');
  await expect(entries(other)).toHaveText([/Di/]);

  await other.press('Your Name');
  await page.route('**/leaderboard/player', (route) => void hanging.push(route));
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await pickName(other, 'Dinah');
  await expect(other.dialog).toContainText('Waiting for the ranking server…');
  await page.unrouteAll();
  await expect(entries(other)).toHaveText([/Dinah/]);
  await expect(other.dialog.getByRole('alert')).toContainText('progress is not being saved');
  await expectToFit(other);
});
