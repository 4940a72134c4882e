/// <reference path="./po.d.ts" />
import type { Messages } from '@lingui/core';
import type { Languages } from './languages';

const CATALOGUES: Record<string, () => Promise<{ messages: Messages }>> = {
  // The kit always has its English.
  en: async () => ({ messages: {} }),
  de: () => import('../../locales/de.po'),
  es: () => import('../../locales/es.po'),
  fr: () => import('../../locales/fr.po'),
  'pt-BR': () => import('../../locales/pt-BR.po'),
  ja: () => import('../../locales/ja.po'),
  'zh-Hans': () => import('../../locales/zh-Hans.po'),
};

/** The kit's own words, for `openGame`'s `languages`. Only the player's language is downloaded. */
export const kitLanguages: Languages = {
  offered: Object.keys(CATALOGUES),
  download: async (language) => (await CATALOGUES[language]()).messages,
};
