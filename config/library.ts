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
