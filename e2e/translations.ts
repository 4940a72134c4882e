import { pathToFileURL } from 'node:url';
import { gameWords, LANGUAGES, SOURCE_LOCALE } from '../config/catalogues';
import { matchLanguage } from '../packages/three-kit/src/words/choose-language';

/** A game's messages in a browser's language, by their English. */
export async function translationsOf(game: string, locale?: string): Promise<Map<string, string>> {
  const language = matchLanguage([locale], LANGUAGES) ?? SOURCE_LOCALE;
  if (language === SOURCE_LOCALE) return new Map();
  const folder = pathToFileURL(`apps/${game}/`);
  const [english, words] = [await gameWords(folder, SOURCE_LOCALE), await gameWords(folder, language)];
  return new Map(Object.entries(english).map(([id, text]) => [text, words[id]]));
}
