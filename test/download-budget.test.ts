import { randomBytes } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { downloadBudget, firstDownload } from '../config/download-budget';

/** Random bytes do not compress, so each file weighs what it says. */
const chunk = (fileName, kB, { text = '', ...more } = {}) => ({
  type: 'chunk',
  fileName,
  code: Buffer.concat([randomBytes(kB * 1000), Buffer.from(text)]),
  imports: [],
  moduleIds: [more.facadeModuleId],
  ...more,
});
const asset = (fileName, kB) => ({ type: 'asset', fileName, source: randomBytes(kB * 1000) });
const bundleWith = (entryKB, ...more) =>
  Object.fromEntries(
    [
      chunk('index.js', entryKB, { isEntry: true, imports: ['shared.js'], text: 'solver.js' }),
      chunk('shared.js', 20),
      chunk('menus.js', 70, { facadeModuleId: '/ui/menus.tsx', viteMetadata: { importedCss: new Set(['menus.css']) } }),
      asset('menus.css', 9),
      asset('words/1/en/first.json', 2),
      asset('words/1/de/first.json', 4),
      asset('words/1/de/all.json', 30),
      chunk('one.js', 1, { facadeModuleId: '/levels/1.json?pack' }),
      asset('index.css', 5),
      asset('icon.png', 40),
      ...more,
    ].map((file) => [file.fileName, file]),
  );

test('counts the entry, its imports and styles, the largest language and one chapter, and nothing later', () => {
  expect(Math.round(firstDownload(bundleWith(100)) / 1000)).toBe(130);
});

test('counts one language, with its own font or else the English one, its largest chapter and its words for a link', () => {
  const french = { 'first.json': 3, 'font.woff2': 7, 'chapter-0.json': 1, 'chapter-1.json': 2, 'read-link.json': 1 };
  const weigh = (englishFontKB) => {
    const files = Object.entries(french).map(([name, kB]) => asset(`words/1/fr/${name}`, kB));
    return Math.round(firstDownload(bundleWith(100, asset('assets/font.woff2', englishFontKB), ...files)) / 1000);
  };
  expect([weigh(5), weigh(20)]).toEqual([126 + 13, 126 + 4 + 20]);
});

test('counts the reader of a link with what it imports, and a worker only if the first script can start it', () => {
  const bundle = bundleWith(
    100,
    chunk('link.js', 3, { facadeModuleId: '/editor/read-link.ts', imports: ['shared.js', 'draft.js'] }),
    chunk('draft.js', 6),
    chunk('editor.js', 30, { imports: ['draft.js'], text: 'bots.js' }),
    asset('assets/bots.js', 50),
    asset('assets/solver.js', 10),
  );
  expect(Math.round(firstDownload(bundle) / 1000)).toBe(130 + 3 + 6 + 10);
});

test.each([
  [215, 0],
  [225, 1],
])('an entry of %i kB gives %i errors', (kB, errors) => {
  const context = { error: vi.fn(), info() {} };
  downloadBudget(pathToFileURL('apps/city-blocks/')).writeBundle.call(context, {}, bundleWith(kB));
  expect(context.error).toHaveBeenCalledTimes(errors);
});
