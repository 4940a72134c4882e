import { afterEach, expect, test, vi } from 'vitest';
import { canDownload } from '../src/page/on-demand';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['its own worker', 'sw.js', '/toy/sw.js', true],
  ['the home page’s worker', 'sw.js', '/menu-worker.js', false],
  ['no worker', 'sw.js', undefined, false],
  ['a worker that the kit did not register', undefined, '/any.js', true],
])('offline, whether a page under %s can download', (_what, content, path, expected) => {
  const controller = path && { scriptURL: `https://games.example${path}` };
  vi.stubGlobal('navigator', { onLine: false, serviceWorker: { controller } });
  vi.stubGlobal('document', { querySelector: () => content && { content } });
  vi.stubGlobal('location', { href: 'https://games.example/toy/' });
  expect(canDownload()).toBe(expected);
});
