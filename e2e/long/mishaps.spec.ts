// What happens to a page on a real phone, on each game. The fixture fails a test on any error in the console.
import { GAMES, playAMove, rowsOf, savedState } from '../games';
import { expect, test } from '../player';

const NONSENSE = [
  { level: '-3', seed: 'NaN' },
  { level: '1e99', quality: '<b>' },
  { board: '%00%E0%A4', daily: '9999-99-99' },
  { mode: '__proto__', beat: '-1', v: '0' },
  { seed: '9'.repeat(400) },
];

for (const [game, { goodMove, pathOf }] of Object.entries(GAMES)) {
  test.describe(game, () => {
    test.use({ game });

    test('reloads in the middle of a move, and of a touch', async ({ player, page }) => {
      await page.emulateMedia({ reducedMotion: 'no-preference' });
      await player.open();
      const before = await savedState(player);
      for (const cell of pathOf(before, goodMove(before))) await player.touch(cell);
      await player.lift();
      await player.touch([0, 0]);
      await player.reload();
      await player.interrupt();
      expect(await player.board()).toEqual(rowsOf(game, await savedState(player)));
      expect(await player.board()).not.toEqual(rowsOf(game, before));
    });

    for (const [mishap, cause] of Object.entries({
      blocked: () =>
        Object.defineProperty(window, 'localStorage', {
          get: () => {
            throw new DOMException('Denied', 'SecurityError');
          },
        }),
      full: () => {
        for (let size = 2 ** 23; size >= 1; size /= 2) {
          try {
            localStorage.setItem(`other:${size}`, 'x'.repeat(size));
          } catch {
            // Too large for what is left, so on to half of it.
          }
        }
      },
    })) {
      test(`plays on with storage ${mishap}`, async ({ player, page }) => {
        await page.addInitScript(cause);
        await player.open();
        await expect(player.notices).toContainText('not being saved');
        expect(await playAMove(player)).toBe(true);
      });
    }

    test('keeps aside a save that was cut short', async ({ player, page }) => {
      await player.open();
      await playAMove(player);
      const [key, stub] = await page.evaluate(() => {
        const key = Object.keys(localStorage).find((each) => each.includes(':game:'));
        localStorage[key] = localStorage[key].slice(0, -30);
        return [key, localStorage[key]];
      });
      await player.reload();
      expect(await playAMove(player)).toBe(true);
      expect(await page.evaluate((key) => localStorage[`${key}:aside:1`], key)).toBe(stub);
    });

    test('plays with nonsense in its address', async ({ player, page }) => {
      await page.goto(`/${game}/?quality=low#progress=%%%`);
      await expect(page.getByRole('alert')).toContainText('damaged', { timeout: 60_000 });
      for (const query of NONSENSE) await player.open(query);
      expect(await playAMove(player)).toBe(true);
    });

    test('plays through a lost WebGL context', async ({ player, page }) => {
      await player.open({ quality: 'high' });
      await page.locator('canvas').evaluate(async (canvas) => {
        const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        const heard = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
        await Promise.all([heard('webglcontextlost'), control.loseContext()]);
        await Promise.all([heard('webglcontextrestored'), control.restoreContext()]);
      });
      expect(await playAMove(player)).toBe(true);
    });

    test('plays in a sandboxed frame', async ({ page, baseURL, player }) => {
      await page.route(`**/${game}/**`, async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, headers: { ...response.headers(), 'access-control-allow-origin': '*' } });
      });
      await page.goto('/');
      await page.setContent(
        `<iframe sandbox="allow-scripts" width="380" height="700" src="${baseURL}/${game}/?quality=low"></iframe>`,
      );
      const frame = player.page.frameLocator('iframe');
      await frame.getByRole('button', { name: GAMES[game].menu }).tap({ timeout: 90_000 });
      await frame.getByRole('button', { name: 'Your Bests' }).tap();
      await expect(frame.getByText('Finish a game')).toBeVisible({ timeout: 30_000 });
    });

    test.describe(() => {
      test.use({ serviceWorkers: 'allow' });

      test('can be installed, and plays its daily with no network', async ({ player, page, context, request }) => {
        await player.open();
        await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
        const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
        const { name, icons } = JSON.parse(data);
        expect([errors, name]).toEqual([[], await page.title()]);
        const preview = await page.locator('meta[property="og:image"]').getAttribute('content');
        for (const path of [preview, ...icons.map(({ src }) => src)]) {
          expect((await request.get(`/${game}/${path}`)).headers()['content-type'], path).toMatch(/^image/);
        }
        await context.setOffline(true);
        await player.reload();
        await player.press(GAMES[game].menu, 'Daily');
        await player.settled();
        const state = await savedState(player);
        await player.drag(...pathOf(state, goodMove(state)));
        expect(await player.board()).not.toEqual(rowsOf(game, state));
      });
    });
  });
}
