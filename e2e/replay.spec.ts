import { GAMES, rowsOf } from './games';
import { levelsOf } from './match3-levels';
import { expect, test } from './player';
import { playOut, storeOnce } from './saved-game';

test.use({ drawn: false });

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

const DEALS = {
  'city-blocks': () => ({ id: 'city', config: {} }),
  'parking-block': () => ({ id: GAMES['parking-block'].ids[5], config: { board: GAMES['parking-block'].ids[5] } }),
  'fruity-party': () => levelsOf('fruity-party')[5],
};

for (const [game, dealOf] of Object.entries(DEALS)) {
  test.describe(game, () => {
    test.use({ game });

    test('a best is watched and shared, and leaves the game in progress as it was', async ({ player, page }) => {
      const { core, goodMove, menu } = GAMES[game];
      const { id, config } = dealOf();
      const { moves, state } = playOut(core, config, 0, goodMove);
      const record = { rules: core.RULES, version: 1, config, seed: 0, moves };
      const boardAfter = (count) => rowsOf(game, core.unwrap(core.replay({ ...record, moves: moves.slice(0, count) })));
      const best = { stars: 1, game: { ...core.rankOf(state), aids: [], record } };
      await storeOnce(page, game, { progress: { bests: { [id]: best }, peaks: {} } });
      await player.open();
      await player.press(menu, 'Your Bests');
      await player.button(/^Watch /).waitFor();
      const [own, before] = [await player.board(), await stored(page)];

      await player.press(/^Watch /);
      const track = player.dialog.getByRole('slider');
      await track.fill('1');
      await expect(player.button('Play')).toBeVisible();
      await player.press('Step');
      await expect.poll(() => player.board()).toEqual(boardAfter(2));
      await player.press('Step back');
      await expect.poll(() => player.board()).toEqual(boardAfter(1));
      await track.fill(String(moves.length - 2));
      await player.press('Speed: ×1', 'Play');
      await expect(player.button('Watch again')).toBeVisible();
      await player.settled();
      expect(await player.board()).toEqual(boardAfter(moves.length));

      await player.press('Share');
      const link = await page.getByLabel('Link').inputValue();
      await page.goBack();
      await track.waitFor();
      await page.goBack();
      await player.button(/^Watch /).waitFor();
      expect([await player.board(), await stored(page)]).toEqual([own, before]);

      await page.goto('about:blank');
      // As in a background tab, the link is read before the first frame.
      await page.addInitScript(() => {
        const [ask, awake] = [requestAnimationFrame, new Promise((wake) => setTimeout(wake, 1500))];
        window.requestAnimationFrame = (draw) => void awake.then(() => ask(draw));
      });
      await page.goto(link.replace('#', '?quality=low#'));
      await expect(page.locator('.splash')).toHaveCount(0, { timeout: 20_000 });
      await track.fill('2');
      await expect.poll(() => player.board()).toEqual(boardAfter(2));
      await page.goto(link.replace('#', '?quality=low#').slice(0, -9));
      await expect(player.dialog).toContainText('That replay is damaged or cut short.');
    });
  });
}
