// Lingui for both bundlers: its macros become calls on the kit's instance, and a `.po` file becomes a module.
import { readFile } from 'node:fs/promises';
import { basename, dirname, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformAsync } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import { createCompiledCatalog } from '@lingui/cli/api';
import { makeConfig } from '@lingui/conf';
import type { Options } from 'tsup';
import type { Plugin } from 'vite';
import { cataloguesFor, compileCatalogues, readCatalogues, SOURCE_LOCALE } from './catalogues.ts';

const MACRO_IMPORT = '@lingui/core/macro';
const inKit = (path: string): string => fileURLToPath(new URL(`../packages/three-kit/${path}`, import.meta.url));
const INSTANCE = inKit('src/words/i18n.ts');
const BUILT_IN = inKit(`locales/${SOURCE_LOCALE}.po`);

const instanceFor = (file: string): string => `./${relative(dirname(file), INSTANCE).replaceAll(sep, '/')}`;
const isInKit = (file: string): boolean => !relative(inKit('src'), file).startsWith('..');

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

/** One download holds all of a game's words in a language, less the English that the kit has built in. */
const filesOf = (file: string): string[] => [
  ...cataloguesFor(file)
    .slice(0, -1)
    .filter((other) => other !== BUILT_IN),
  file,
];

/** Code that gives one of the kit's modules the English that it uses, so that a dialog's is downloaded with it. */
async function englishFor(code: string, file: string): Promise<string> {
  const used = Object.entries(await readCatalogues([BUILT_IN])).filter(([id]) => code.includes(JSON.stringify(id)));
  const { source, errors } = createCompiledCatalog(SOURCE_LOCALE, Object.fromEntries(used), { namespace: 'json' });
  if (errors.length) throw new Error(`${BUILT_IN}: cannot compile "${errors[0].source}": ${errors[0].error.message}`);
  const messages = JSON.stringify(JSON.parse(source).messages);
  return `\nimport { addEnglish as _addEnglish } from '${instanceFor(file)}';\n_addEnglish(${messages});\n`;
}

export const viteWords: Plugin = {
  name: 'words',
  enforce: 'pre',
  load: {
    filter: { id: /\.po$/ },
    handler(file: string): Promise<string> {
      const files = file === BUILT_IN && this.environment.mode === 'build' ? [] : filesOf(file);
      for (const each of files) this.addWatchFile(each);
      return compileCatalogues(files, basename(file, '.po'));
    },
  },
  transform: {
    filter: { id: /\/src\/.*\.tsx?$/, code: MACRO_IMPORT },
    async handler(source: string, file: string): Promise<{ code: string; map: string }> {
      const building = this.environment.mode === 'build';
      const { code, map } = await expandMacros(source, file, building);
      return { code: building && isInKit(file) ? code + (await englishFor(code, file)) : code, map };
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
