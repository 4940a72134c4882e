import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { expect, onTestFinished } from 'vitest';
import { chromiumArgs, findChromium } from '../../../config/chromium';
import { run } from './workspace';

/** Builds the page in `root`, serves it under `/game/` and gives a phone's tab. Any error in its console fails the test. */
export async function phoneFor(root: string) {
  const site = { root, base: '/game/', configFile: false, logLevel: 'error' } as const;
  await run(root, ['vite', 'build', '--base', './']);
  const server = await preview({ ...site, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
  onTestFinished(() => browser.close());

  const page = await browser.newPage({
    baseURL: `http://127.0.0.1:${(server.httpServer.address() as AddressInfo).port}`,
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    reducedMotion: 'reduce',
  });
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(String(error.stack)));
  onTestFinished(() => expect(errors, 'errors in the console').toEqual([]));
  return page;
}
