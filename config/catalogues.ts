import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createCompiledCatalog } from '@lingui/cli/api';
import { formatter } from '@lingui/format-po';

export const SOURCE_LOCALE = 'en';
/** In the order that Settings lists them, after English. */
export const TRANSLATIONS = ['de', 'es', 'fr', 'pt-BR', 'ja', 'zh-Hans'];
export const LANGUAGES = [SOURCE_LOCALE, ...TRANSLATIONS];

const KIT = '@puzzle/three-kit';
const PACKAGES = fileURLToPath(new URL('../packages', import.meta.url));

/** A package's `.po` file, after those of the packages that it depends on, in the same language. */
function cataloguesFor(file: string): string[] {
  const { dependencies = {} } = JSON.parse(readFileSync(join(dirname(file), '../package.json'), 'utf8'));
  const theirs = Object.keys(dependencies)
    .filter((name) => name.startsWith('@puzzle/'))
    // The kit's come first, so that a view's wording of the same English wins.
    .sort((a, b) => Number(b === KIT) - Number(a === KIT))
    .map((name) => join(PACKAGES, basename(name), 'locales', basename(file)));
  return [...theirs.filter((each) => existsSync(each)), file];
}

/** The translations in some `.po` files, by message id. Where one is missing, the English stands in. */
export async function readCatalogues(files: readonly string[]): Promise<Record<string, string>> {
  const texts: Record<string, string> = {};
  for (const filename of files) {
    const context = { filename, locale: basename(filename, '.po'), sourceLocale: SOURCE_LOCALE };
    const catalogue = await formatter().parse(readFileSync(filename, 'utf8'), context);
    for (const [id, { translation, message }] of Object.entries(catalogue)) texts[id] = translation || message || id;
  }
  return texts;
}

/** The text of every message that a game has, its packages' included. */
export const gameWords = (game: URL, language: string): Promise<Record<string, string>> =>
  readCatalogues(cataloguesFor(fileURLToPath(new URL(`locales/${language}.po`, game))));

function compile(texts: Record<string, string>, language: string): Record<string, unknown> {
  const { source, errors } = createCompiledCatalog(language, texts, { namespace: 'json' });
  const [first] = errors;
  if (first) throw new Error(`${language}.po: cannot compile "${first.source}": ${first.error.message}`);
  return JSON.parse(source).messages;
}

/** The same, in the form that Lingui runs. */
export const compiledWords = async (game: URL, language: string): Promise<Record<string, unknown>> =>
  compile(await gameWords(game, language), language);

/** One `.po` file as a module that exports `messages`. */
export const catalogueModule = async (file: string): Promise<string> =>
  `export const messages = ${JSON.stringify(compile(await readCatalogues([file]), basename(file, '.po')))};`;
