import { t } from '@lingui/core/macro';
import type { Pack } from '@puzzle/match3-core';
import { type Content, dateInWords, entryOn, levelsIn } from '@puzzle/three-kit';
import type { Config } from '../rules-types';
import type { Theme } from '../theme';
import type { Level } from './level';
import { modesFrom } from './modes';

export type { Level };

/** The levels, endless mode and dailies of a theme. A chapter is downloaded when one of its levels is first wanted. */
export function contentOf(theme: Pick<Theme, 'packs' | 'endless' | 'dailies'>): Content<Level> {
  const { ids, load } = levelsIn<Pack<Config>['levels'][number]>(theme.packs);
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
