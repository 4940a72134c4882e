// This repository's build cuts each language into parts, and names their folder in `<meta name="words">`.
import type { Messages } from '@lingui/core';
import { i18n } from './i18n';
import type { Languages } from './languages';

/** After this long, English is better than waiting. */
const PATIENCE_MS = 15_000;

const wordsTag = (): HTMLMetaElement | null | undefined => globalThis.document?.querySelector('meta[name=words]');

const addressOf = (language: string, file: string): string => `${wordsTag()?.content}${language}/${file}`;

async function download(language: string, part = 'first'): Promise<Messages> {
  const signal = language === 'en' ? undefined : AbortSignal.timeout?.(PATIENCE_MS);
  const response = await fetch(addressOf(language, `${part}.json`), { signal });
  if (!response.ok) throw new Error(response.url);
  return response.json();
}

export function hostedLanguages(): Languages | undefined {
  const offered = wordsTag()?.dataset.languages?.split(' ');
  return offered && { offered, download };
}

const parts = new Map<string, Promise<void>>();

/** Adds a part to the page's words, once. English fills the gap if it cannot be had, and failing that it rejects. */
export function loadPart(part: string): Promise<void> | undefined {
  const { locale } = i18n;
  const key = locale + part;
  if (part && wordsTag() && !parts.has(key)) {
    const loading = download(locale, part)
      .catch(async () => ({ ...(await download('en', part)), ...i18n.messages }))
      .then((messages) => i18n.load(locale, messages));
    loading.catch(() => parts.delete(key));
    parts.set(key, loading);
  }
  return parts.get(key);
}

/** The build puts this round each `import()`, so that no module arrives without its words. */
export const withWords = async <Module>(part: string, module: Promise<Module>): Promise<Module> =>
  (await Promise.all([module, loadPart(part)]))[0];

/** Stores the whole of a language where the service worker looks for it. English is stored with the game's files. */
export async function keepWords(language: string): Promise<void> {
  if (language === 'en' || !wordsTag()) return;
  const cache = await caches.open(`words-${new URL('.', location.href)}`);
  const addresses = ['all.json', 'font.woff2'].map((file) => addressOf(language, file));
  if (!(await cache.match(addresses[0]))) await cache.addAll(addresses);
}
