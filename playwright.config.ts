import { defineConfig } from '@playwright/test';
import { chromiumArgs, findChromium } from './config/chromium';

export default defineConfig({
  testMatch: ['e2e/*.spec.ts', 'apps/*/e2e/*.spec.ts'],
  // Software rendering takes every core that there is.
  workers: 1,
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    deviceScaleFactor: 1,
    launchOptions: { executablePath: findChromium(), args: chromiumArgs },
  },
});
