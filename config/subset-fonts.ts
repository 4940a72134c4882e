import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { cataloguesFor, readCatalogues } from './catalogues.ts';

type SubsetFont = (
  font: Buffer,
  text: string,
  options: { targetFormat: 'woff2'; noLayoutClosure: boolean; noHinting: boolean },
) => Promise<Buffer>;

const subsetFont: SubsetFont = createRequire(import.meta.url)('subset-font');

/** What a name or a figure usually has, though no message may. */
const ALWAYS = "abcdefghijklmnopqrstuvwxyz0123456789 .,:!?'()%/+-×–";
/** A message's own syntax, which is never shown. */
const SYNTAX = /[{}#=]/g;

/** Every character of a game's catalogues, in both cases, since a style sheet may change the case. */
async function lettersOf(game: URL): Promise<string> {
  const locales = new URL('locales/', game);
  const texts = await Promise.all(
    readdirSync(locales).map((file) => readCatalogues(cataloguesFor(fileURLToPath(new URL(file, locales))))),
  );
  const text = ALWAYS + texts.flatMap(Object.values).join('').replace(SYNTAX, '');
  return [...new Set(text + text.toUpperCase() + text.toLowerCase())].join('');
}

/** Keeps only those letters of each bundled font. Any other, as in a player's name, is drawn in the system's font. */
export const subsetFonts = (game: URL): Plugin => ({
  name: 'subset-fonts',
  async generateBundle(_options, bundle): Promise<void> {
    const letters = await lettersOf(game);
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
      file.source = await subsetFont(Buffer.from(file.source), letters, {
        targetFormat: 'woff2',
        noLayoutClosure: true,
        noHinting: true,
      });
    }
  },
});
