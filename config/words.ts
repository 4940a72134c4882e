// Lingui for both bundlers: its macros become calls on the kit's instance, and a `.po` file becomes a module.
import { readFile } from 'node:fs/promises';
import { basename, dirname, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformAsync } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import { makeConfig } from '@lingui/conf';
import type { Options } from 'tsup';
import type { Plugin } from 'vite';
import { cataloguesFor, compileCatalogues, SOURCE_LOCALE } from './catalogues.ts';

const MACRO_IMPORT = '@lingui/core/macro';
const inKit = (path: string): string => fileURLToPath(new URL(`../packages/three-kit/${path}`, import.meta.url));
const INSTANCE = inKit('src/words/i18n.ts');
const BUILT_IN = inKit(`locales/${SOURCE_LOCALE}.po`);

/** A build keeps only each message's id. Elsewhere its English stays too, so that it shows before it is extracted. */
async function expandMacros(code: string, filename: string, building: boolean): Promise<{ code: string; map: string }> {
  const instance = `./${relative(dirname(filename), INSTANCE).replaceAll(sep, '/')}`;
  const linguiConfig = makeConfig(
    { locales: [SOURCE_LOCALE], runtimeConfigModule: { i18n: [instance, 'i18n'] } },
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

/** One download holds all of a game's words in a language, less the English that the kit has built in. */
const filesOf = (file: string): string[] => [
  ...cataloguesFor(file)
    .slice(0, -1)
    .filter((other) => other !== BUILT_IN),
  file,
];

export const viteWords: Plugin = {
  name: 'words',
  enforce: 'pre',
  load: {
    filter: { id: /\.po$/ },
    handler(file: string): Promise<string> {
      for (const each of filesOf(file)) this.addWatchFile(each);
      return compileCatalogues(filesOf(file), basename(file, '.po'));
    },
  },
  transform: {
    filter: { id: /\/src\/.*\.tsx?$/, code: MACRO_IMPORT },
    handler(code: string, file: string): Promise<{ code: string; map: string }> {
      return expandMacros(code, file, this.environment.mode === 'build');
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
