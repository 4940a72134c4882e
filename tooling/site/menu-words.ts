import { fileURLToPath } from 'node:url';
import { html, raw } from 'hono/html';
import { LANGUAGES, readCatalogues } from '../../config/catalogues';
import { chooseLanguage, matchLanguage } from '../../packages/three-kit/src/words/choose-language';

type Html = ReturnType<typeof html>;

const catalogues = await Promise.all(
  LANGUAGES.map((language) => readCatalogues([fileURLToPath(new URL(`locales/${language}.po`, import.meta.url))])),
);

/** An element with a message in English. It carries the few words of the others, so that one page serves everybody. */
export function inEveryLanguage(tag: string, { id, message }: { id: string; message: string }): Html {
  const texts = JSON.stringify(catalogues.map((catalogue) => catalogue[id] ?? message));
  return html`<${raw(tag)} data-words="${texts}">${message}</${raw(tag)}>`;
}

/** Turns the page to the language that the games will choose, and passes `?lang=` on to them. */
export const LANGUAGE_SCRIPT = `
${matchLanguage}
${chooseLanguage}
const offered = ${JSON.stringify(LANGUAGES)};
const language = (document.documentElement.lang = chooseLanguage('', offered));
for (const each of document.querySelectorAll('[data-words]'))
  each.textContent = JSON.parse(each.dataset.words)[offered.indexOf(language)];
if (new URLSearchParams(location.search).has('lang')) for (const link of document.links) link.search = 'lang=' + language;`;
