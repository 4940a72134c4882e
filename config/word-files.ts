// The files that hold a built game's words.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { inPackOrder } from '../packages/three-kit/src/play/pack-order.ts';
import { compiledWords, LANGUAGES, SOURCE_LOCALE } from './catalogues.ts';
import type { WordParts } from './word-parts.ts';

/** The ids of the names and tips in each of a game's level packs. */
function chapterIds(game: URL): string[][] {
  const folder = new URL('levels/', game);
  const packs = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
  return inPackOrder(packs).map((file) => {
    const { levels }: { levels: { id: string }[] } = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
    return levels.flatMap(({ id }) => [`level.${id}.name`, `level.${id}.tip`]);
  });
}

/** One language's parts, by name. */
async function partsIn(game: URL, language: string, parts: WordParts): Promise<Record<string, unknown>> {
  const words = await compiledWords(game, language);
  const numbers = new Map(parts.numbered.map((id, number) => [id, number]));
  const pick = (ids: readonly string[]): Record<string, unknown> =>
    Object.fromEntries(ids.filter((id) => id in words).map((id) => [numbers.get(id) ?? id, words[id]]));
  // An id with a dot is looked up by that name, by a level or by the page's own script.
  const named = (prefix: RegExp): Record<string, unknown> =>
    Object.fromEntries(Object.entries(words).filter(([id]) => prefix.test(id)));
  // A pack has its own English.
  const chapters = language === SOURCE_LOCALE ? [] : chapterIds(game);
  return {
    // A list needs no keys.
    first: parts.first.map((id) => words[id]),
    ...Object.fromEntries([...parts.later.values()].map(({ name, ids }) => [name, pick(ids)])),
    ...Object.fromEntries(chapters.map((ids, index) => [`chapter-${index}`, pick(ids)])),
    start: named(/^start\./),
    all: { ...pick(parts.numbered), ...named(/\./) },
  };
}

export interface WordFiles {
  /** Named for what it holds, since the words of one build do not fit the code of another. */
  readonly folder: string;
  /** Their text, by their paths in the folder. */
  readonly files: Readonly<Record<string, string>>;
}

export async function wordFiles(game: URL, parts: WordParts): Promise<WordFiles> {
  const files: Record<string, string> = {};
  for (const language of LANGUAGES) {
    for (const [name, words] of Object.entries(await partsIn(game, language, parts)))
      files[`${language}/${name}.json`] = JSON.stringify(words);
  }
  const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 8);
  return { folder: `words/${hash}/`, files };
}
