import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Kit } from '../kit';
import { replaceAddress } from '../page/history';
import { canDownload } from '../page/on-demand';
import { matchLanguage } from '../words/choose-language';
import { keepWords } from '../words/hosted-words';
import { i18n } from '../words/i18n';
import type { Languages } from '../words/languages';
import { useKit } from './context';

const AUTOMATIC = '';

// Downloads end in any order, and may outlast the dialog that began them.
let latestChoice: string | undefined;

function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name[0].toLocaleUpperCase(language) + name.slice(1);
}

function chosenIn({ settings }: Kit, offered: readonly string[]): string {
  const linked = new URLSearchParams(location.search).get('lang');
  return matchLanguage([linked], offered) ?? matchLanguage([settings.current.value.language], offered) ?? AUTOMATIC;
}

const languageFor = (choice: string, { offered }: Languages): string =>
  choice || (matchLanguage(navigator.languages, offered) ?? 'en');

/** Gives any error. */
async function downloadLanguage(languages: Languages, language: string): Promise<string | undefined> {
  if (language === i18n.locale) return undefined;
  const words = canDownload() && (await languages.download(language).catch(() => undefined));
  if (!words) return t`That language could not be downloaded. Check your connection.`;
  await keepWords(language).catch(() => undefined);
  return undefined;
}

/** Words that were put together earlier would stay as they are, so a new language reloads the page. Gives any error. */
function applyChoice(kit: Kit, choice: string, language: string): string | undefined {
  const isNew = language !== i18n.locale;
  const before = kit.settings.current.value.language;
  kit.settings.change({ language: choice || undefined });
  if (isNew && !kit.vault.isStored('settings')) {
    // The game is not being saved either, so a reload would lose it.
    kit.settings.change({ language: before });
    return t`The language cannot be changed while this browser’s storage is blocked or full.`;
  }
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  replaceAddress(address.href);
  if (isNew) location.reload();
  return undefined;
}

export function LanguageSetting({ languages }: { languages: Languages }): VNode {
  const kit = useKit();
  const [{ wanted, error }, setAttempt] = useState<{ wanted?: string; error?: string }>({});
  const choose = async (choice: string): Promise<void> => {
    latestChoice = choice;
    setAttempt({ wanted: choice });
    const language = languageFor(choice, languages);
    const downloadError = await downloadLanguage(languages, language);
    if (choice === latestChoice) setAttempt({ error: downloadError ?? applyChoice(kit, choice, language) });
  };
  return (
    <label class="setting language">
      {error ? <small role="alert">{error}</small> : t`Language`}
      <select
        aria-label={t`Language`}
        aria-busy={wanted !== undefined}
        value={wanted ?? chosenIn(kit, languages.offered)}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value={AUTOMATIC}>{t`Automatic`}</option>
        {languages.offered.map((language) => (
          <option key={language} value={language} lang={language}>
            {ownName(language)}
          </option>
        ))}
      </select>
    </label>
  );
}
