/// <reference path="./po.d.ts" />
import { type I18n, type Messages, setupI18n } from '@lingui/core';
import { messages } from '../../locales/en.po';

/** The kit's Lingui instance. It is not the global one, so a page's own use of Lingui is left alone. */
export const i18n: I18n = setupI18n({ locale: 'en', locales: 'en-GB', messages: { en: { ...messages } } });

/** A game's compiled catalogues, by a path that ends in the locale and an extension, as `import.meta.glob` gives. */
export type Catalogues = Readonly<Record<string, () => Promise<unknown>>>;

/** Fetches a game's words in the active language, and adds them to the kit's own. */
export async function loadWords(catalogues: Catalogues): Promise<void> {
  const { locale } = i18n;
  const [, load] = Object.entries(catalogues).find(([path]) => path.match(/([\w-]+)\.\w+$/)?.[1] === locale) ?? [];
  if (load) i18n.load(locale, ((await load()) as { messages: Messages }).messages);
}
