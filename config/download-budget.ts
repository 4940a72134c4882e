import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

const DOWNLOAD_BUDGET = 250_000;

type Chunk = Rolldown.OutputChunk;

/** A first board may wait for one module of each kind: its chapter, its grade's place, the dailies, and a link's reader. */
const ONE_OF = [
  /\/levels\/.*\?pack$/,
  /\/packs\/.*\?raw$/,
  /\/src\/places\//,
  /\/dailies\.txt\?raw$/,
  /\/read-link\.ts$/,
];
/** And for one file of each of these kinds in its language's folder. */
const ONE_IN_LANGUAGE = [/\/first\.json$/, /\/chapter-\d+\.json$/, /\/read-link\.json$/];

const gzipped = (content: string | Uint8Array): number => gzipSync(content).length;

const cssOf = ({ viteMetadata }: Chunk): string[] => [...(viteMetadata?.importedCss ?? [])];

/** The most that a game downloads until it is playable, in gzipped bytes, whatever the link and the language. */
export function firstDownload(bundle: Rolldown.OutputBundle): number {
  const files = Object.values(bundle);
  const chunks = files.filter((file) => file.type === 'chunk');
  const assets = files.filter((file) => file.type === 'asset');

  /** The names of some chunks, and of all that they import, their style sheets and the workers that they start. */
  function filesFor(wanted: readonly Chunk[]): Set<string> {
    const names = new Set(wanted.map(({ fileName }) => fileName));
    for (const name of names) {
      const file = bundle[name];
      if (file.type !== 'chunk') continue;
      const workers = assets.filter(
        ({ fileName }) => fileName.endsWith('.js') && file.code.includes(basename(fileName)),
      );
      for (const other of [...file.imports, ...cssOf(file), ...workers.map(({ fileName }) => fileName)])
        names.add(other);
    }
    return names;
  }

  const weigh = (names: Iterable<string>): number =>
    [...names]
      .map((name) => bundle[name])
      .reduce((sum, file) => sum + gzipped(file.type === 'chunk' ? file.code : file.source), 0);

  const always = filesFor(chunks.filter(({ isEntry }) => isEntry));
  const chunkCss = chunks.flatMap(cssOf);
  const names = assets.map(({ fileName }) => fileName);
  for (const name of names) if (/^index\.html$|\.(css|svg)$/.test(name) && !chunkCss.includes(name)) always.add(name);

  const words = names.filter((name) => /^words\/.*\.(json|woff2)$/.test(name));
  const isFont = (name: string): boolean => name.endsWith('.woff2');
  const englishFonts = names.filter((name) => isFont(name) && !words.includes(name));
  function weighLanguage(folder: string): number {
    const own = words.filter((name) => dirname(name) === folder);
    const heaviestOf = (kind: RegExp): number =>
      Math.max(0, ...own.filter((name) => kind.test(name)).map((name) => weigh([name])));
    const fonts = own.some(isFont) ? own.filter(isFont) : englishFonts;
    return ONE_IN_LANGUAGE.reduce((sum, kind) => sum + heaviestOf(kind), weigh(fonts));
  }
  const language = Math.max(weigh(englishFonts), ...[...new Set(words.map(dirname))].map(weighLanguage));

  const extraFor = (chunk: Chunk): number => weigh([...filesFor([chunk])].filter((name) => !always.has(name)));
  const heaviest = (kind: RegExp): number =>
    Math.max(0, ...chunks.filter(({ moduleIds }) => moduleIds.some((id) => kind.test(id))).map(extraFor));
  return ONE_OF.reduce((sum, kind) => sum + heaviest(kind), weigh(always) + language);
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
