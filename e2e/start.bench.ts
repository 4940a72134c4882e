// Times each game's first visit against another build of it. Set RELEASED to the root of a built checkout.
import { join, resolve } from 'node:path';
import { serve } from '@hono/node-server';
import { chromium, expect, test } from '@playwright/test';
import { chromiumArgs, findChromium } from '../config/chromium';
import { site } from '../tooling/site/site';
import { GAMES } from './games';

const { RELEASED, ROUNDS = 5 } = process.env;

/** Notes when the board takes input, and when the GPU has then finished all that it was given. It runs in the page. */
function timeStart() {
  window.started = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[role=grid][aria-busy=false]')) return;
      observer.disconnect();
      const takesInput = performance.now();
      const gl = document.querySelector('canvas').getContext('webgl2');
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      done({ takesInput, drawn: performance.now() });
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/** In a browser of its own, since one that has seen a game keeps its shaders. */
async function firstVisit(url: string) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });
  // A player's browser is already running, and so is its GPU process.
  await page.evaluate(() => document.createElement('canvas').getContext('webgl2').getError());
  await page.addInitScript(timeStart);
  await page.goto(url);
  const times = await page.evaluate(() => window.started);
  await browser.close();
  return times;
}

const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

test.skip(!RELEASED, 'RELEASED is not set');

for (const game of Object.keys(GAMES)) {
  test(`${game} starts sooner than the released build`, async () => {
    test.setTimeout(600_000);
    const builds = Object.entries({ released: RELEASED, current: '.' }).map(([name, root]) => ({
      name,
      dist: resolve(join(root, 'apps', game, 'dist')),
      visits: [],
    }));
    const server = serve({ fetch: site(builds, { fetch }).fetch, port: 0, hostname: '127.0.0.1' });
    await new Promise((listening) => server.once('listening', listening));
    for (let round = 0; round < ROUNDS; round++)
      for (const { name, visits } of builds)
        visits.push(await firstVisit(`http://127.0.0.1:${server.address().port}/${name}/`));
    server.close();

    const rows = ['takesInput', 'drawn'].map((moment) => {
      const [released, current] = builds.map(({ visits }) => median(visits.map((times) => times[moment])));
      return [
        `${game}, ${moment}`,
        { 'released ms': released, 'current ms': current, ratio: +(current / released).toFixed(2) },
      ];
    });
    console.table(Object.fromEntries(rows));
    expect(rows.filter(([, { ratio }]) => !(ratio < 1))).toEqual([]);
  });
}
