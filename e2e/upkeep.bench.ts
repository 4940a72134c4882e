// The budgets that no board's size affects: frames drawn, memory after restarts, touch targets and requests.
import { GAMES, savedState } from './games';
import { layoutFaults } from './layout-faults';
import { expect, test } from './player';
import { spyOnFrames, spyOnGpu } from './spies';

const RESTARTS = 50;
/** The period of the simulated display, whose frames come however slowly the machine draws. */
const TICK_MS = 16;

/** Of the bottom row, which perspective makes the widest. */
async function boardWidth(player) {
  const rows = await player.board();
  const [left, right] = await player.pointsOf([rows.length - 1, -0.5], [rows.length - 1, rows[0].length - 0.5]);
  return right.x - left.x;
}

for (const [game, { core, goodMove, pathOf }] of Object.entries(GAMES)) {
  test.describe(game, () => {
    test.use({ game });

    test('draws at the display’s rate in play, and little or nothing at rest', async ({ player, page }) => {
      await page.clock.install();
      const frames = await spyOnFrames(page);
      const drawnIn = async (ticks) => {
        await page.clock.runFor(3 * TICK_MS);
        await frames();
        await page.clock.runFor(ticks * TICK_MS);
        return (await frames()).length;
      };
      await player.open({ quality: 'high' });
      await player.type('Escape');
      const state = await savedState(player);
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
      await drawnIn(30);
      const still = await drawnIn(30);
      await page.emulateMedia({ reducedMotion: 'no-preference' });
      await expect(page.locator('html.still')).toHaveCount(0);
      const ambient = await drawnIn(60);
      await player.setHidden(true);
      const hidden = await drawnIn(30);
      await player.setHidden(false);
      for (const cell of pathOf(state, goodMove(state))) await player.touch(cell);
      await player.lift();
      const inPlay = 10 * (await drawnIn(6));

      console.table({
        [game]: { 'of 60 frames in play': inPlay, 'at rest': ambient, 'under reduced motion': still, hidden },
      });
      expect({ inPlay, still, hidden }).toEqual({ inPlay: 60, still: 0, hidden: 0 });
      expect(ambient).toBeLessThanOrEqual(30);
    });

    test('keeps its memory level, its targets large and its requests at home', async ({ player, page, baseURL }) => {
      test.setTimeout(600_000);
      const gpu = await spyOnGpu(page);
      const urls = [];
      page.on('request', (request) => urls.push(request.url()));
      await player.open({ quality: 'high' });
      await player.type('Escape');
      const awkward = await page.evaluate(layoutFaults);
      const percent = Math.round((100 * (await boardWidth(player))) / page.viewportSize().width);
      const restart = async (times) => {
        for (let done = 0; done < times; done++) {
          await player.button(/^(Restart|New City)$/).dispatchEvent('click');
          await player.frames(1);
        }
        return gpu();
      };
      const [first, last] = [await restart(1), await restart(RESTARTS - 1)];

      const failures = {
        'buffers gained': last.buffers - first.buffers,
        'textures gained': last.textures - first.textures,
        'layout faults': awkward.length,
        'requests abroad': urls.filter((url) => /^http/.test(url) && !url.startsWith(baseURL)).length,
      };
      const fillsWidth = core.RULES === 'match3';
      console.table({ [game]: { ...failures, ...(fillsWidth && { 'board, % of width': percent }) } });
      expect(last.draws - first.draws).toBeGreaterThanOrEqual(RESTARTS - 1);
      for (const [name, count] of Object.entries(failures)) expect.soft(count, name).toBeLessThanOrEqual(0);
      if (fillsWidth) expect(percent).toBeGreaterThanOrEqual(90);
    });
  });
}
