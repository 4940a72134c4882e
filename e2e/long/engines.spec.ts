// Each game in Safari's engine and in Firefox, by mouse over WebDriver. The screenshots are left in test-results.
import { writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { test as base, expect } from '@playwright/test';
import { By, Key } from 'selenium-webdriver';
import { ENGINES, openBrowser } from '../engines/browsers';
import { startDesktop } from '../engines/desktop';
import { GAMES, readRecord, rowsOf } from '../games';
import { layoutFaults } from '../layout-faults';
import { levelsOf } from '../match3-levels';
import { savedGame } from '../saved-game';

/** The narrowest that a desktop browser goes, and two at which the controls are zoomed. */
const WINDOWS = {
  narrow: { width: 500, height: 950 },
  laptop: { width: 1300, height: 850 },
  monitor: { width: 1900, height: 1150 },
};

const test = base.extend({
  desktop: [
    async ({ browserName: _ }, use) => {
      const desktop = await startDesktop();
      await use(desktop);
      await desktop.stop();
    },
    { scope: 'worker' },
  ],
});

/** Notes errors, and the loudest sound that reaches the speaker. It runs in the page. */
function watchPage() {
  window.noted = { errors: [], peak: 0 };
  addEventListener('error', ({ message }) => window.noted.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.noted.errors.push(String(reason)));
  console.error = (...parts) => window.noted.errors.push(parts.join(' '));
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const [meter, samples] = [new AnalyserNode(this.context), new Float32Array(2048)];
      connect.call(this, meter);
      setInterval(() => {
        meter.getFloatTimeDomainData(samples);
        window.noted.peak = Math.max(window.noted.peak, ...samples);
      }, 50);
    }
    return connect.call(this, target);
  };
}

/** How many opaque pixels the page's first picture of a model has. It runs in the page. */
function countInk() {
  const picture = document.querySelector('img[src^="data:image/png"]');
  const pen = document.createElement('canvas').getContext('2d');
  if (picture) pen.drawImage(picture, 0, 0, 50, 50);
  return pen.getImageData(0, 0, 50, 50).data.filter((byte, index) => index % 4 === 3 && byte === 255).length;
}

const readCells = () =>
  [...document.querySelectorAll('[role=row]')].map((row) =>
    [...row.children].map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { piece: cell.dataset.piece || '.', x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }),
  );

/** The entry in storage that fixes the first deal, so that every run plays the same game. */
function firstGame(game: string) {
  const { core, ids } = GAMES[game];
  const config = { merge: {}, slide: { board: ids[0] } }[core.RULES] ?? levelsOf(game)[0].config;
  const data = savedGame(core, { config, seed: 5, moves: [] });
  return [`puzzle:${game}:game:${ids[0]}`, JSON.stringify({ format: 1, data })];
}

async function playToTheEnd(browser, site: string, game: string, engine: string) {
  const { core, goodMove, pathOf, menu } = GAMES[game];
  const waitFor = (selector) =>
    browser.wait(() => browser.executeScript((it) => !!document.querySelector(it), selector), 60_000, selector);
  const settled = () => waitFor('[role=grid][aria-busy=false]');
  const saved = async () => core.unwrap(core.replay(await browser.executeScript(readRecord, game)));
  const press = async (name) => {
    await browser
      .findElement(By.xpath(`(//button[normalize-space()="${name}" or @aria-label="${name}"])[last()]`))
      .click();
    // Any sooner, the next press could be taken for half of a double tap.
    await browser.sleep(600);
  };
  const look = async (screen) => {
    for (const [name, size] of Object.entries(WINDOWS).reverse()) {
      await browser
        .manage()
        .window()
        .setRect({ x: 0, y: 0, ...size });
      await browser.sleep(1200);
      writeFileSync(
        test.info().outputPath(`${engine}-${game}-${screen}-${name}.png`),
        await browser.takeScreenshot(),
        'base64',
      );
      // WebKit gives the box of a zoomed element in that element's own units, so the check cannot compare boxes there.
      if (engine === 'webkit' && name !== 'narrow') continue;
      expect.soft(await browser.executeScript(layoutFaults), `${screen} in the ${name} window`).toEqual([]);
    }
  };
  const move = async () => {
    const [record, cells] = [await browser.executeScript(readRecord, game), await browser.executeScript(readCells)];
    const state = core.unwrap(core.replay(record));
    const chosen = goodMove(state);
    const [from, to = from] = pathOf(state, chosen).map(([row, col]) => ({
      x: cells[row][col].x,
      y: cells[row][col].y,
      duration: 0,
    }));
    const gesture = () => browser.actions().move(from).press().pause(50).move(to).pause(150).release().perform();
    await gesture();
    // The placement that fills a city takes a second press.
    if (core.RULES === 'merge' && core.unwrap(core.apply(state, chosen)).state.status !== 'playing') {
      await browser.sleep(600);
      await gesture();
    }
    await browser.wait(
      async () => !isDeepStrictEqual(await browser.executeScript(readRecord, game), record),
      30_000,
      'a move',
    );
    await settled();
    // The board may be taking back the room that a tip had.
    await browser.sleep(300);
  };

  await browser.manage().window().setRect(WINDOWS.narrow);
  await browser.get(site);
  await browser.executeScript((key, text) => localStorage.setItem(key, text), ...firstGame(game));
  await browser.get(`${site}/${game}/?quality=high`);
  await settled();
  await expect
    .poll(() => browser.executeScript(countInk), { message: 'a picture in a tip or the HUD', timeout: 20_000 })
    .toBeGreaterThan(100);
  await look('board');
  await move();
  await browser.navigate().refresh();
  await settled();
  await browser.executeScript(watchPage);
  const rows = (await browser.executeScript(readCells)).map((row) => row.map(({ piece }) => piece).join(''));
  expect(rows, 'after a reload').toEqual(rowsOf(game, await saved()));

  await press(menu);
  await waitFor('dialog.menu .menu-art img[src^="data:image/png"]');
  await look('menu');
  await press('Settings');
  await look('settings');
  await press('Fast');
  await browser.navigate().back();
  await waitFor('dialog.menu');
  await browser.actions().sendKeys(Key.ESCAPE).perform();
  await waitFor('main:not([data-screen])');

  while (!(await browser.findElements(By.css('dialog[data-result]'))).length) await move();
  await look('result');
  const { errors, peak } = await browser.executeScript(() => window.noted);
  expect(errors).toEqual([]);
  expect(peak, 'sound').toBeGreaterThan(0.02);
}

for (const engine of Object.keys(ENGINES)) {
  for (const game of Object.keys(GAMES)) {
    test(`${game} is played to its end in ${engine}`, async ({ desktop, baseURL }) => {
      test.setTimeout(600_000);
      const browser = await openBrowser(engine, desktop.env);
      try {
        await playToTheEnd(browser, baseURL, game, engine);
      } finally {
        await browser.quit();
      }
    });
  }
}
