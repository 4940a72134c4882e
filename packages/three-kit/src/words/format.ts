import { formats } from '@lingui/core';
import { i18n } from './i18n';

const locales = (): string | string[] => i18n.locales ?? i18n.locale;

export const formatNumber = (value: number): string => formats.number(locales(), value);

/** Some parts of a date, `YYYY-MM-DD`. */
export const formatDate = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  formats.date(locales(), new Date(date), { ...parts, timeZone: 'UTC' });

/** A date as its day and month. */
export const dateInWords = (date: string): string => formatDate(date, { day: 'numeric', month: 'short' });

/** Short phrases as one, such as the parts of a spoken label. Those that are missing are left out. */
export const joinPhrases = (phrases: readonly (string | false | 0 | null | undefined)[]): string =>
  new Intl.ListFormat(locales(), { type: 'conjunction', style: 'narrow' }).format(phrases.filter(Boolean) as string[]);
