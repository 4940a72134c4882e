import { placeLast, randomCity, saveCity } from './city';
import { slideToWin } from './games';
import { test as base, expect, Player } from './player';
import { startRankedSite } from './ranked-site';
import { expectToFit } from './small-screens';

const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await startRankedSite('city-blocks', 'parking-block');
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
});

async function pickName(player, name) {
  await player.page.getByLabel('Name', { exact: true }).fill(name);
  await player.press('Save');
}

test.use({ drawn: false });

test.describe(() => {
  test.use({ game: 'city-blocks' });

  test('a city that is finished offline gets its rank once the network is back', async ({
    player,
    page,
    context,
    request,
  }) => {
    const [own, ...others] = Array.from({ length: 30 }, (_, seed) => randomCity(seed))
      .sort((a, b) => a.score - b.score)
      .filter(({ score }, index, all) => score !== all[index - 1]?.score);
    for (const [index, { record }] of others.entries()) {
      const data = { player: String(index).padStart(32, '0'), name: `<b>Bot ${index}</b>`, record };
      expect((await request.post('/leaderboard/scores', { data })).status()).toBe(201);
    }
    const { seed, moves } = own.record;
    await saveCity(page, {}, seed, moves.slice(0, -1));
    const sent = [];
    page.on('request', (asked) => asked.url().includes('/leaderboard/') && sent.push(asked.url()));
    await player.open();
    await player.press('Menu', 'Settings', 'Move Progress');
    await expect(player.button('Save a File')).toBeVisible();
    await player.type('Escape', 'Escape', 'Escape');

    await context.setOffline(true);
    await placeLast(player, moves.at(-1));
    await player.press('Get Ranked');
    await expectToFit(player);
    await pickName(player, 'Zoë 李');
    await expect(player.dialog).toContainText('Your score is kept');
    expect(sent).toEqual([]);
    await expectToFit(player);

    await context.setOffline(false);
    await player.press(`Rank ${others.length + 1}`);
    const entries = player.dialog.getByRole('listitem');
    await expect(entries.last()).toHaveText(`${others.length + 1}Zoë 李${own.score.toLocaleString('en')}`);
    await expect(entries.first()).toContainText(`1<b>Bot ${others.length - 1}</b>`);
    await expectToFit(player);

    await player.press('Your Name', 'Leave', 'Delete');
    await expect(player.dialog).toContainText(`${others.length} players`);
  });

  test('equal scores share a place, and names that read alike or are cut short show their tags', async ({
    player,
    page,
    request,
  }) => {
    // Today's daily, so that the list is this test's alone.
    const { record } = randomCity(Number(new Date().toISOString().slice(0, 10).replaceAll('-', '')));
    const names = ['Ann', 'A\u200bnn', 'Bob', 'W'.repeat(24)];
    let id: string;
    for (const [index, name] of names.entries()) {
      const data = { player: String(index).padStart(32, 'a'), name, record };
      id = (await (await request.post('/leaderboard/scores', { data })).json()).lists.seed.id;
    }
    const { entries } = await (await request.get(`/leaderboard/lists/${id}`)).json();
    await player.open();
    await player.press('Menu', 'Ranking');
    await page.getByLabel('List').selectOption({ label: 'Daily, today' });
    await expect(player.dialog.locator('li i')).toHaveText(['1', '1', '1', '1']);
    await expect(player.dialog.locator('li small')).toHaveText([0, 1, 3].map((index) => `#${entries[index].tag}`));
    await expectToFit(player);
    for (const index of names.keys()) {
      const headers = { Authorization: `Bearer ${String(index).padStart(32, 'a')}` };
      await request.delete('/leaderboard/player', { headers });
    }
  });

  test('a ranked daily is watched once its day is over, and not before', async ({ player, page, request }) => {
    const { record } = randomCity(20261223);
    const headers = { Authorization: `Bearer ${'b'.repeat(32)}` };
    await request.post('/leaderboard/scores', { data: { player: 'b'.repeat(32), name: '<i>Eve</i>', record } });
    await page.clock.setFixedTime('2026-12-23T23:00Z');
    await player.open();
    await player.press('Menu', 'Ranking');
    await page.getByLabel('List').selectOption({ label: 'Daily, today' });
    await player.press('Watch <i>Eve</i>');
    await expect(player.dialog).toContainText('once you have finished it');
    await expectToFit(player);

    await page.clock.setFixedTime('2026-12-24T00:01Z');
    await player.press('Watch <i>Eve</i>');
    await expect(player.dialog).toHaveAccessibleName('Replay');
    await expect(player.dialog).toContainText('<i>Eve</i>');
    await player.dialog.getByRole('slider').press('End');
    await expect(page.locator('[data-hud=score]')).toHaveText(String(randomCity(20261223).score));
    await player.press('Close');
    await expect(page.getByLabel('List')).toHaveValue('daily:2026-12-23');
    await request.delete('/leaderboard/player', { headers });
  });
});

test('a daily keeps a streak, warns that a hint costs the rank, and is shared', async ({ player, page }) => {
  await page.clock.setFixedTime(new Date('2027-01-04T23:00Z'));
  await player.open();
  await player.press('Home', 'Daily', 'Hint');
  await expect(player.dialog).toContainText('not ranked');
  await player.press('Hint');
  await expect(page.locator('.hand')).toBeVisible();
  await player.reload();
  const board = await player.board();
  await slideToWin(player);
  await expect(player.dialog).toContainText('1-day streak');
  await expect(player.dialog).toContainText('Not ranked: hint used.');
  await expectToFit(player);
  await player.press('Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(new URL(link).search).toBe('?daily=2027-01-04&v=1&beat=8');

  await page.clock.setFixedTime(new Date('2027-06-01T00:00Z'));
  await player.open(Object.fromEntries(new URL(link).searchParams));
  await expect(player.notices).toContainText('Score to beat: 8 moves');
  expect(await player.board()).toEqual(board);
});

test('progress and the player move to another browser, by link and by file', async ({
  player,
  page,
  browser,
}, testInfo) => {
  await player.open();
  await slideToWin(player);
  await player.press('Next', 'Home', 'Ranking', 'Get Ranked');
  // Safari sends the Enter that ends a composition just after the composition.
  const name = page.getByLabel('Name', { exact: true });
  await name.fill('えい');
  await name.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(player.dialog).toHaveAccessibleName('Your Name');
  await page.evaluate(() => Reflect.deleteProperty(Intl, 'Segmenter'));
  await pickName(player, 'Ada');
  await player.press('Close', 'Settings', 'Move Progress');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Save a File')]);
  const file = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(file);
  await expect(player.dialog).toContainText('If no file was saved');
  await player.press('Close');
  await expectToFit(player);
  await player.press('Make a Link');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();

  const profile = await browser.newContext({ reducedMotion: 'reduce' });
  const tab = await profile.newPage();
  const other = new Player(tab, await profile.newCDPSession(tab), 'parking-block');
  await tab.goto(link);
  await expect(tab.getByLabel(/Be ranked as \WAda/)).toBeChecked({ timeout: 60_000 });
  expect(tab.url()).not.toContain('#');
  await other.press('Add');
  await expect(tab.getByText('Level 2')).toBeVisible();
  const storedIn = (each) =>
    each.evaluate(() => ['player', 'progress'].map((name) => JSON.parse(localStorage[`puzzle:parking-block:${name}`])));
  expect(await storedIn(tab)).toEqual(await storedIn(page));

  await tab.evaluate(() => localStorage.clear());
  await other.open();
  await other.press('Home', 'Settings', 'Move Progress');
  const picker = tab.locator('input[type=file]');
  await picker.setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('milk, eggs') });
  await expect(tab.getByRole('alert')).toContainText('“notes.txt” is not a progress file');
  await picker.setInputFiles(file);
  await tab.getByLabel(/Be ranked as \WAda/).uncheck();
  await other.press('Add');
  await expect(tab.getByText('Level 2')).toBeVisible();
  expect(await tab.evaluate(() => localStorage.getItem('puzzle:parking-block:player'))).toBeNull();
  await profile.close();
});
