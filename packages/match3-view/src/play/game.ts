import { plural, t } from '@lingui/core/macro';
import { chaptersOf, type GameAppOf, levelName, openGame, type Ranking, translate } from '@puzzle/three-kit';
import { BOOSTER_AID, helpFor } from '../boosters/boosted-games';
import { levelLink } from '../editor/level-link';
import { createCamera } from '../picture/camera';
import type { State } from '../rules-types';
import type { SoundName } from '../sound/names';
import type { Theme } from '../theme';
import { contentOf, type Level } from './levels';
import { type Match3Rules, rulesOf } from './rules';

export type Match3App = GameAppOf<Match3Rules, Level, SoundName>;

/** A game with no goals cannot be won, but its score is a best all the same. */
function starsFor({ stars, custom, mode }: Level, { status, score, goals }: State): number | undefined {
  if (custom || mode === 'relaxed') return undefined;
  if (status !== 'won') return goals.length ? undefined : 0;
  return 1 + (stars ?? [0, 0]).filter((needed) => score >= needed).length;
}

export const pointsInWords = (points: number): string => plural(points, { one: '# point', other: '# points' });

const rankingOf = (id: string, number: number): Ranking => ({
  id,
  config: undefined,
  // The names of other levels are downloaded with the menu.
  get name(): string {
    const name = levelName(id);
    return t`Level ${number}: ${name}`;
  },
});

/** How the kit plays, judges and ranks a match-3 game. */
export function openMatch3(theme: Theme): Promise<Match3App | undefined> {
  const { game, sounds, leaderboard } = theme;
  const rules = rulesOf(theme);
  const content = contentOf(theme);
  return openGame({
    ...content,
    game,
    sounds,
    rules,
    link: levelLink(theme, rules),
    helpFor,
    camera: createCamera(),
    starsFor: ({ deal, state }) => starsFor(deal, state),
    isEndless: ({ deal, state }) => !deal.custom && !state.goals.length,
    community: () => ({
      server: leaderboard,
      rankings: [
        ...(content.modes ?? []).map((mode) => ({ ...mode, name: translate(mode.name) })),
        ...chaptersOf(theme.packs)
          .flatMap(({ ids }) => ids)
          .map((id, index) => rankingOf(id, index + 1)),
      ],
      barredAid: BOOSTER_AID,
      unit: t`points`,
      scoreInWords: pointsInWords,
    }),
  });
}
