import { formats } from '@lingui/core';
import { i18n } from './i18n';

const locales = (): string | string[] => i18n.locales ?? i18n.locale;

export const formatNumber = (value: number): string => formats.number(locales(), value);

/** A date, `YYYY-MM-DD`, as its day and month. */
export const dateInWords = (date: string): string =>
  formats.date(locales(), new Date(date), { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** Short phrases as one, such as the parts of a spoken label. Those that are missing are left out. */
export const joinPhrases = (phrases: readonly (string | false | 0 | null | undefined)[]): string =>
  new Intl.ListFormat(locales(), { type: 'conjunction', style: 'narrow' }).format(phrases.filter(Boolean) as string[]);
