import type { OpenConfig, OpenState, PackLevel } from '@puzzle/merge-core';
import { type Content, type Deal, levelsIn, seedOn } from '@puzzle/three-kit';
import type { Landscape, Theme } from '../theme';

export interface Level extends Deal<OpenConfig>, Partial<Pick<PackLevel, 'name' | 'stars' | 'tip'>> {
  readonly landscape: Landscape;
}

export const OWN_CITY: Level = { id: 'city', config: {}, landscape: 'desert' };
export const METROPOLIS_ID = 'metropolis';

const LANDSCAPES: readonly Landscape[] = ['island', 'river', 'mountain'];

/** Two chapters share each landscape. They count from 0. */
export const landscapeOf = (chapter: number): Landscape => LANDSCAPES[Math.floor(chapter / 2) % LANDSCAPES.length];

export function contentOf({ packs, metropolis }: Pick<Theme, 'packs' | 'metropolis'>): Content<Level> {
  const { ids, load } = levelsIn<PackLevel>(packs);
  return {
    levels: {
      ids,
      async load(index): Promise<Level> {
        const level = await load(ids[index]);
        return { ...level, landscape: landscapeOf(level.chapter) };
      },
    },
    modes: [OWN_CITY, { id: METROPOLIS_ID, config: metropolis, landscape: 'desert' }],
    opensOnMode: true,
    daily: (date) => ({ ...OWN_CITY, seed: seedOn(date) }),
  };
}

/** A daily or a link's city, which deals the same each time. */
export const isVisit = ({ seed }: Level): boolean => seed !== undefined;

/** What a saved state was played in. A daily is a classic city. */
export function modeOf({ goals, stored }: OpenState): 'level' | 'metropolis' | 'classic' {
  if (goals.length) return 'level';
  return stored.length ? 'metropolis' : 'classic';
}

/** The stars of a win in that many placements. */
export const starsAt = ({ stars }: Pick<Level, 'stars'>, placements: number): number =>
  1 + (stars ?? [Infinity, Infinity]).filter((most) => placements <= most).length;
