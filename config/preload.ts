import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';
import { SOURCE_LOCALE } from './catalogues.ts';

const NEEDED_BY_NEWCOMERS = [new RegExp(`/${SOURCE_LOCALE}\\.po$`), /\/levels\/0*1-.*\?pack$/];

export const preloadedChunks = (bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] =>
  Object.values(bundle)
    .filter((file) => file.type === 'chunk')
    .filter(({ facadeModuleId }) => NEEDED_BY_NEWCOMERS.some((kind) => kind.test(facadeModuleId ?? '')));

/** Fetches the words and the first chapter beside the main script, which saves a first visit two round trips. */
export const preload: Plugin = {
  name: 'preload',
  transformIndexHtml: (_html, { bundle = {} }): HtmlTagDescriptor[] =>
    preloadedChunks(bundle).map(({ fileName }) => ({
      tag: 'link',
      attrs: { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` },
      injectTo: 'head',
    })),
};
