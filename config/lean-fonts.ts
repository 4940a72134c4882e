import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

type SubsetFont = (
  font: Buffer,
  text: string,
  options: { targetFormat: 'woff2'; noLayoutClosure: boolean },
) => Promise<Buffer>;

const subsetFont: SubsetFont = createRequire(import.meta.url)('subset-font');

/** Printable ASCII and the typographic signs that the games use. Any other letter falls back to the system's font. */
const LETTERS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}’×–…`;

/** Keeps only those letters of each bundled font. */
export const leanFonts: Plugin = {
  name: 'lean-fonts',
  async generateBundle(_options, bundle): Promise<void> {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
      file.source = await subsetFont(Buffer.from(file.source), LETTERS, {
        targetFormat: 'woff2',
        noLayoutClosure: true,
      });
    }
  },
};
