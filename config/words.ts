// Lingui for both bundlers: its macros become calls on the kit's instance, and a `.po` file becomes a module.
import { readFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformAsync } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import { makeConfig } from '@lingui/conf';
import type { Options } from 'tsup';
import type { Plugin } from 'vite';
import { catalogueModule, SOURCE_LOCALE } from './catalogues.ts';

const MACRO_IMPORT = '@lingui/core/macro';
const ROOT = fileURLToPath(new URL('..', import.meta.url));
const INSTANCE = join(ROOT, 'packages/three-kit/src/words/i18n.ts');

const instanceFor = (file: string): string => `./${relative(dirname(file), INSTANCE).replaceAll(sep, '/')}`;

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

export function viteWords(): Plugin {
  let building = false;
  return {
    name: 'words',
    enforce: 'pre',
    configResolved({ command }): void {
      building = command === 'build';
    },
    load: {
      filter: { id: /\.po$/ },
      // A built game fetches the kit's English with the rest of its words.
      handler: async (file: string): Promise<string> =>
        building ? 'export const messages = {};' : catalogueModule(file),
    },
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/, code: MACRO_IMPORT },
      handler: (source: string, file: string): Promise<{ code: string; map: string }> =>
        expandMacros(source, file, building),
    },
  };
}

export const esbuildWords: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'words',
  setup(build): void {
    build.onLoad({ filter: /\.po$/ }, async ({ path }) => ({ contents: await catalogueModule(path) }));
    build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      const code = await readFile(path, 'utf8');
      if (!code.includes(MACRO_IMPORT)) return undefined;
      return { contents: (await expandMacros(code, path, true)).code, loader: path.endsWith('x') ? 'tsx' : 'ts' };
    });
  },
};
