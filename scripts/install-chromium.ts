// Makes sure that the browser tests have a Chromium to run in, and a font for Japanese and Chinese.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { findChromium } from '../config/chromium';

function succeeds(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

const isPresent = (): boolean => findChromium() !== undefined || existsSync(chromium.executablePath());

const installDebians = (name: string): boolean =>
  process.getuid?.() === 0 &&
  succeeds('apt-get', 'update') &&
  succeeds('apt-get', 'install', '--yes', '--no-install-recommends', name);

const installPlaywrights = (): boolean =>
  succeeds(process.execPath, createRequire(import.meta.url).resolve('@playwright/test/cli'), 'install', 'chromium');

if (!isPresent() && !installDebians('chromium') && !installPlaywrights()) {
  console.error('Could not install Chromium. Install it, then put it on the PATH or set CHROMIUM to its path.');
  process.exitCode = 1;
}

/** Other systems come with one. */
const lacksJapanese = (): boolean => process.platform === 'linux' && !spawnSync('fc-list', [':lang=ja']).stdout?.length;

if (lacksJapanese() && !installDebians('fonts-noto-cjk')) {
  console.warn('Could not install fonts-noto-cjk, so the layout tests will measure boxes in place of Japanese.');
}
