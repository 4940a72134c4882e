import { expect, type JSHandle, type Page, test } from '@playwright/test';
import { games } from '../tooling/sound/games';
import type * as SoundTools from '../tooling/sound/index';
import { loadInPage, loadSoundTools } from '../tooling/sound/load-in-page';
import { FANFARE, MUSIC } from './sound/limits';
import type { Live } from './sound/live';

const logged: string[] = [];

function recordLog(page: Page) {
  page.on('console', (message) => logged.push(message.text()));
  page.on('pageerror', (error) => logged.push(error.message));
}

test.afterEach(() => expect(logged.splice(0)).toEqual([]));

test.describe('rendered', () => {
  // A render leaves nothing behind in its page, so one page serves them all.
  let page: Page;
  let tools: JSHandle<typeof SoundTools>;

  test.beforeAll(async ({ browser }) => {
    page = await browser.newPage();
    recordLog(page);
    tools = await loadSoundTools(page);
  });
  test.afterAll(() => page.close());

  for (const game of games) {
    test.describe(game, () => {
      test('the song is long, in time, and at the shared loudness on a phone', async () => {
        const song = await tools.evaluate(async ({ bankOf, renderSong, songReport }, game) => {
          const { song } = bankOf(game);
          return songReport(song, await renderSong(song, 8));
        }, game);
        expect(song.bars).toBeGreaterThanOrEqual(32);
        expect(song.heardBpm).toBeCloseTo(song.writtenBpm, 0);
        expect(song.average).toBeGreaterThan(MUSIC.quietest);
        expect(song.average).toBeLessThan(MUSIC.loudest);
        expect(song.average - song.onPhone, 'dB lost on a phone').toBeLessThan(5);
        expect(song.peak, 'room left for effects').toBeLessThan(-4);
      });

      test('every effect is heard on a phone and stays clear of the ceiling, and fanfares are level', async () => {
        const report = await tools.evaluate(({ bankOf, effectsReport }, game) => effectsReport(bankOf(game)), game);
        for (const [name, levels] of Object.entries(report)) {
          expect.soft(levels.loudestOnPhone, name).toBeGreaterThan(-28);
          expect.soft(levels.peak, name).toBeLessThan(-2);
          if (!/^(win|finale|over)\b/.test(name)) continue;
          expect.soft(levels.loudestOnPhone, name).toBeGreaterThan(FANFARE.quietest);
          expect.soft(levels.loudestOnPhone, name).toBeLessThan(FANFARE.loudest);
        }
      });

      test('no voice clicks as it starts or stops', async () => {
        const { sounds, control } = await tools.evaluate(
          ({ bankOf, clickReport }, game) => clickReport(bankOf(game)),
          game,
        );
        expect(control).toBeGreaterThan(0.3);
        expect(Object.entries(sounds).filter(([, corner]) => !(corner < 0.1))).toEqual([]);
      });
    });
  }

  test('the limiter holds a pile of effects under full scale', async () => {
    const { peak } = await tools.evaluate(
      async ({ bankOf, levelsOf, renderPileUp }, game) => levelsOf(await renderPileUp(bankOf(game))),
      games[0],
    );
    expect(peak).toBeGreaterThan(-3);
    expect(peak).toBeLessThan(0);
  });
});

test.describe('live', () => {
  test.beforeEach(({ page }) => recordLog(page));

  async function start(page: Page, music: number, effects: number): Promise<JSHandle<Live>> {
    const module = await loadInPage(page, new URL('sound/live.ts', import.meta.url));
    return module.evaluateHandle(({ startLive }, [music, effects]) => startLive(music, effects), [music, effects]);
  }
  const tap = (page: Page): Promise<void> => page.touchscreen.tap(100, 100);
  const watch = <Value>(live: JSHandle<Live>, read: (live: Live) => Value) =>
    expect.poll(() => live.evaluate(read), { intervals: [50], timeout: 15_000 });

  test('music starts at the first gesture, rests while hidden, and ends when disposed', async ({ page }) => {
    const live = await start(page, 1, 0);
    await live.evaluate(({ sound }) => sound.play('beep'));
    expect(await live.evaluate(({ context, sound }) => [context, sound.beat])).toEqual([undefined, undefined]);
    await tap(page);
    await watch(live, ({ peak }) => peak()).toBeGreaterThan(0.05);
    await watch(live, ({ sound }) => sound.beat ?? 0).toBeGreaterThan(0.5);

    await live.evaluate(({ setHidden }) => setHidden(true));
    await watch(live, ({ context, sound }) => [context?.state, sound.beat]).toEqual(['suspended', undefined]);
    await live.evaluate(({ setHidden }) => setHidden(false));
    await watch(live, ({ context }) => context?.state).toBe('running');

    await live.evaluate(({ sound }) => sound.dispose());
    await tap(page);
    await watch(live, ({ context }) => context?.state).toBe('closed');
  });

  for (const [browser, isAsked] of [
    ['Chrome/140.0', true],
    ['Firefox/153.0', false],
  ]) {
    test(`${browser} is ${isAsked ? '' : 'never '}asked how late its sound is heard`, async ({ page }) => {
      await page.evaluate((value) => {
        Object.defineProperty(navigator, 'userAgent', { value });
        window.latencyReads = 0;
        Object.defineProperty(AudioContext.prototype, 'outputLatency', { get: () => ++window.latencyReads && 0.1 });
      }, `Mozilla/5.0 ${browser}`);
      const live = await start(page, 1, 0);
      await tap(page);
      await watch(live, ({ sound }) => sound.beat ?? 0).toBeGreaterThan(0);
      expect(await page.evaluate(() => window.latencyReads > 0)).toBe(isAsked);
    });
  }

  test('the effect of the unlocking gesture is heard, and a gesture ends an interruption', async ({ page }) => {
    const live = await start(page, 0, 1);
    await tap(page);
    await watch(live, ({ peak }) => peak()).toBeGreaterThan(0.1);
    await live.evaluate(({ context }) => (context as AudioContext).suspend());
    await page.keyboard.press('a');
    await watch(live, ({ context }) => context?.state).toBe('running');
  });

  for (const [fault, property, value] of [
    ['stays interrupted', 'state', 'interrupted'],
    ['says that it runs while its clock stands still', 'currentTime', 0.5],
  ]) {
    test(`a context that ${fault} is replaced at the next gesture`, async ({ page }) => {
      const live = await start(page, 1, 0);
      await tap(page);
      await watch(live, ({ peak }) => peak()).toBeGreaterThan(0.05);
      const first = await live.getProperty('context');
      const isReplaced = () => live.evaluate(({ context }, first) => context !== first, first);
      await tap(page);
      expect(await isReplaced(), 'while it works').toBe(false);

      await first.evaluate(
        (context, [name, value]) => Object.defineProperty(context, name, { value }),
        [property, value],
      );
      await expect.poll(() => tap(page).then(isReplaced), { intervals: [300] }).toBe(true);
      await watch(live, ({ peak }) => peak()).toBeGreaterThan(0.05);
    });
  }

  test('volume is followed live, and at 0 nothing is heard or scheduled', async ({ page }) => {
    const live = await start(page, 0, 0);
    await tap(page);
    await watch(live, ({ context }) => context?.currentTime ?? 0).toBeGreaterThan(0.5);
    expect(await live.evaluate(({ sources }) => sources.scheduled)).toBe(0);

    await live.evaluate(({ volumes }) => Object.assign(volumes.music, { value: 1 }));
    await watch(live, ({ peak }) => peak()).toBeGreaterThan(0.05);
    await live.evaluate(({ volumes }) => Object.assign(volumes.music, { value: 0 }));
    await watch(live, ({ peak }) => peak()).toBeLessThan(0.001);
    await watch(live, ({ sources }) => sources.scheduled - sources.ended).toBe(0);
  });

  test('without Web Audio it stays quiet and does not throw', async ({ page }) => {
    await page.evaluate(() => Reflect.deleteProperty(window, 'AudioContext'));
    const live = await start(page, 1, 1);
    await tap(page);
    expect(await live.evaluate(({ sources, sound }) => [sources.scheduled, sound.beat])).toEqual([0, undefined]);
  });
});
