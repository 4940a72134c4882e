import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';

/** How every published package is built. The private engine is bundled, code and types. */
export const library = (entry: Record<string, string>, more: Options = {}): Options => ({
  entry,
  format: 'esm',
  target: 'es2022',
  clean: true,
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: {
    entry: Object.fromEntries(Object.entries(entry).filter(([name, file]) => name !== 'cli' && !file.endsWith('.css'))),
    compilerOptions: { ignoreDeprecations: '6.0', baseUrl: '../..' },
  },
  ...more,
});

const licenceBanner = (name: string): string =>
  `/*! This file includes ${name}.\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}*/`;

/**
 * A core's build, and beside it `dist/browser.js`: its entry `all`, or else `index`, in one file that imports nothing.
 * `inside` names the dependencies that this file holds.
 */
export const libraryWithBrowserBuild = (entry: Record<string, string>, inside = ['zod']): Options[] => [
  // The two builds run at once, so this one must not delete the other's file.
  library(entry, { clean: ['!browser.js'] }),
  {
    entry: { browser: entry.all ?? entry.index },
    format: 'esm',
    target: 'es2022',
    platform: 'browser',
    minify: true,
    noExternal: inside,
    banner: { js: inside.map(licenceBanner).join('\n') },
  },
];
