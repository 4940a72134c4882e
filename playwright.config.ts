import { defineConfig } from '@playwright/test';
import { chromiumArgs, findChromium } from './config/chromium';

// Give each of two runs at once a port of its own.
// biome-ignore lint/suspicious/noUndeclaredEnvVars: turbo does not run the browser tests
const port = process.env.E2E_PORT ?? '4273';
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  testMatch: ['e2e/*.spec.ts', 'apps/*/e2e/*.spec.ts'],
  // A run empties its folder as it starts.
  outputDir: `test-results/${port}`,
  // A test spends much of its time waiting for its page, so a second keeps both cores of a small machine busy.
  workers: 2,
  reporter: 'list',
  webServer: { command: `node --import tsx scripts/start.ts --port ${port}`, url: baseURL },
  use: {
    baseURL,
    viewport: { width: 390, height: 844 },
    timezoneId: 'UTC',
    isMobile: true,
    hasTouch: true,
    deviceScaleFactor: 1,
    // Else each test would fill a cache that it never reads.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium(), args: chromiumArgs },
  },
});
