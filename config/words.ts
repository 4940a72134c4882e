// Lingui for both bundlers: its macros become calls on the kit's instance, and a `.po` file becomes a module.
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformAsync } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import { createCompiledCatalog } from '@lingui/cli/api';
import { makeConfig } from '@lingui/conf';
import type { Options } from 'tsup';
import type { Plugin } from 'vite';
import { cataloguesFor, compileCatalogues, readCatalogues, SOURCE_LOCALE } from './catalogues.ts';

const MACRO_IMPORT = '@lingui/core/macro';
const ROOT = fileURLToPath(new URL('..', import.meta.url));
const INSTANCE = join(ROOT, 'packages/three-kit/src/words/i18n.ts');

const instanceFor = (file: string): string => `./${relative(dirname(file), INSTANCE).replaceAll(sep, '/')}`;

/** The English catalogue of the package or game that a source file is in. */
const englishOf = (file: string): string =>
  join(ROOT, ...relative(ROOT, file).split(sep).slice(0, 2), 'locales', `${SOURCE_LOCALE}.po`);

/** A build keeps only each message's id. Elsewhere its English stays too, so that it shows before it is extracted. */
async function expandMacros(code: string, filename: string, building: boolean): Promise<{ code: string; map: string }> {
  const linguiConfig = makeConfig(
    { locales: [SOURCE_LOCALE], runtimeConfigModule: { i18n: [instanceFor(filename), 'i18n'] } },
    { skipValidation: true },
  );
  const result = await transformAsync(code, {
    filename,
    babelrc: false,
    configFile: false,
    sourceMaps: true,
    parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
    plugins: [[macros, { linguiConfig, stripMessageField: building }]],
  });
  return { code: result?.code ?? code, map: JSON.stringify(result?.map) };
}

/** Code that adds some of the English beside a module, so that a dialog's is downloaded with the dialog. */
async function englishFor(file: string, isUsed: (id: string) => boolean): Promise<string> {
  const catalogue = englishOf(file);
  const used = Object.entries(await readCatalogues([catalogue])).filter(([id]) => isUsed(id));
  const { source, errors } = createCompiledCatalog(SOURCE_LOCALE, Object.fromEntries(used), { namespace: 'json' });
  if (errors.length) throw new Error(`${catalogue}: cannot compile "${errors[0].source}": ${errors[0].error.message}`);
  const messages = JSON.stringify(JSON.parse(source).messages);
  return `\nimport { addEnglish as _addEnglish } from '${instanceFor(file)}';\n_addEnglish(${messages});\n`;
}

export const viteWords: Plugin = {
  name: 'words',
  enforce: 'pre',
  load: {
    filter: { id: /\.po$/ },
    handler(file: string): Promise<string> {
      const [files, locale] = [cataloguesFor(file), basename(file, '.po')];
      for (const each of files) this.addWatchFile(each);
      // One download holds all of a game's words in a language, less the English that is in its code and its packs.
      const isSpread = this.environment.mode === 'build' && locale === SOURCE_LOCALE;
      return compileCatalogues(files, locale, (id) => !isSpread || id.startsWith('chapter.'));
    },
  },
  transform: {
    filter: { id: /\/src\/.*\.tsx?$/, code: MACRO_IMPORT },
    async handler(source: string, file: string): Promise<{ code: string; map: string }> {
      const building = this.environment.mode === 'build';
      const { code, map } = await expandMacros(source, file, building);
      const english = building ? await englishFor(file, (id) => code.includes(JSON.stringify(id))) : '';
      return { code: code + english, map };
    },
  },
};

/** A level's English is in its pack. The map and the rankings name other levels too, and come with the menu's art. */
export const levelNames: Plugin = {
  name: 'level-names',
  apply: 'build',
  transform: {
    filter: { id: /\/apps\/[^/]+\/src\/menu-art\.tsx$/ },
    async handler(code: string, file: string): Promise<{ code: string; map: null }> {
      const names = await englishFor(file, (id) => /^level\..*\.name$/.test(id));
      return { code: code + names.replaceAll('_addEnglish', '_addNames'), map: null };
    },
  },
};

export const esbuildWords: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'words',
  setup(build): void {
    build.onLoad({ filter: /\.po$/ }, async ({ path }) => ({
      contents: await compileCatalogues([path], basename(path, '.po')),
    }));
    build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      const code = await readFile(path, 'utf8');
      if (!code.includes(MACRO_IMPORT)) return undefined;
      return { contents: (await expandMacros(code, path, true)).code, loader: path.endsWith('x') ? 'tsx' : 'ts' };
    });
  },
};
