import { t } from '@lingui/core/macro';
import { openRules } from '@puzzle/merge-core';
import { type GameAppOf, openGame, type Ranking } from '@puzzle/three-kit';
import { createCamera } from '../picture/camera';
import type { SoundName } from '../sound/names';
import type { Theme } from '../theme';
import { contentOf, type Level, METROPOLIS_ID, modeOf, OWN_CITY, starsAt } from './levels';
import { levelInWords, movesInWords, peopleInWords } from './speech';
import { peaksOf } from './statistics';

export type MergeApp = GameAppOf<typeof openRules, Level, SoundName>;

const rankingOf = (id: string, index: number): Ranking => ({
  id,
  config: undefined,
  name: levelInWords(index + 1),
  scoreInWords: movesInWords,
});

/** How the kit plays, judges and ranks a place-and-merge game. */
export async function openMerge(theme: Theme): Promise<MergeApp | undefined> {
  const { game, sounds, leaderboard } = theme;
  const content = contentOf(theme);
  const app: MergeApp | undefined = await openGame({
    ...content,
    game,
    sounds,
    rules: openRules,
    camera: createCamera(),
    starsFor({ deal, state }): number | undefined {
      if (!state.goals.length) return 0;
      return state.status === 'won' ? starsAt(deal, state.placements) : undefined;
    },
    sameTurn: ({ type }) => type !== 'place',
    // To go further back could alter what was dealt since.
    undoOnce: true,
    undoesLoss: true,
    isEndless: ({ state }) => !state.goals.length,
    peaksOf,
    isWorthKeeping: ({ placements, goals }) => placements > (goals.length ? 2 : 0),
    community: () => ({
      server: leaderboard,
      rankings: [
        { ...OWN_CITY, name: t`All cities` },
        { id: METROPOLIS_ID, config: theme.metropolis, name: t`Metropolis` },
        ...(content.levels?.ids ?? []).map(rankingOf),
      ],
      unit: t`people`,
      scoreInWords: peopleInWords,
      barredAid: 'undo',
      sharesPicture: true,
    }),
  });
  app?.session.onFinish(({ state, aids }) => {
    // A city that was reopened was counted when it first ended.
    if (modeOf(state) !== 'level' && !aids.includes('reopened')) app.kit.progress.count('cities');
  });
  return app;
}
