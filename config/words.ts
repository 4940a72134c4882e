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
import { shortIds } from './short-ids.ts';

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

/** The compiled English of those messages of a source file's catalogue that are wanted. */
async function englishFor(file: string, isWanted: (id: string) => boolean): Promise<Record<string, unknown>> {
  const catalogue = englishOf(file);
  const wanted = Object.entries(await readCatalogues([catalogue])).filter(([id]) => isWanted(id));
  const { source, errors } = createCompiledCatalog(SOURCE_LOCALE, Object.fromEntries(wanted), { namespace: 'json' });
  if (errors.length) throw new Error(`${catalogue}: cannot compile "${errors[0].source}": ${errors[0].error.message}`);
  return JSON.parse(source).messages;
}

/** Puts each message's English beside its id, so that a dialog's is downloaded with the dialog. */
async function withEnglish(code: string, file: string, shortId: (id: string) => string): Promise<string> {
  const english = await englishFor(file, (id) => code.includes(id));
  return code.replace(/\bid: ["']([^"']+)["']/g, (field, id) =>
    Object.hasOwn(english, id) ? `id: "${shortId(id)}", message: ${JSON.stringify(english[id])}` : field,
  );
}

export function viteWords(): Plugin {
  /** Only in a build. */
  let shortId: ((id: string) => string) | undefined;
  return {
    name: 'words',
    enforce: 'pre',
    async configResolved({ command, root }): Promise<void> {
      if (command === 'build') shortId = await shortIds(root);
    },
    load: {
      filter: { id: /\.po$/ },
      handler(file: string): Promise<string> {
        const locale = basename(file, '.po');
        // One download holds all of a game's words in a language. A build's English is in its code and its packs.
        const files = shortId && locale === SOURCE_LOCALE ? [] : cataloguesFor(file);
        for (const each of files) this.addWatchFile(each);
        return compileCatalogues(files, locale, shortId);
      },
    },
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/, code: MACRO_IMPORT },
      async handler(source: string, file: string): Promise<{ code: string; map: string }> {
        const { code, map } = await expandMacros(source, file, Boolean(shortId));
        return { code: shortId ? await withEnglish(code, file, shortId) : code, map };
      },
    },
  };
}

/** A level's English is in its pack. The map and the rankings name chapters and other levels, and come with the menu's art. */
export const levelNames: Plugin = {
  name: 'level-names',
  apply: 'build',
  transform: {
    filter: { id: /\/apps\/[^/]+\/src\/menu-art\.tsx$/ },
    async handler(code: string, file: string): Promise<{ code: string; map: null }> {
      const names = JSON.stringify(await englishFor(file, (id) => /^(chapter\.|level\..*\.name$)/.test(id)));
      return {
        code: `${code}\nimport { addEnglish } from '${instanceFor(file)}';\naddEnglish(${names});\n`,
        map: null,
      };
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
