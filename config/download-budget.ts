import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import { preloadedChunks } from './preload.ts';

const DOWNLOAD_BUDGET = 250_000;

/** Of each of these kinds of module, a first board may need one: its language, its chapter and the table of dailies. */
const ONE_OF = [/\.po$/, /\/levels\/.*\?pack$/, /\/packs\/.*\?raw$/, /\/dailies\.txt\?raw$/];

const gzipped = (content: string | Uint8Array): number => gzipSync(content).length;

/** The most that a game downloads until it is playable, in gzipped bytes, whatever the link and the language. */
export function firstDownload(bundle: Rolldown.OutputBundle): number {
  const files = Object.values(bundle);
  const chunks = files.filter((file) => file.type === 'chunk');
  const needed = new Set(
    [...chunks.filter(({ isEntry }) => isEntry), ...preloadedChunks(bundle)].map(({ fileName }) => fileName),
  );
  for (const name of needed) for (const other of (bundle[name] as Rolldown.OutputChunk).imports) needed.add(other);
  const cssOf = ({ viteMetadata }: Rolldown.OutputChunk): string[] => [...(viteMetadata?.importedCss ?? [])];
  const laterCss = chunks.filter(({ fileName }) => !needed.has(fileName)).flatMap(cssOf);
  const sizes = [
    ...chunks.filter(({ fileName }) => needed.has(fileName)).map(({ code }) => gzipped(code)),
    ...files.map((file) =>
      file.type === 'asset' && /\.(html|css|woff2|svg)$/.test(file.fileName) && !laterCss.includes(file.fileName)
        ? gzipped(file.source)
        : 0,
    ),
    ...ONE_OF.map((kind) =>
      Math.max(
        0,
        ...chunks
          .filter(({ fileName, facadeModuleId }) => !needed.has(fileName) && kind.test(facadeModuleId ?? ''))
          .map(({ code }) => gzipped(code)),
      ),
    ),
  ];
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Fails the build of a game that is over its budget. */
export const downloadBudget = (game: URL): Plugin => ({
  name: 'download-budget',
  writeBundle(_options, bundle): void {
    const bytes = firstDownload(bundle) + gzipped(readFileSync(new URL('public/icon.svg', game)));
    const report = `at most ${(bytes / 1000).toFixed(1)} kB until playable, of a budget of ${DOWNLOAD_BUDGET / 1000} kB`;
    if (bytes > DOWNLOAD_BUDGET) this.error(report);
    this.info(report);
  },
});
