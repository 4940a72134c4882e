import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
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
  match: (file) => basename(dirname(file)) === 'levels' && file.endsWith('.json'),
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

/** What the home page says of a game. */
const manifestExtractor: ExtractorType = {
  match: (file) => file.endsWith('package.json'),
  extract(file, code, found): void {
    found({ id: `about.${basename(dirname(file))}`, message: JSON.parse(code).description, origin: [file, 1] });
  },
};

const APPS = readdirSync(new URL('apps', import.meta.url)).map((name) => `apps/${name}`);
const PACKAGES = ['three-kit', 'match3-view', 'merge-view', 'slide-view'].map((name) => `packages/${name}`);

export default defineConfig({
  sourceLocale: SOURCE_LOCALE,
  locales: LANGUAGES,
  format: formatter({ lineNumbers: false }),
  extractors: [sourceExtractor, manifestExtractor, packExtractor],
  catalogs: [
    ...[...PACKAGES, ...APPS].map((folder) => ({
      path: `<rootDir>/${folder}/locales/{locale}`,
      include: [`<rootDir>/${folder}/src`, `<rootDir>/${folder}/levels`],
    })),
    {
      path: '<rootDir>/tooling/site/locales/{locale}',
      include: ['<rootDir>/tooling/site/menu.ts', ...APPS.map((app) => `<rootDir>/${app}/package.json`)],
    },
  ],
});
