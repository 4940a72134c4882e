import { t } from '@lingui/core/macro';
import { rules, type State } from '@puzzle/merge-core';
import { type GameAppOf, openGame } from '@puzzle/three-kit';
import { createCamera } from '../picture/camera';
import type { SoundName } from '../sound/names';
import type { Theme } from '../theme';
import { CONTENT, type Level, OWN_CITY } from './levels';
import { peopleInWords } from './speech';

export type MergeApp = GameAppOf<typeof rules, Level, SoundName>;

/** These names are stored, and so are permanent. */
type Peaks = Record<'population' | 'tier' | 'chain', number>;

const peaksOf = ({ score, highestTier, longestChain }: State): Peaks => ({
  population: score,
  tier: highestTier,
  chain: longestChain,
});

/** The highest figures of the cities that have ended, and of the unfinished ones as they now stand. */
export function statisticsOf({ kit, session }: MergeApp): Peaks {
  const unfinished = session.savedStates().map(peaksOf);
  const highest = (name: keyof Peaks): number =>
    Math.max(kit.progress.peak(name), ...unfinished.map((city) => city[name]));
  return { population: highest('population'), tier: highest('tier'), chain: highest('chain') };
}

/** How the kit plays, judges and ranks a place-and-merge game. */
export async function openMerge({ game, sounds, words, leaderboard }: Theme): Promise<MergeApp | undefined> {
  const app: MergeApp | undefined = await openGame({
    ...CONTENT,
    game,
    sounds,
    words,
    rules,
    camera: createCamera(),
    starsFor: () => 0,
    sameTurn: ({ type }) => type === 'joker',
    // To go further back could alter what was dealt since.
    undoOnce: true,
    isEndless: () => true,
    peaksOf,
    isWorthKeeping: ({ placements }) => placements > 0,
    community: () => ({
      server: leaderboard,
      rankings: [{ ...OWN_CITY, name: t`All cities` }],
      unit: t`people`,
      scoreInWords: peopleInWords,
      barredAid: 'undo',
    }),
  });
  app?.session.onFinish(() => app.kit.progress.count('cities'));
  return app;
}
