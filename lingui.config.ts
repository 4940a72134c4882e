import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { extractor as sourceExtractor } from '@lingui/cli/api';
import { defineConfig, type ExtractorType } from '@lingui/conf';
import { formatter } from '@lingui/format-po';
import { LANGUAGES, SOURCE_LOCALE } from './config/catalogues.ts';

interface Pack {
  readonly name: string;
  readonly levels: readonly { readonly id: string; readonly name: string; readonly tip?: string }[];
}

/** The words in level packs. A chapter is known by its first level, whose id is permanent. */
const packExtractor: ExtractorType = {
  match: (file) => file.endsWith('.json'),
  extract(file, code, found): void {
    const { name, levels }: Pack = JSON.parse(code);
    const origin: [string, number] = [file, 1];
    found({ id: `chapter.${levels[0].id}`, message: name, comment: `The chapter ${basename(file)}`, origin });
    for (const level of levels) {
      found({ id: `level.${level.id}.name`, message: level.name, origin });
      if (level.tip) found({ id: `level.${level.id}.tip`, message: level.tip, origin });
    }
  },
};

const APPS = readdirSync(new URL('apps', import.meta.url)).map((name) => `apps/${name}`);
const PACKAGES = ['three-kit', 'match3-view', 'merge-view', 'slide-view'].map((name) => `packages/${name}`);

export default defineConfig({
  sourceLocale: SOURCE_LOCALE,
  locales: LANGUAGES,
  format: formatter({ lineNumbers: false }),
  extractors: [sourceExtractor, packExtractor],
  catalogs: [...PACKAGES, ...APPS].map((folder) => ({
    path: `<rootDir>/${folder}/locales/{locale}`,
    include: [`<rootDir>/${folder}/src`, `<rootDir>/${folder}/levels`],
  })),
});
