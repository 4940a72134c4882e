// Takes a game's words out of its code, into files that the kit's `words/hosted-words.ts` fetches.
import { fileURLToPath } from 'node:url';
import { type HtmlTagDescriptor, normalizePath, type Plugin, type Rolldown } from 'vite';
import { compiledWords, LANGUAGES, SOURCE_LOCALE } from './catalogues.ts';
import { wordFiles } from './word-files.ts';
import { MESSAGE_ID, type WordParts, wordParts } from './word-parts.ts';
import { wordsWorker } from './words-worker.ts';

const RUNTIME = normalizePath(
  fileURLToPath(new URL('../packages/three-kit/src/words/hosted-words.ts', import.meta.url)),
);
const LATER_IMPORT = /\bimport\(["'](\.[^"'?]+)["']\)/g;
/** Stands for the name of a module's part, which is known only once the chunks are. */
const PART_OF = /"words of ([^"]+)"/g;
/** Lingui also takes an id and its values as two arguments, which is shorter. */
const DESCRIPTOR_CALL = /\._\(\s*(?:\/\*[^/]*\*\/\s*)?\{\s*id: ("\d+")(?:,\s*values: (\{[^{}]*\}))?\s*\}\s*\)/g;
/** This is what a page says when it has no words at all, so its English stays in the code. */
const LAST_WORDS = 'start.not-loaded';

export interface HostedWords {
  readonly plugin: Plugin;
  /** Where the words are, from the page. A build knows it once it has generated its bundle. */
  folder(): string;
}

export function hostWords(game: URL): HostedWords {
  let folder = 'words/dev/';
  let isBuild = false;
  let english: Record<string, unknown> = {};
  let parts: WordParts | undefined;
  const imported = new Set<string>();

  const plugin: Plugin = {
    name: 'host-words',
    configResolved({ command }): void {
      isBuild = command === 'build';
    },
    // While developing, every part is the whole language.
    configureServer({ middlewares, config }): void {
      middlewares.use(`${config.base}${folder}`, ({ url = '' }, response, next) => {
        const language = url.split('/')[1];
        if (!LANGUAGES.includes(language)) return next();
        compiledWords(game, language).then((words) => response.end(JSON.stringify(words)), next);
      });
    },
    transform: {
      filter: { id: /\/(apps|packages)\/[^/]+\/src\/.*\.tsx?$/, code: 'import(' },
      async handler(code, file): Promise<Rolldown.TransformResult> {
        if (!isBuild) return undefined;
        const modules = new Map<string, string | undefined>();
        for (const [, path] of code.matchAll(LATER_IMPORT)) modules.set(path, (await this.resolve(path, file))?.id);
        for (const module of modules.values()) if (module) imported.add(module);
        const wrapped = code.replace(
          LATER_IMPORT,
          (call, path) => `withWords("words of ${modules.get(path)}", ${call})`,
        );
        return modules.size ? { code: `${wrapped}\nimport { withWords } from "${RUNTIME}";\n`, map: null } : undefined;
      },
    },
    async renderStart(): Promise<void> {
      english = await compiledWords(game, SOURCE_LOCALE);
      parts = undefined;
    },
    renderChunk(code, _chunk, _options, { chunks }): { code: string; map: null } {
      parts ??= wordParts(chunks, imported, new Set(Object.keys(english)));
      const { numbered, later } = parts;
      const renamed = code
        .replace(PART_OF, (_all, module) => JSON.stringify(later.get(module)?.name ?? ''))
        .replace(MESSAGE_ID, (field, id) => {
          if (!numbered.includes(id)) return field;
          return `id: "${numbered.indexOf(id)}"${id === LAST_WORDS ? `, message: ${JSON.stringify(english[id])}` : ''}`;
        });
      return {
        code: renamed.replace(DESCRIPTOR_CALL, (_all, id, values) => `._(${id}${values ? `, ${values}` : ''})`),
        map: null,
      };
    },
    async generateBundle(): Promise<void> {
      if (!parts) return;
      const words = await wordFiles(game, parts);
      folder = words.folder;
      for (const [path, source] of Object.entries({ ...words.files, 'worker.js': wordsWorker(folder, LANGUAGES) }))
        this.emitFile({ type: 'asset', fileName: folder + path, source });
    },
    transformIndexHtml: (): HtmlTagDescriptor[] => [
      {
        tag: 'meta',
        attrs: { name: 'words', content: folder, 'data-languages': LANGUAGES.join(' ') },
        injectTo: 'head',
      },
    ],
  };
  return { plugin, folder: () => folder };
}
