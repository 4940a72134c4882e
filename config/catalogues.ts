import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createCompiledCatalog } from '@lingui/cli/api';
import { formatter } from '@lingui/format-po';

export const SOURCE_LOCALE = 'en';

const PACKAGES = fileURLToPath(new URL('../packages', import.meta.url));

/** A package's `.po` file, after those of the packages that it depends on, in the same language. */
export function cataloguesFor(file: string): string[] {
  const { dependencies = {} } = JSON.parse(readFileSync(join(dirname(file), '../package.json'), 'utf8'));
  const theirs = Object.keys(dependencies)
    .filter((name) => name.startsWith('@puzzle/'))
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

/** A module that exports `messages`. The locale `pseudo` gives every letter an accent. */
export async function compileCatalogues(
  files: readonly string[],
  locale: string,
  rename = (id: string): string => id,
): Promise<string> {
  const options = { namespace: 'es', pseudoLocale: 'pseudo', outputPrefix: '' };
  const texts = Object.entries(await readCatalogues(files)).map(([id, text]) => [rename(id), text]);
  const { source, errors } = createCompiledCatalog(locale, Object.fromEntries(texts), options);
  const [first] = errors;
  if (first) throw new Error(`${files.at(-1)}: cannot compile "${first.source}": ${first.error.message}`);
  return source;
}
