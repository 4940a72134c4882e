import type { Messages } from '@lingui/core';
import { chooseLanguage } from './choose-language';
import { i18n } from './i18n';

/** The languages that a game speaks, and where their words come from. */
export interface Languages {
  /** Language tags, such as `pt-BR`, in the order that Settings lists them. They must include `en`. */
  readonly offered: readonly string[];
  /** Gives a compiled Lingui catalogue, or rejects. */
  download(language: string): Promise<Messages>;
}

/** What the game on this page was opened with. */
export let gameLanguages: Languages | undefined;

function speak(language: string, messages: Messages): void {
  i18n.load(language, { ...messages });
  i18n.activate(language, language === 'en' ? 'en-GB' : language);
  document.documentElement.lang = language;
}

/** Turns the page to the player's language, or to English if those words cannot be had. */
export async function startLanguage(game: string, languages: Languages | undefined): Promise<void> {
  gameLanguages = languages;
  if (!languages) return;
  const start = async (language: string): Promise<void> => speak(language, await languages.download(language));
  await start(chooseLanguage(game, languages.offered)).catch(() => start('en'));
}
