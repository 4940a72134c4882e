import { loadPart } from '../words/hosted-words';
import { i18n } from '../words/i18n';
import { translateData } from '../words/message';
import { inPackOrder } from './pack-order';

/** A game's level packs, by file name, as `import.meta.glob` gives them. A pack is a chapter. */
export interface Packs {
  /** The ids of each pack's levels. */
  readonly outlines: Readonly<Record<string, readonly string[]>>;
  /** What downloads each pack, as the JSON of what a core's `parsePack` gave for it. */
  readonly texts: Readonly<Record<string, () => Promise<string>>>;
}

/** What is known of a pack before it is downloaded. */
export interface ChapterOutline {
  readonly file: string;
  readonly ids: readonly string[];
}

export const chaptersOf = ({ outlines }: Packs): ChapterOutline[] =>
  inPackOrder(Object.keys(outlines)).map((file) => ({ file, ids: outlines[file] }));

// These ids are the ones that `lingui.config.ts` gives to the words in a pack.
export const chapterName = ({ ids: [first] }: ChapterOutline): string => translateData(`chapter.${first}`, first);
export const levelName = (id: string, ownName = id): string => translateData(`level.${id}.name`, ownName);

/** The ids of all the levels, and each level in the player's language. A pack is downloaded when it is first wanted. */
export function levelsIn<Level extends { readonly name: string; readonly tip?: string }>(
  packs: Packs,
): { readonly ids: readonly string[]; load(id: string): Promise<Level & { readonly chapter: number }> } {
  const chapters = chaptersOf(packs);
  const parsed = new Map<string, { readonly levels: readonly Level[] }>();
  return {
    ids: chapters.flatMap(({ ids }) => ids),
    async load(id): Promise<Level & { readonly chapter: number }> {
      const chapter = chapters.findIndex(({ ids }) => ids.includes(id));
      const { file, ids } = chapters[chapter];
      // A pack has its own English, which also stands in for words that cannot be had.
      const words = i18n.locale !== 'en' && loadPart(`chapter-${chapter}`)?.catch(() => undefined);
      const [text] = await Promise.all([packs.texts[file](), words]);
      const pack = parsed.get(file) ?? (JSON.parse(text) as { levels: Level[] });
      parsed.set(file, pack);
      const level = pack.levels[ids.indexOf(id)];
      const tip = level.tip && translateData(`level.${id}.tip`, level.tip);
      return { ...level, chapter, name: levelName(id, level.name), tip };
    },
  };
}
