import { t } from '@lingui/core/macro';
import type { Pack } from '@puzzle/match3-core';
import { type Content, dateInWords, entryOn, translateData } from '@puzzle/three-kit';
import type { Config } from '../rules-types';
import type { Packs, Theme } from '../theme';
import type { Level } from './level';
import { modesFrom } from './modes';
import { inPackOrder } from './pack-order';

export type { Level };

/** What is known of a pack before it is downloaded. */
interface ChapterOutline {
  readonly file: string;
  readonly ids: readonly string[];
}

export const chaptersOf = ({ outlines }: Packs): ChapterOutline[] =>
  inPackOrder(Object.keys(outlines)).map((file) => ({ file, ids: outlines[file] }));

// These ids are the ones that `lingui.config.ts` gives to the words in a pack.
export const chapterName = ({ ids: [first] }: ChapterOutline): string => translateData(`chapter.${first}`, first);
export const levelName = (id: string, ownName = id): string => translateData(`level.${id}.name`, ownName);

/** The levels, endless mode and dailies of a theme. A chapter is downloaded when one of its levels is first wanted. */
export function contentOf(theme: Pick<Theme, 'packs' | 'endless' | 'dailies'>): Content<Level> {
  const chapters = chaptersOf(theme.packs);
  const ids = chapters.flatMap((chapter) => chapter.ids);
  const packs = new Map<string, Pack<Config>>();

  async function load(id: string): Promise<Level> {
    const chapter = chapters.findIndex((each) => each.ids.includes(id));
    const { file, ids } = chapters[chapter];
    const text = await theme.packs.texts[file]();
    const pack = packs.get(file) ?? (JSON.parse(text) as Pack<Config>);
    packs.set(file, pack);
    const level = pack.levels[ids.indexOf(id)];
    const tip = level.tip && translateData(`level.${id}.tip`, level.tip);
    return { ...level, chapter, name: levelName(id, level.name), tip };
  }

  return {
    levels: { ids, load: (index) => load(ids[index]) },
    modes: theme.endless ? [{ ...theme.endless, chapter: 0 }] : [],
    variants: modesFrom(ids, load),
    async daily(date): Promise<Level> {
      const [id, seed] = entryOn((await theme.dailies()).default, date);
      const day = dateInWords(date);
      return { ...(await load(id)), name: t`Daily, ${day}`, seed: Number(seed), tip: undefined, hard: false };
    },
  };
}
