import { createRequire } from 'node:module';
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';
import { gameWords, SOURCE_LOCALE, TRANSLATIONS } from './catalogues.ts';

type SubsetFont = (
  font: Buffer,
  text: string,
  options: { targetFormat: 'woff2'; noLayoutClosure: boolean; noHinting: boolean },
) => Promise<Buffer>;

const subsetFont: SubsetFont = createRequire(import.meta.url)('subset-font');

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
/** What a name or a figure usually has, though no message may. */
const ALWAYS = `${ALPHABET}${ALPHABET.toUpperCase()}0123456789 .,:!?'()%/+-×–`;
/** A message's own syntax, which is never shown. */
const SYNTAX = /[{}#=]/g;
/** A rule that turns words to capitals. A logo is the same in every language. */
const CAPITALS = /[{}](?![^{]*\.logo)[^{}]*\{[^{}]*text-transform:\s*uppercase/;
/** Languages that are drawn in the system's font, with its own wide punctuation. */
const SYSTEM_DRAWN = /^(ja|zh)\b/;

export const cutFont = (font: Buffer, letters: string): Promise<Buffer> =>
  subsetFont(font, letters, { targetFormat: 'woff2', noLayoutClosure: true, noHinting: true });

/** The characters that a game's font must have in a language. `capitals` is for a style sheet that changes the case. */
export async function lettersOf(game: URL, language: string, capitals: boolean): Promise<string> {
  if (SYSTEM_DRAWN.test(language)) return ALWAYS;
  const words = Object.values(await gameWords(game, language));
  // These come from the browser, and no message need have their letters.
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(0, month).toLocaleString(language, { month: 'long' }),
  );
  const text = [...words, ...months].join('').replace(SYNTAX, '');
  return [...new Set(ALWAYS + text + (capitals ? text.toUpperCase() : ''))].join('');
}

const assetsOf = (bundle: Rolldown.OutputBundle, extension: string): Rolldown.OutputAsset[] =>
  Object.values(bundle)
    .filter((file) => file.type === 'asset')
    .filter(({ fileName }) => fileName.endsWith(extension));

/**
 * Cuts a game's font down to the letters of English, and makes a copy for each other language beside its words.
 * Any other letter, as in a player's name, is drawn in the system's font.
 */
export const subsetFonts = (game: URL, wordsFolder: () => string): Plugin => ({
  name: 'subset-fonts',
  async generateBundle(_options, bundle): Promise<void> {
    const [font, another] = assetsOf(bundle, '.woff2');
    if (!font || another) this.error('a game must bundle exactly one font');
    const whole = Buffer.from(font.source);
    const capitals = assetsOf(bundle, '.css').some(({ source }) => CAPITALS.test(String(source)));
    const cutFor = async (language: string): Promise<Buffer> =>
      cutFont(whole, await lettersOf(game, language, capitals));
    font.source = await cutFor(SOURCE_LOCALE);
    for (const language of TRANSLATIONS) {
      const fileName = `${wordsFolder()}${language}/font.woff2`;
      this.emitFile({ type: 'asset', fileName, source: await cutFor(language) });
    }
  },
  transformIndexHtml(_html, { bundle }): HtmlTagDescriptor[] {
    const english = bundle && assetsOf(bundle, '.woff2').find(({ fileName }) => !fileName.startsWith(wordsFolder()));
    if (!english) return [];
    const rulesFor = (language: string): string =>
      `@font-face{font-display:swap;font-family:${language};src:url(${wordsFolder()}${language}/font.woff2),url(${english.fileName})}` +
      `:root:lang(${language}){--font:${language}}`;
    return [{ tag: 'style', children: TRANSLATIONS.map(rulesFor).join(''), injectTo: 'head' }];
  },
});
